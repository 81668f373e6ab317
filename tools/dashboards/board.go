package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/cog"
	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
)

// Alerts and users' bookmarks hold these, so they never change.
const (
	fleetUID     = "headway-fleet"
	kafkaUID     = "headway-kafka"
	canariesUID  = "headway-canaries"
	wasmCloudUID = "headway-wasmcloud"
)

// The kinds that each dashboard shows, as regular expressions.
const (
	kafkaKinds     = "KafkaCluster|Kafka"
	canaryKinds    = "Canary|Rollout"
	wasmCloudKinds = "WadmApplication|WorkloadDeployment"
)

const gridWidth = 24

var datasource = common.DataSourceRef{Type: new("prometheus"), Uid: new("${datasource}")}

type panel = cog.Builder[dashboard.Panel]

type board struct {
	uid, title, description string
	scope                   scope
	rows                    []row
}

// row is panels side by side, which share its width equally.
type row struct {
	// heading, if set, starts a section.
	heading string
	height  uint32
	panels  []panel
}

//nolint:staticcheck // The SDK deprecates the classic model, which the package comment explains.
func (b board) build() (dashboard.Dashboard, error) {
	builder := dashboard.NewDashboardBuilder("Headway / "+b.title).
		Uid(b.uid).Description(b.description).Tags([]string{"headway"}).
		Readonly().Tooltip(dashboard.DashboardCursorSyncCrosshair).Time("now-3h", "now").Refresh("1m").
		Variables(b.variables())
	for _, linked := range boards() {
		if linked.uid != b.uid {
			// Not all variables: a name means nothing on another kind's dashboard.
			builder.Link(dashboard.NewDashboardLinkBuilder(linked.title).Type(dashboard.DashboardLinkTypeLink).Icon("dashboard").
				Url("/d/" + linked.uid + "/?${datasource:queryparam}&${cluster:queryparam}").KeepTime(true))
		}
	}
	var id uint32
	for _, r := range b.rows {
		if r.heading != "" {
			id++
			builder.WithRow(dashboard.NewRowBuilder(r.heading).Id(id))
		}
		for _, p := range r.panels {
			id++
			builder.WithPanel(placed{p, id, gridWidth / uint32(len(r.panels)), r.height})
		}
	}
	built, err := builder.Build()
	for i := range built.Links {
		built.Links[i].Placement = nil // The SDK's default would tuck them into a menu.
	}
	return built, err
}

// placed gives a panel of any type what all have in common.
type placed struct {
	panel
	id, width, height uint32
}

func (p placed) Build() (dashboard.Panel, error) {
	built, err := p.panel.Build()
	built.Id, built.Datasource, built.GridPos = &p.id, &datasource, &dashboard.GridPos{W: p.width, H: p.height}
	return built, err
}

func (b board) variables() []cog.Builder[dashboard.VariableModel] {
	const observed = "object:headway_observed:carried"
	variables := []cog.Builder[dashboard.VariableModel]{
		dashboard.NewDatasourceVariableBuilder("datasource").Label("Data source").Type("prometheus"),
		labelVariable("cluster", "Cluster", "headway_build_info"),
	}
	if b.scope.kinds == "" {
		variables = append(variables, labelVariable("kind", "Kind", observed+"{"+inCluster+"}"))
	}
	ofKind := observed + "{" + b.scope.kindMatcher() + ", "
	return append(variables, labelVariable("namespace", "Namespace", ofKind+inCluster+"}"), labelVariable("name", "Name", ofKind+inNamespace+"}"))
}

// labelVariable's All is .* so that it also matches a missing label: a lone Prometheus sets no cluster.
func labelVariable(label, title, series string) *dashboard.QueryVariableBuilder {
	query := fmt.Sprintf("label_values(%s, %s)", series, label)
	return dashboard.NewQueryVariableBuilder(label).Label(title).Datasource(datasource).
		Query(dashboard.StringOrMap{String: &query}).Definition(query).
		Refresh(dashboard.VariableRefreshOnTimeRangeChanged).Sort(dashboard.VariableSortAlphabeticalAsc).
		Multi(true).IncludeAll(true).AllValue(".*").
		Current(dashboard.VariableOption{
			Text:  dashboard.StringOrArrayOfString{ArrayOfString: []string{"All"}},
			Value: dashboard.StringOrArrayOfString{ArrayOfString: []string{"$__all"}},
		})
}
