// Package compat_test is a program written against the first release's Go names. Like any other
// module's, it imports nothing internal. Add to it, but never change it to make it compile.
package compat_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/headway/headway/collector"
	"github.com/headway/headway/collector/flagger"
	"github.com/headway/headway/collector/koperator"
	"github.com/headway/headway/collector/rollouts"
	"github.com/headway/headway/collector/strimzi"
	"github.com/headway/headway/collector/wadm"
	"github.com/headway/headway/collector/wasmcloud"
)

func listOf[T any](items ...T) []T { return items }

// argumentOf makes a value of a type that only a function's signature names.
func argumentOf[A, R any](func(A) R) (argument A) { return argument }

func TestSystems(t *testing.T) {
	systems := collector.Systems()
	if !slices.Equal(systems, listOf(flagger.System(), koperator.System(), strimzi.System(), wadm.System(), rollouts.System(), wasmcloud.System())) {
		t.Fatal("Systems is not the six built-in systems")
	}
	var got []string
	for _, s := range systems {
		if s.NewJudge() == nil || s.Resources()[0] != s.Primary || len(s.Resources()) != len(s.Related)+1 ||
			s.StateInFile(s.Primary, false) != "absent" || s.StateInFile(s.Primary, true) != "up" {
			t.Errorf("%s has changed", s.Name)
		}
		if s.Primary.InKubernetes() {
			got = append(got, s.Kind()+" "+s.Primary.String())
		}
	}
	want := []string{
		"Canary canaries.flagger.app", "KafkaCluster kafkaclusters.kafka.banzaicloud.io", "Kafka kafkas.kafka.strimzi.io",
		"Rollout rollouts.argoproj.io", "WorkloadDeployment workloaddeployments.runtime.wasmcloud.dev",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestResources(t *testing.T) {
	kafkas := strimzi.System().Primary
	if kafkas.Group != "kafka.strimzi.io" || kafkas.Kind != kafkas.GroupKind().Kind || kafkas.Plural != "kafkas" || kafkas.Versions[0] != "v1" ||
		kafkas.ShortNames[0] != "k" || len(kafkas.Annotations) == 0 || kafkas.AnyNamespace || kafkas.New() == nil {
		t.Errorf("got %#v", kafkas)
	}
	pods := koperator.System().Related[0]
	pod, err := pods.Decode([]byte(`{"metadata": {"name": "prod-1", "labels": {"app": "kafka", "kafka_cr": "prod", "other": "x"}}}`))
	if err != nil || pod.Head().Metadata.Name != "prod-1" || len(pod.Head().Metadata.Labels) != 2 || !pods.Selects(pod) || pods.Links(pod)[0] != "prod" {
		t.Errorf("got %+v, %v", pod, err)
	}
	if pods.LabelSelector() != "app=kafka,kafka_cr" || pods.Selector["app"] != "kafka" || !slices.Contains(pods.Labels, "brokerId") ||
		pods.Selects(pods.FromAPI(pods.BuiltIn.Object)) || pods.BuiltIn.List == nil || pods.BuiltIn.Trim == nil {
		t.Errorf("got %#v", pods)
	}
}

func TestReasonsAndMetrics(t *testing.T) {
	for _, s := range collector.Systems() {
		for _, r := range s.Reasons {
			id := argumentOf(r.MendFor)
			id.Kind, id.Namespace, id.Name = s.Kind(), "shop", "orders"
			commands := strings.Join(r.DiagnoseFor(id), "\n")
			if slices.Contains([]string{r.Name, r.Summary, r.Window, r.Meaning, r.Impact, r.Mend, r.MendFor(id), r.Class.Alert()}, "") ||
				len(r.Diagnose) == 0 || strings.Contains(commands, "$NAME") || !strings.HasSuffix(r.RunbookURL(), "#"+strings.ToLower(r.Name)) {
				t.Errorf("got %+v, and the commands %s", r, commands)
			}
		}
		for _, m := range slices.Concat(s.Metrics, collector.ClockMetrics(), collector.ExporterMetrics()) {
			if !strings.HasPrefix(m.Name, "headway_") || m.Help == "" || slices.Contains(m.Labels, "") {
				t.Errorf("got %+v", m)
			}
		}
	}
}

func serveEmpty[S any](write func(io.Writer, S) error, handler func(func() S, *slog.Logger) http.Handler) (written, served string, err error) {
	var snapshot S
	var text strings.Builder
	response := httptest.NewRecorder()
	handler(func() S { return snapshot }, slog.New(slog.DiscardHandler)).ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	err = write(&text, snapshot)
	return text.String(), response.Body.String(), err
}

func TestExposition(t *testing.T) {
	written, served, err := serveEmpty(collector.WriteMetrics, collector.Handler)
	if err != nil || !strings.Contains(written, `reason="Unreadable"`) || !strings.Contains(served, written) || !strings.Contains(served, "headway_build_info") {
		t.Errorf("wrote\n%s\nserved\n%s\n%v", written, served, err)
	}
}
