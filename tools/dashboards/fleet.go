package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/units"
)

func fleet() board {
	var s scope
	hazards := s.overdue("hazard")
	return board{
		uid: fleetUID, title: "Fleet", scope: s,
		description: "What is stuck, what is under way, and whether Headway can see it all.",
		rows: append([]row{
			{height: 4, panels: []panel{
				s.count("Degraded", "Objects with a change, fault or failure past its deadline.", s.series(verdict, `state="Degraded"`), red),
				s.count("Unknown", "Objects that cannot be seen or understood.", s.series(verdict, `state="Unknown"`), orange),
				s.count("Progressing", "Objects with something under way that still has time.", s.series(verdict, `state="Progressing"`), blue),
				s.count("Suspended", "Objects that are paused or at a manual gate.", s.series(verdict, `state="Suspended"`), purple),
				s.count("Healthy", "Objects with nothing under way and nothing wrong.", s.series(verdict, `state="Healthy"`), green),
				s.count("With hazards", "Objects, in any state, with a setting that puts the service at risk.", hazards, yellow),
			}},
			{height: 6, panels: []panel{s.causes()}},
			{height: 7, panels: []panel{
				s.findings("Stuck", "Findings past their deadline, hazards apart.",
					column{title: "overdue by", unit: units.Seconds, expr: s.ofChosenCauses(s.overdue(troubles) + " >= 0"), descending: true}),
			}},
			{height: 7, panels: []panel{
				s.findings("Under way", "Findings that still have time. Real progress gives a change its whole window again.",
					column{title: "time left", unit: units.Seconds, expr: "-" + s.overdue(troubles) + " > 0"}),
			}},
			{height: 7, panels: []panel{s.progress()}},
			{height: 10, panels: []panel{s.unsettled()}},
			{height: 7, panels: []panel{s.ended()}},
			{height: 7, panels: []panel{s.findings("Hazards", "Settings that put a service at risk. They do not change an object's state.", column{expr: hazards})}},
		}, ownHealth()...),
	}
}

// count is 0 only where there are verdicts: with none, the panel says "No data" and not that all is well.
func (s scope) count(title, description, series, color string) panel {
	return counter(title, description, fmt.Sprintf("count(group by (%s) (%s))\nor 0 * count(%s)", object, s.labelled(series), s.series(verdict)), color)
}

// unsettled is a state timeline for kinds with too many objects to draw them all.
func (s scope) unsettled() panel {
	return timeline("State of objects that were not always Healthy", "The verdict of the rules, for objects that left Healthy in this time range.",
		fmt.Sprintf("(%s)\nand on (%s) last_over_time(%s[$__range] @ end())", s.verdicts(), object, s.series(verdict, `state!="Healthy"`)),
		kindLegend, verdictStates)
}

func ownHealth() []row {
	const (
		exporters = "headway_build_info{" + inCluster + "}"
		ofHeadway = " and on (cluster, job, instance) " + exporters
		exporter  = "{{cluster}} {{instance}}"
	)
	return []row{
		{heading: "Headway itself", height: 8, panels: []panel{
			timeline("Sources", "Whether any replica has each kind in sync. A kind whose CRD is not installed has no row.",
				"1 + max by (cluster, kind, scope) (source:headway_up:max{"+inKind+"})", "{{cluster}} {{kind}} {{scope}}",
				states{{text: "Down", color: red}, {text: "Up", color: green}}),
			list("Resources", "What each kind is judged from. Forbidden needs RBAC or NATS permissions; absent means that the CRD is not installed.",
				[]string{"cluster", "kind", "scope", "resource", "state"},
				column{expr: "group by (cluster, kind, scope, resource, state) (headway_source_resource_state{" + inKind + "} == 1)"}),
		}},
		{height: 7, panels: []panel{
			graph("Exporters", "Replicas that Prometheus scrapes, by version.", units.Short,
				line{expr: "count by (cluster, version) (" + exporters + ")", legend: "{{cluster}} {{version}}"}),
			graph("Exporter memory", "The resident memory of each replica.", units.BytesIEC,
				line{expr: "process_resident_memory_bytes{" + inCluster + "}" + ofHeadway, legend: exporter}),
			graph("Exporter CPU", "The share of one core that each replica uses.", units.PercentUnit,
				line{expr: "rate(process_cpu_seconds_total{" + inCluster + "}[$__rate_interval])" + ofHeadway, legend: exporter}),
		}},
	}
}
