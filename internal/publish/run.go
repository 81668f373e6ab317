package publish

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationv1 "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/source/kube"
)

// The timings of Kubernetes' own controllers. A leader that dies is replaced within about leaseDuration.
const (
	leaseDuration = 15 * time.Second
	renewDeadline = 10 * time.Second
	retryPeriod   = 2 * time.Second
)

// Run publishes until ctx ends. Of all the replicas that name the same Lease, one writes.
func Run(ctx context.Context, options Options, client *kube.Client, snapshot func() engine.Snapshot, log *slog.Logger) error {
	ctx = logr.NewContext(ctx, logr.FromSlogHandler(log.Handler()))
	cluster, err := newCluster(ctx, client)
	if err != nil {
		return err
	}
	var leading term
	elector, err := newElector(options, client, &leading)
	if err != nil {
		return fmt.Errorf("electing the replica that publishes: %w", err)
	}
	var electing sync.WaitGroup
	defer electing.Wait()
	electing.Go(func() {
		// Run returns when the lead is lost. This replica still judges, and can stand again.
		for ctx.Err() == nil {
			elector.Run(ctx)
		}
	})

	p := newPublisher(options, cluster, log)
	for ticks := time.Tick(tick); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-ticks:
			p.step(ctx, time.Now().Round(0), snapshot(), leading.lasts)
		}
	}
}

// term is this replica's latest time as leader. It goes by the term's context and not by the two
// callbacks, which client-go may run in either order.
type term struct {
	ctx atomic.Pointer[context.Context]
}

func (t *term) lasts() bool {
	ctx := t.ctx.Load()
	return ctx != nil && (*ctx).Err() == nil
}

func newElector(options Options, client *kube.Client, leading *term) (*leaderelection.LeaderElector, error) {
	leases, err := coordinationv1.NewForConfig(writingConfig(client))
	if err != nil {
		return nil, err
	}
	host, err := os.Hostname()
	if err != nil {
		return nil, err
	}
	return leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Lock: &resourcelock.LeaseLock{
			LeaseMeta:  metav1.ObjectMeta{Namespace: options.LeaseNamespace, Name: options.LeaseName},
			Client:     leases,
			LockConfig: resourcelock.ResourceLockConfig{Identity: host + "_" + rand.Text()},
		},
		LeaseDuration: leaseDuration, RenewDeadline: renewDeadline, RetryPeriod: retryPeriod, ReleaseOnCancel: true,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(ctx context.Context) { leading.ctx.Store(&ctx) },
			OnStoppedLeading: func() {},
		},
	})
}
