package lattice

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/system"
)

const (
	// A version's manifest changes only if it is deleted and put again, so it is seldom read twice.
	manifestLife = 5 * time.Minute
	// wadm answers one request at a time, and its users' deploys queue behind Headway's.
	wadmBatch = 100
)

// app is what wadm says of one application.
type app struct {
	summary
	created time.Time
	// calmAt is when wadm last called the application deployed, or its version changed. Failures
	// from before then are over.
	calmAt time.Time

	// manifest is that of the deployed version, or nil. unreadable or denied may say why.
	manifest   *manifest
	unreadable string
	denied     bool
	askedAt    time.Time
}

func (a *app) isDeployed() bool { return a.Deployed != "" && a.damage == "" }

// list prefers model.get, since wadm logs a warning for each model.list; but only wadm 0.15 and
// later have it. Whichever works is tried first from then on.
func (r *round) list() error {
	var failure *outage
	for i, verb := range r.listVerbs {
		request := Request{Subject: r.subjects.list(verb), Want: 1}
		responses, err := r.bus.Ask(r.ctx, Wadm, []Request{request})
		if err != nil {
			return err
		}
		list, err := first(responses[0], decodeList)
		r.note(request, responses[0], func() [][]byte { return trimmedList(list, err) })
		if err == nil {
			r.listVerbs[0], r.listVerbs[i] = verb, r.listVerbs[0]
			r.adopt(list)
			return nil
		}
		if failure == nil || responses[0].Denied {
			failure = listFailure(request.Subject, responses[0], err)
		}
	}
	r.noteOutage(failure)
	return nil
}

func listFailure(subject string, response Response, err error) *outage {
	switch {
	case response.Denied:
		return denial(subject)
	case response.NoResponders:
		return &outage{system.Down, "no wadm listens on " + subject + "; check that it runs, and --wadm.api-prefix"}
	case errors.Is(err, errNoReply):
		return &outage{system.Down, "wadm does not answer on " + subject}
	default:
		return &outage{system.Down, fmt.Sprintf("wadm's reply on %s is of no use: %v", subject, err)}
	}
}

var errNoReply = errors.New("no reply")

func first[T any](response Response, read func([]byte) (T, error)) (T, error) {
	if len(response.Replies) == 0 {
		var none T
		return none, errNoReply
	}
	return read(response.Replies[0])
}

func (r *round) adopt(list []summary) {
	apps := make(map[string]*app, len(list))
	for _, s := range list {
		a := r.apps[s.Name]
		if a == nil {
			a = &app{summary: s}
			if r.apps != nil {
				a.created = r.now
			}
		}
		if a.Deployed != s.Deployed {
			*a = app{created: a.created, calmAt: r.now}
		}
		a.summary = s
		if s.status() == view.StatusDeployed {
			a.calmAt = r.now
		}
		apps[s.Name] = a
	}
	r.apps = apps
}

// readManifests asks for the deployed version by name: without one, wadm gives the latest.
func (r *round) readManifests() error {
	var lacking, aged []*app
	for _, a := range r.apps {
		switch {
		case !a.isDeployed() || !IsToken(a.Name):
		case a.askedAt.IsZero(), r.depth == Thorough, r.depth == Regular && a.manifest == nil:
			lacking = append(lacking, a)
		case r.depth == Regular && r.now.Sub(a.askedAt) >= manifestLife:
			aged = append(aged, a)
		}
	}
	longestUnasked := func(a, b *app) int { return a.askedAt.Compare(b.askedAt) }
	slices.SortFunc(lacking, longestUnasked)
	slices.SortFunc(aged, longestUnasked)
	return r.askWadm(append(lacking, aged[:min(len(aged), wadmBatch)]...), func(a *app) Request {
		return Request{Subject: r.subjects.manifest(a.Name), Body: encode(map[string]text{"version": a.Deployed}), Want: 1}
	}, r.takeManifest)
}

func (r *round) takeManifest(a *app, request Request, response Response) {
	m, err := first(response, func(data []byte) (*manifest, error) { return decodeManifest(a.Name, data, r.subjects.Annotations) })
	r.note(request, response, func() [][]byte { return trimmedManifest(m, err) })
	a.askedAt, a.denied, a.unreadable = r.now, response.Denied, ""
	switch {
	case err == nil:
		a.manifest = m
	case !errors.Is(err, errNoReply) && !errors.Is(err, errRefused):
		a.manifest, a.unreadable = nil, "in the deployed manifest, "+err.Error()
	}
}

// readStatuses covers for a list that leaves an application's status out.
func (r *round) readStatuses() error {
	var lacking []*app
	for _, a := range r.apps {
		if a.isDeployed() && a.status() == "" && IsToken(a.Name) {
			lacking = append(lacking, a)
		}
	}
	return r.askWadm(lacking, func(a *app) Request {
		return Request{Subject: r.subjects.status(a.Name), Want: 1}
	}, func(a *app, request Request, response Response) {
		a.Detailed, _ = first(response, decodeStatus)
		r.note(request, response, func() [][]byte { return [][]byte{encode(statusReply{Status: a.Detailed})} })
	})
}

// askWadm gives up after a whole batch of silence, so that a wadm which hangs costs one timeout.
func (r *round) askWadm(apps []*app, request func(*app) Request, take func(*app, Request, Response)) error {
	for batch := range slices.Chunk(apps, wadmBatch) {
		requests := make([]Request, len(batch))
		for i, a := range batch {
			requests[i] = request(a)
		}
		responses, err := r.bus.Ask(r.ctx, Wadm, requests)
		if err != nil {
			return err
		}
		silent := true
		for i, response := range responses {
			take(batch[i], requests[i], response)
			silent = silent && len(response.Replies) == 0 && !response.NoResponders && !response.Denied
		}
		if silent {
			break
		}
	}
	return nil
}

// checkManifestAccess tells a missing permission from trouble with a single application.
func (r *round) checkManifestAccess() error {
	denied := false
	for _, a := range r.apps {
		if a.manifest != nil {
			return nil
		}
		denied = denied || a.denied
	}
	if denied {
		r.noteOutage(denial(r.subjects.manifest("*")))
	}
	return nil
}
