package kube

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/headway/headway/internal/system"
)

// A quiet cluster and a frozen server both send nothing. So the server is asked to end each watch
// after watchLife, and one that it fails to end is lost. Each renewal also checks our rights anew.
const (
	watchLife     = 25 * time.Second
	watchLateness = 15 * time.Second
)

var (
	errSilent = errors.New("the API server has stopped answering")
	errListed = errors.New("listed")
)

// session is one list of a resource and the watches that follow on from it. It is both ends of
// a client-go reflector, the part of an informer that lists and watches. A whole informer would
// keep a second index of every object, and would hide the failures that we must report.
type session struct {
	endpoint *endpoint
	sink     system.Sink
	listOnly bool
	// synced is called when the sink has the list.
	synced func()

	ctx    context.Context
	cancel context.CancelCauseFunc
	// listed is held back until a watch is open: with the right to list alone, it would go stale unseen.
	listed []system.Object
}

// run returns nil when the session has simply ended, as when its resource version expires.
func (s *session) run(ctx context.Context) error {
	// The follower reports every failure in its own words.
	silent := logr.Discard()
	s.ctx, s.cancel = context.WithCancelCause(logr.NewContext(ctx, silent))
	defer s.cancel(nil)
	err := cache.NewReflectorWithOptions(s, &item{}, s, cache.ReflectorOptions{Name: s.endpoint.watch.Resource.String(), Logger: &silent}).
		ListAndWatchWithContext(s.ctx)
	if cause := context.Cause(s.ctx); cause != nil {
		return cause
	}
	return err
}

// IsWatchListSemanticsUnSupported makes the reflector list by pages. A streamed list of a large
// cluster could outlast watchLife.
func (s *session) IsWatchListSemanticsUnSupported() bool { return true }

// List implements cache.ListerWatcher.
func (s *session) List(options metav1.ListOptions) (runtime.Object, error) {
	page, err := s.endpoint.listPage(s.ctx, options)
	if err != nil && !apierrors.IsResourceExpired(err) {
		s.cancel(err)
	}
	return page, err
}

// Watch implements cache.ListerWatcher. It ends the session on any failure, which the reflector
// would otherwise retry for ever without a word.
func (s *session) Watch(options metav1.ListOptions) (watch.Interface, error) {
	if s.listOnly {
		s.publishList()
		s.cancel(errListed)
		return nil, errListed
	}
	options.TimeoutSeconds = new(int64(watchLife / time.Second))
	overdue := time.AfterFunc(watchLife+watchLateness, func() { s.cancel(errSilent) })
	events, err := s.endpoint.openWatch(s.ctx, options)
	if err != nil {
		overdue.Stop()
		if !apierrors.IsResourceExpired(err) {
			s.cancel(err)
		}
		return nil, err
	}
	s.publishList()
	reporter := apierrors.NewClientErrorReporter(http.StatusInternalServerError, http.MethodGet, "ClientWatchDecoding")
	return watch.NewStreamWatcherWithLogger(logr.Discard(), timedEvents{events, overdue}, reporter), nil
}

func (s *session) publishList() {
	if s.listed != nil {
		s.sink.Replace(s.endpoint.watch, s.listed)
		s.listed = nil
		s.synced()
	}
}

type timedEvents struct {
	watch.Decoder
	overdue *time.Timer
}

func (t timedEvents) Close() {
	t.overdue.Stop()
	t.Decoder.Close()
}

// Replace implements cache.ReflectorStore.
func (s *session) Replace(items []any, _ string) error {
	s.listed = make([]system.Object, len(items))
	for i, listed := range items {
		s.listed[i] = listed.(*item).trimmed
	}
	return nil
}

// Add implements cache.ReflectorStore.
func (s *session) Add(added any) error { return s.Update(added) }

// Update implements cache.ReflectorStore.
func (s *session) Update(updated any) error {
	s.sink.Put(s.endpoint.watch.Resource, updated.(*item).trimmed)
	return nil
}

// Delete implements cache.ReflectorStore.
func (s *session) Delete(deleted any) error {
	meta := deleted.(*item).trimmed.Head().Metadata
	s.sink.Remove(s.endpoint.watch.Resource, meta.Namespace, meta.Name)
	return nil
}

// Resync implements cache.ReflectorStore. No resync period is set.
func (s *session) Resync() error { return nil }
