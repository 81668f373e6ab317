package metrics

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/series"
	st "github.com/headway/headway/internal/system/systemtest"
)

func scrapeOf(t *testing.T, name string, finding health.TimedFinding) *bytes.Buffer {
	t.Helper()
	verdict := health.Verdict{ObjectID: st.ID(name), Findings: []health.TimedFinding{finding}}
	var text bytes.Buffer
	if err := WriteMetrics(&text, engine.Snapshot{Objects: []*engine.Object{{Verdict: verdict}}}); err != nil {
		t.Fatal(err)
	}
	return &text
}

func TestUsersTextStaysALabelValue(t *testing.T) {
	const name = "a\"} 1\nforged{x=\"\\"
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, err := parser.TextToMetricFamilies(scrapeOf(t, name+"\xff", health.TimedFinding{Reason: st.Jammed}))
	if err != nil || families["forged"] != nil {
		t.Fatalf("got %v, %v", families, err)
	}
	if got := families[objectObserved.Name].GetMetric()[0].GetLabel()[2].GetValue(); got != name+"\uFFFD" {
		t.Errorf("the name is %q", got)
	}
}

func TestAClockAndItsCulprits(t *testing.T) {
	finding := health.TimedFinding{Reason: st.Jammed, Start: time.UnixMilli(1767225600250), Window: health.Forever}
	for i := range 2 * MaxCulprits {
		finding.Culprits = append(finding.Culprits, strconv.Itoa(i))
	}
	text := scrapeOf(t, "a", finding).String()
	const labels = `{kind="Widget",namespace="shop",name="a",reason="Jammed",class="fault"} `
	for metric, value := range map[*health.Metric]string{findingStart: "1767225600.25", findingProgress: "0", findingWindow: "+Inf"} {
		if !strings.Contains(text, metric.Name+labels+value+"\n") {
			t.Errorf("%s is not %s in\n%s", metric.Name, value, text)
		}
	}
	if got := strings.Count(text, findingCulprit.Name+"{"); got != MaxCulprits {
		t.Errorf("%d culprits are exported", got)
	}
}

func TestAScrapePastTheLimitIsRefusedAtOnce(t *testing.T) {
	entered, release := make(chan struct{}, maxConcurrentScrapes+1), make(chan struct{})
	handler := Handler(func() engine.Snapshot {
		entered <- struct{}{}
		<-release
		return engine.Snapshot{}
	}, slog.New(slog.DiscardHandler))
	scrape := func() *httptest.ResponseRecorder {
		reply := httptest.NewRecorder()
		handler.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		return reply
	}
	var scrapes sync.WaitGroup
	for range maxConcurrentScrapes {
		scrapes.Go(func() { scrape() })
		<-entered
	}
	if reply := scrape(); reply.Code != http.StatusServiceUnavailable || !strings.Contains(reply.Body.String(), "concurrent scrapes") {
		t.Errorf("got %d %s", reply.Code, reply.Body)
	}
	close(release)
	scrapes.Wait()
	if reply := scrape(); reply.Code != http.StatusOK || !strings.Contains(reply.Body.String(), "headway_build_info{") {
		t.Errorf("afterwards got %d %s", reply.Code, reply.Body)
	}
}

func TestAFindingsWordsAreBoundedAndOnOneLine(t *testing.T) {
	finding := health.TimedFinding{
		Reason: st.Jammed, Window: time.Minute, Message: "a\nb" + strings.Repeat("é", 1000), Fix: "Set this:\nyaml: here",
		Culprits: []string{"1", "2"}, CulpritDetails: []string{"broker 1, pod a", "broker 2, pod b"},
	}
	want := `message="a gear is jammed (Jammed): a\\nb` + strings.Repeat("é", 397) + `…. Culprits: broker 1, pod a; broker 2, pod b.",fix="Set this:",runbook=""} 1`
	if text := scrapeOf(t, "a", finding).String(); !strings.Contains(text, want) {
		t.Errorf("no %s in\n%s", want, text)
	}
}

func TestACanaryRolloutKeepsTheStepsOfItsSpecWhileItCountsPods(t *testing.T) {
	object := &engine.Object{Verdict: health.Verdict{ObjectID: st.ID("a"), Progress: &health.Steps{Done: 2, Total: 6}}}
	object.Facts = []series.Series{{Metric: &health.Metric{Name: rolloutSteps.Name}, Value: 4}}
	var text bytes.Buffer
	if err := WriteMetrics(&text, engine.Snapshot{Objects: []*engine.Object{object}}); err != nil {
		t.Fatal(err)
	}
	if got := text.String(); !strings.Contains(got, rolloutSteps.Name+`{kind="Widget",namespace="shop",name="a"} 4`) || strings.Contains(got, rolloutStepsDone.Name) {
		t.Errorf("got\n%s", got)
	}
}

func TestAFindingThatIsOutOfSightIsAsOverdueAsWhenLastSeen(t *testing.T) {
	start := time.Unix(1000, 0)
	after := func(seconds time.Duration) time.Time { return start.Add(seconds * time.Second) }
	for name, c := range map[string]struct {
		lastSeen time.Time
		overdue  bool
		want     float64
	}{
		"current":                       {time.Time{}, true, 540},
		"lost with time left":           {after(45), false, -15},
		"lost when overdue":             {after(90), true, 30},
		"lost before it was found so":   {after(61), false, -0.001},
		"restored by a clock that lags": {after(50), true, 0},
	} {
		f := health.TimedFinding{Start: start, Window: time.Minute, LastSeen: c.lastSeen, Overdue: c.overdue}
		if got := overdueSeconds(&f, after(600)); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
