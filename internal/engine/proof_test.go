package engine

import (
	"log/slog"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

var unproved = system.Proof{ReadySince: start, Until: start.Add(time.Minute)}

type unprovedJudge struct{}

func (unprovedJudge) Judge(system.Input) system.Assessment { return system.Assessment{Proof: unproved} }

func TestAnOwnerHasTheProofOfItsWorkloads(t *testing.T) {
	dependent := *st.System
	dependent.Dependent, dependent.NewJudge = true, func() system.Judge { return &unprovedJudge{} }
	owner := &system.System{Primary: machineKind, NewJudge: func() system.Judge { return &machineJudge{} }}
	e := New(Config{Systems: []*system.System{owner, &dependent}, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: slog.New(slog.DiscardHandler)})
	e.Replace(machines, []system.Object{st.New("m", "claim a")})
	e.Replace(widgets, []system.Object{st.New("a", "")})
	e.Replace(gears, nil)
	e.Advance(start)
	if got := e.Snapshot().Find(machineID).Proof; got != unproved {
		t.Errorf("the owner's proof is %+v", got)
	}
}
