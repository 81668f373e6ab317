// Command rules writes the rule files into the folder that it is given. `make generate` runs it.
//
// The templates use [[ ]], since {{ }} is Prometheus's own. shared.tmpl holds what both files have in common.
package main

import (
	"bytes"
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/template"
	"time"

	"github.com/prometheus/common/model"

	"github.com/headway/headway/internal/health"
)

// replicaLabels tell the replicas of one exporter apart, and are dropped to merge them.
// The chart extends the list by replacing its last name.
var replicaLabels = []string{"instance", "pod", "container", "endpoint", "service", "node", "pod_template_hash"}

// findingAlert is the alert for one class of finding.
type findingAlert struct {
	Class             health.Class
	Severity, Summary string
}

var findingAlerts = []findingAlert{
	{health.ClassChange, "warning", "A rollout has stopped making progress."},
	{health.ClassFault, "critical", "A service is impaired and has not recovered."},
	{health.ClassFailure, "warning", "A change has failed or is blocked."},
	{health.ClassHold, "info", "A rollout has been paused or at a gate for too long."},
	{health.ClassUnknown, "warning", "An object's status cannot be read or understood."},
	{health.ClassHazard, "warning", "A setting puts the service at risk."},
}

// files maps each rule file to its template.
var files = map[string]string{"headway.yaml": "local.yaml.tmpl", "central/headway.yaml": "central.yaml.tmpl"}

//go:embed *.tmpl
var sources embed.FS

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: rules FOLDER")
		os.Exit(2)
	}
	for path, source := range files {
		text, err := render(source)
		if err == nil {
			err = os.WriteFile(filepath.Join(os.Args[1], path), text, 0o644)
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
}

func render(source string) ([]byte, error) {
	all := template.New("").Delims("[[", "]]")
	all.Funcs(template.FuncMap{
		"replica": func() string { return strings.Join(replicaLabels, ", ") },
		// Joins that name their labels need the cluster and the job to tell exporters apart.
		"object":      func() string { return "cluster, job, kind, namespace, name" },
		"finding":     func() string { return "cluster, job, kind, namespace, name, reason" },
		"words":       func() string { return "message, fix, runbook" },
		"keepFor":     func() model.Duration { return model.Duration((30 * time.Minute)) },
		"keepSeconds": (30 * time.Minute).Seconds,
		"alerts":      func() []findingAlert { return findingAlerts },
		// include is "template" with every line after the first indented, as YAML needs.
		"include": func(indent int, name string, data any) (string, error) {
			var text strings.Builder
			err := all.ExecuteTemplate(&text, name, data)
			return strings.ReplaceAll(strings.TrimSpace(text.String()), "\n", "\n"+strings.Repeat(" ", indent)), err
		},
	})
	if _, err := all.ParseFS(sources, "shared.tmpl", source); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err := all.ExecuteTemplate(&text, source, nil)
	return text.Bytes(), err
}
