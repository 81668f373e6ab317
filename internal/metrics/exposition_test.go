package metrics

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"pgregory.net/rapid"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/series"
)

var (
	awkwardTexts = []string{
		"", " ", "plain", `"`, `\`, `\\`, `\n`, `\"`, "\n", "\r\n", "\t", "\x00", "\x7f", ",", `a",b="c`, "} 1\nforged{", "# HELP", "%s %[1]d",
		"é", "日本語", "😀", "\u2028", "\ufeff", "\ufffd", strings.Repeat(`long"`, 20_000),
	}
	awkwardValues = []float64{
		0, math.Copysign(0, -1), 1, -1, 0.1, -0.25, 1767225600.25, 1 << 53, 1<<53 + 2, 1 << 63, -1 << 63, 1 << 64, 1e21, 1e-7,
		math.MaxFloat64, math.SmallestNonzeroFloat64, math.Inf(1), math.Inf(-1), math.NaN(),
	}
)

func TestExpositionEqualsExpfmtOnAwkwardInput(t *testing.T) {
	metric := &health.Metric{Name: "headway_a:b_1", Help: `100% "quoted" # {é}`, Labels: []string{"a", "_b2"}}
	for _, text := range awkwardTexts {
		for _, value := range awkwardValues {
			compareWithExpfmt(t, metric, &health.ObjectID{Kind: text, Namespace: text, Name: text}, value, text, text)
			compareWithExpfmt(t, metric, nil, value, "", text)
			compareWithExpfmt(t, &health.Metric{Name: "bare", Help: "No labels."}, nil, value)
		}
	}
}

func TestExpositionEqualsExpfmtOnAnyInput(t *testing.T) {
	text := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.SampledFrom([]rune("\\\"\nn,{}= a"))))
	rapid.Check(t, func(t *rapid.T) {
		metric := &health.Metric{
			Name:   rapid.StringMatching(`[a-z_][a-zA-Z0-9_]*`).Draw(t, "metric"),
			Help:   rapid.StringMatching(`[^\\\n|]+`).Draw(t, "help"), // The registry refuses any other.
			Labels: rapid.SliceOfN(rapid.StringMatching(`[a-z_][a-zA-Z0-9_]*`), 0, 3).Draw(t, "labels"),
		}
		id := health.ObjectID{Kind: text.Draw(t, "kind"), Namespace: text.Draw(t, "namespace"), Name: text.Draw(t, "name")}
		values := rapid.SliceOfN(text, len(metric.Labels), len(metric.Labels)).Draw(t, "label values")
		compareWithExpfmt(t, metric, &id, rapid.Float64().Draw(t, "value"), values...)
	})
}

// compareWithExpfmt requires the same bytes up to the value, and the same number there. Only its
// notation may differ: expfmt writes a timestamp as 1.76722560025e+09.
func compareWithExpfmt(t rapid.TB, metric *health.Metric, id *health.ObjectID, value float64, labels ...string) {
	t.Helper()
	first := &dto.Metric{Gauge: &dto.Gauge{Value: &value}}
	addLabel := func(name, value string) {
		first.Label = append(first.Label, &dto.LabelPair{Name: &name, Value: &value})
	}
	var written identity
	if id != nil {
		written = identitiesOf([]*engine.Object{{Verdict: health.Verdict{ObjectID: *id}}})[0]
		addLabel("kind", id.Kind)
		addLabel("namespace", id.Namespace)
		addLabel("name", id.Name)
	}
	for i, name := range metric.Labels {
		addLabel(name, labels[i])
	}

	var ours, theirs bytes.Buffer
	text := newExposition(&ours)
	text.sample(metric, written, value, labels...)
	if id == nil {
		text.sample(metric, nil, 1, labels...)
	} else {
		object := &engine.Object{Facts: series.Of([]health.Fact{{Metric: metric, Labels: labels, Value: 1}})}
		writeFacts(text, []*health.Metric{metric}, []*engine.Object{object}, []identity{written})
	}
	if err := text.close(); err != nil {
		t.Fatal(err)
	}
	second := &dto.Metric{Label: first.Label, Gauge: &dto.Gauge{Value: new(1.0)}}
	family := &dto.MetricFamily{Name: &metric.Name, Help: &metric.Help, Type: dto.MetricType_GAUGE.Enum(), Metric: []*dto.Metric{first, second}}
	if _, err := expfmt.MetricFamilyToText(&theirs, family); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(splitValues(t, theirs.String()), splitValues(t, ours.String()), cmpopts.EquateNaNs()); diff != "" {
		t.Fatalf("-expfmt +ours:\n%s", diff)
	}
}

type scrapeLine struct {
	Text  string
	Value float64
}

func splitValues(t rapid.TB, scrape string) (lines []scrapeLine) {
	for line := range strings.Lines(scrape) {
		if line[0] == '#' {
			lines = append(lines, scrapeLine{Text: line})
			continue
		}
		split := strings.LastIndexByte(line, ' ')
		value, err := strconv.ParseFloat(strings.TrimSuffix(line[split+1:], "\n"), 64)
		if err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		lines = append(lines, scrapeLine{line[:split], value})
	}
	return lines
}
