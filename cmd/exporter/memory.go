package main

import (
	"context"
	"os"
	"runtime/debug"

	"github.com/headway/headway/internal/engine"
)

// restingGCPercent lets the heap outgrow what is live by a third, where Go's default lets it double.
const restingGCPercent = 33

// shrinkOnceSynced tunes the heap for the months that follow the first lists. Those lists make
// most of the garbage that there will ever be, and a tight heap would make them much dearer.
func shrinkOnceSynced(ctx context.Context, judged *engine.Engine, turns <-chan struct{}) {
	if err := awaitSync(ctx, judged, turns); err != nil {
		return
	}
	tightenHeap()
	debug.FreeOSMemory()
}

func tightenHeap() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(restingGCPercent)
	}
}
