package state

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

var start = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// flaky is a real file that can be made to fail.
type flaky struct {
	File
	err           error
	writes, limit int
}

func newStore(t *testing.T) *flaky {
	return &flaky{File: File(filepath.Join(t.TempDir(), "new folder", "state")), limit: 1 << 20}
}

func (f *flaky) Limit() int { return f.limit }

func (f *flaky) Read(ctx context.Context) ([]byte, error) {
	if f.err != nil {
		return nil, f.err
	}
	return f.File.Read(ctx)
}

func (f *flaky) Write(ctx context.Context, data []byte) error {
	if f.err != nil {
		return f.err
	}
	f.writes++
	return f.File.Write(ctx, data)
}

// turning remembers nothing, so that only the core's memory can change.
type turning struct{}

func (*turning) Judge(in system.Input) (a system.Assessment) {
	if phase := in.Object.(*st.Thing).Status.Phase; strings.HasPrefix(phase, "turning") {
		a.Raise(health.Finding{Reason: st.Turning, Window: in.Windows.Stall, Message: "it turns"})
		a.Rollout.UnderWay = true
	}
	return a
}

// process is one exporter, in virtual time.
type process struct {
	*Keeper
	t   *testing.T
	now time.Time
}

func boot(t *testing.T, store Store, cluster string, at time.Duration) *process {
	sys := *st.System
	sys.Related, sys.NewJudge = nil, func() system.Judge { return &turning{} }
	log := slog.New(slog.DiscardHandler)
	judged := engine.New(engine.Config{Systems: []*system.System{&sys}, Cluster: cluster, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: log})
	return &process{NewKeeper(t.Context(), store, judged, start.Add(at), log), t, start.Add(at)}
}

func widget(name, uid, phase string) system.Object {
	thing := st.New(name, phase)
	thing.Metadata.UID = uid
	return thing
}

func (p *process) list(objects ...system.Object) *process {
	p.engine.Replace(system.Watch{Resource: st.Widgets}, objects)
	return p.run(turn)
}

func (p *process) run(span time.Duration) *process {
	for end := p.now.Add(span); p.now.Before(end); p.now = p.now.Add(turn) {
		p.engine.Advance(p.now)
		p.Turn(p.t.Context(), p.now)
	}
	return p
}

func (p *process) expect(name string, state health.State, findings int) {
	p.t.Helper()
	if got := p.Snapshot().Verdict(st.ID(name)); got.State != state || len(got.Findings) != findings {
		p.t.Errorf("at %s, %s is %s with %d findings, want %s with %d", p.now.Sub(start), name, got.State, len(got.Findings), state, findings)
	}
}

func (p *process) expectErrors(load, save string) {
	p.t.Helper()
	got := p.Snapshot().Saving
	for _, pair := range [][2]string{{got.LoadError, load}, {got.SaveError, save}} {
		if (pair[0] == "") != (pair[1] == "") || !strings.Contains(pair[0], pair[1]) {
			p.t.Errorf("got %+v, want the load error %q and the save error %q", got, load, save)
		}
	}
}

// wedged returns a store whose process was killed 20 minutes into a stall of the widget a.
func wedged(t *testing.T) *flaky {
	store := newStore(t)
	boot(t, store, "one", 0).list(widget("a", "1", "turning")).run(20*time.Minute).expect("a", health.Degraded, 1)
	return store
}

func TestARestartIsAnOutage(t *testing.T) {
	for name, c := range map[string]struct {
		listed   []system.Object
		want     health.State
		findings int
	}{
		"still wedged":           {[]system.Object{widget("a", "1", "turning")}, health.Degraded, 1},
		"fixed":                  {[]system.Object{widget("a", "1", "")}, health.Healthy, 0},
		"deleted":                {nil, health.Gone, 0},
		"deleted and made again": {[]system.Object{widget("a", "2", "turning")}, health.Progressing, 1},
	} {
		t.Run(name, func(t *testing.T) {
			p := boot(t, wedged(t), "one", 21*time.Minute).run(time.Minute)
			p.expect("a", health.Unknown, 1)
			p.list(c.listed...).expect("a", c.want, c.findings)
			p.expectErrors("", "")
		})
	}
}

func TestUnderAnotherAddressOnlyAUIDIsBelieved(t *testing.T) {
	store, objects := newStore(t), []system.Object{widget("a", "1", "turning"), widget("no-uid", "", "turning")}
	boot(t, store, "one", 0).list(objects...).run(20 * time.Minute)
	p := boot(t, store, "two", 21*time.Minute)
	p.engine.SetState(system.Watch{Resource: st.Widgets}, system.Down, "")
	if shown := p.run(time.Minute).Snapshot().Objects; len(shown) > 0 {
		t.Errorf("before any list it shows %s", shown[0].ObjectID)
	}
	p.list(objects...).expect("a", health.Degraded, 1)
	p.expect("no-uid", health.Progressing, 1)
}

func TestOnlyAChangeThatMattersIsSaved(t *testing.T) {
	store := newStore(t)
	p := boot(t, store, "one", 0).list(widget("a", "1", "turning"), widget("b", "2", "")).run(20 * time.Minute)
	expectWrites := func(after string, want int) {
		t.Helper()
		if store.writes != want {
			t.Errorf("%d writes after %s, want %d", store.writes, after, want)
		}
		store.writes = 0
	}
	expectWrites("the first list and the deadline", 2)
	for i := range 10 {
		p.list(widget("a", "1", fmt.Sprint("turning ", i)), widget("b", "2", fmt.Sprint("resting ", i))).run(time.Minute)
	}
	expectWrites("heartbeats", 0)
	p.list(widget("a", "1", "turning"))
	expectWrites("a deletion", 1)
	if err := os.Remove(store.String()); err != nil {
		t.Fatal(err)
	}
	p.run(checkEvery)
	expectWrites("the state's own deletion", 1)
	p.Stop(t.Context(), p.now)
	expectWrites("SIGTERM", 1)
	p.engine.SetState(system.Watch{Resource: st.Widgets}, system.Down, "")
	p.run(time.Hour).Stop(t.Context(), p.now)
	expectWrites("going blind", 0)
}

func TestAFindingThatEndedLongBeforeAKillLendsNoClock(t *testing.T) {
	store := newStore(t)
	boot(t, store, "one", 0).list(widget("a", "1", "turning")).run(time.Minute).list(widget("a", "1", "")).run(time.Hour)
	boot(t, store, "one", 62*time.Minute).list(widget("a", "1", "turning")).expect("a", health.Progressing, 1)
}

func packed(text string) []byte {
	var data bytes.Buffer
	packer := gzip.NewWriter(&data)
	_, _ = packer.Write([]byte(text))
	_ = packer.Close()
	return data.Bytes()
}

func TestABadStateIsReportedAndReplaced(t *testing.T) {
	good, err := wedged(t).Read(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		data []byte
		says string
	}{
		"empty":      {[]byte{}, "damaged"},
		"cut short":  {good[:len(good)-4], "damaged"},
		"other text": {[]byte("hello"), "damaged"},
		"other JSON": {packed(`{"a": 1}`), "damaged"},
		"too new":    {packed(`{"objects": {"a": 1}, "version": 2}`), "a newer Headway wrote it, in format 2"},
		"one bad object": {packed(`{"version": 1, "savedAt": "2026-01-01T00:00:00Z", "cluster": "one", "objects": [
			{"kind": "Widget", "namespace": "shop", "name": "a", "uid": "1", "memory": {"tracker": 7}}]}`), "Widget shop/a"},
	} {
		t.Run(name, func(t *testing.T) {
			store := newStore(t)
			if err := store.Write(t.Context(), c.data); err != nil {
				t.Fatal(err)
			}
			p := boot(t, store, "one", time.Hour).list(widget("a", "1", "turning"))
			p.expect("a", health.Progressing, 1)
			p.run(lossShownFor-time.Minute).expectErrors(c.says, "")
			p.run(time.Minute).expectErrors("", "")
			boot(t, store, "one", 3*time.Hour).list(widget("a", "1", "turning")).expect("a", health.Degraded, 1)
		})
	}
}

func TestANullClockDoesNotStopTheStart(t *testing.T) {
	store := newStore(t)
	if err := store.Write(t.Context(), packed(`{"version": 1, "savedAt": "2026-01-01T00:00:00Z", "cluster": "one", "objects": [
		{"kind": "Widget", "namespace": "shop", "name": "a", "uid": "1", "memory": {"tracker": {"seen": true, "clocks": {"change": [null]}}}}]}`)); err != nil {
		t.Fatal(err)
	}
	boot(t, store, "one", time.Hour).list(widget("a", "1", "turning")).expect("a", health.Progressing, 1)
}

func TestAStoreThatIsAwayAtTheStartIsNotOverwritten(t *testing.T) {
	store := wedged(t)
	store.err = errors.New("connection refused")
	p := boot(t, store, "one", 21*time.Minute).run(time.Hour).list(widget("a", "1", "turning"))
	p.expectErrors("connection refused", "")
	store.err = nil
	p.run(2*turn).expect("a", health.Degraded, 1)
	p.expectErrors("", "")
}

func TestAFailedSaveIsRepeated(t *testing.T) {
	store := newStore(t)
	p := boot(t, store, "one", 0)
	store.err = errors.New("forbidden")
	p.list(widget("a", "1", "turning")).run(20*time.Minute).expectErrors("", "forbidden")
	store.err = nil
	p.run(longestGap).expectErrors("", "")
	boot(t, store, "one", 21*time.Minute).list(widget("a", "1", "turning")).expect("a", health.Degraded, 1)
}

func TestBeyondTheLimitOpenFindingsComeFirst(t *testing.T) {
	var objects []system.Object
	for i := range 500 {
		objects = append(objects, widget(fmt.Sprint("w", i), fmt.Sprintf("%x", uint64(i)*0x9e3779b97f4a7c15), map[bool]string{true: "turning"}[i%10 == 9]))
	}
	store := newStore(t)
	store.limit = 3000
	boot(t, store, "one", 0).list(objects...).run(20*time.Minute).expectErrors("", "")
	p := boot(t, store, "one", 21*time.Minute)
	if kept := len(p.Snapshot().Objects); kept == len(objects) {
		t.Fatal("everything fits")
	}
	p.list(objects...)
	for i := 9; i < len(objects); i += 10 {
		p.expect(fmt.Sprint("w", i), health.Degraded, 1)
	}
	store.limit = 600
	p.Stop(t.Context(), p.now)
	p.expectErrors("", "split Headway into shards")
}
