package engine

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc64"
	"maps"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Saved is all that an engine remembers. Its JSON form is stored, and later releases must read it.
type Saved struct {
	At      time.Time `json:"savedAt"`
	Cluster string    `json:"cluster"`
	// Notes are those of the sources that keep any, by source.
	Notes map[string]json.RawMessage `json:"notes,omitempty"`
	// Objects are the most urgent first, so that a store with a limit can drop the last.
	Objects []SavedObject `json:"objects"`
}

// SavedObject is what is remembered of one object.
type SavedObject struct {
	health.ObjectID
	UID string `json:"uid,omitempty"`
	// Owners and Settings, which are its headway/ annotations, say how to report it until it is listed again.
	Owners   []system.Owner    `json:"owners,omitempty"`
	Settings map[string]string `json:"settings,omitempty"`
	// Inherited are its namespace's headway/ annotations, which do the same.
	Inherited map[string]string `json:"inherited,omitempty"`
	// Labels are those of --object.label.
	Labels map[string]string `json:"labels,omitempty"`
	// Memory is a Remembered. It is decoded by itself, so that one bad object spoils no other.
	Memory json.RawMessage `json:"memory"`
	// Open is true if it has a finding.
	Open bool `json:"-"`
}

// Remembered is the part of an entry that outlasts the process. All else is worked out again at its next pass.
type Remembered struct {
	Judge    system.Judge    `json:"judge"`
	Memory   health.Memory   `json:"forms"`
	Tracker  health.Tracker  `json:"tracker"`
	Rollouts health.Rollouts `json:"rollouts"`
	// Claims are an owner's at its last good pass, and so outlast an outage.
	Claims []system.Claim `json:"claims,omitempty"`
	// Change is the last one. The objects forget what it replaced.
	Change *health.Change `json:"change,omitempty"`
	// Ended is a run's at its last good pass.
	Ended bool `json:"ended,omitzero"`
	// Borrowed are the labels that an owner has from its workloads. They outlast those, as a CronJob does its Jobs.
	Borrowed map[string]string `json:"borrowed,omitempty"`
}

// Note keeps a source's own memory for the next save. It calls for none: what matters in it reaches a judge.
func (e *Engine) Note(source string, notes json.RawMessage) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.notes[source] = notes
}

// Noted returns what a source last noted, in this process or the one before, or nil.
func (e *Engine) Noted(source string) json.RawMessage {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.notes[source]
}

// Save returns what the engine remembers at now.
func (e *Engine) Save(now time.Time) (Saved, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	entries := slices.DeleteFunc(slices.Collect(maps.Values(e.entries)), func(en *entry) bool { return en.shown == nil })
	slices.SortFunc(entries, func(a, b *entry) int { return cmp.Or(cmp.Compare(b.urgency(), a.urgency()), byID(a, b)) })
	saved := Saved{At: now, Cluster: e.config.Cluster, Notes: maps.Clone(e.notes), Objects: make([]SavedObject, len(entries))}
	for i, en := range entries {
		var err error
		if saved.Objects[i], err = e.save(en); err != nil {
			return Saved{}, fmt.Errorf("%s: %w", en.id, err)
		}
	}
	return saved, nil
}

func (e *Engine) save(en *entry) (SavedObject, error) {
	meta := e.metaOf(en)
	saved := SavedObject{
		ObjectID: en.id, UID: meta.UID, Owners: meta.OwnerReferences, Settings: health.SettingsIn(meta.Annotations),
		Labels: map[string]string{}, Open: len(en.shown.Findings) > 0,
	}
	if en.namespace != nil {
		saved.Inherited = health.SettingsIn(en.namespace.Annotations)
	}
	for _, label := range en.exported {
		saved.Labels[label.Name] = label.Value
	}
	var err error
	saved.Memory, err = json.Marshal(&en.Remembered)
	return saved, err
}

// urgency is highest for an object that is Degraded, and lowest for one with no finding.
func (en *entry) urgency() int {
	if len(en.shown.Findings) == 0 {
		return 0
	}
	return en.shown.Findings[0].State().Rank()
}

var digestTable = crc64.MakeTable(crc64.ECMA)

// MemoryChanged reports whether something new has been learnt since the last call. Losing sight of an
// object teaches nothing, so a replica that is cut off does not overwrite what the other one saves.
func (e *Engine) MemoryChanged() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	changed := e.forgotSome
	e.forgotSome = false
	for _, en := range e.entries {
		if !en.unsaved || en.shown == nil {
			continue
		}
		// Whatever cannot be encoded fails the save, which reports it.
		saved, _ := e.save(en)
		text, _ := json.Marshal(saved)
		digest := crc64.Checksum(text, digestTable)
		changed = changed || digest != en.digest
		en.unsaved, en.digest = false, digest
	}
	return changed
}
