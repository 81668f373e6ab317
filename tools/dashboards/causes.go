package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/units"
)

const (
	// described holds the findings that are overdue, with their causes. Holds and hazards have slow_ before that name.
	described = "finding:headway_overdue_seconds:described"
	// fleetURL keeps the other variables. Grafana has no way to add to a variable by a link, so one cause is hidden at a time.
	fleetURL = "/d/" + fleetUID + "/?${datasource:queryparam}&${cluster:queryparam}&${kind:queryparam}&${namespace:queryparam}&${__url_time_range}"
)

func (s scope) described(matchers ...string) string {
	return s.series(described+"|slow_"+described, append(matchers, fmt.Sprintf("class=~%q", troubles))...)
}

// ofChosenCauses subtracts what the variables cause and hide leave out, so that a finding whose cause is not known stays.
func (s scope) ofChosenCauses(findings string) string {
	return fmt.Sprintf("(%s)\nunless on (%s) (%s)", findings, finding, either(s.described(`cause!~"$cause"`), s.described(`cause="$hide"`, `cause!=""`)))
}

func (s scope) causes() panel {
	objects := s.labelled(fmt.Sprintf("group by (%s, cause) (%s)", object, s.ofChosenCauses(s.described())))
	return list("Trouble by cause", "The things to fix, and how many objects each has made overdue. Click a cause to show only that one in Stuck, or to hide it.",
		[]string{"cluster", "cause"}, column{title: "objects", unit: units.NoUnit, expr: "count by (cluster, cause) (" + objects + ")", descending: true}).
		OverrideByName("cause", []dashboard.DynamicConfigValue{set("links", []dataLink{
			{Title: "Show only this cause", URL: fleetURL + "&var-cause=${__value.raw:percentencode}"},
			{Title: "Hide this cause", URL: fleetURL + "&var-hide=${__value.raw:percentencode}"},
		})})
}
