package defined

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// ByConvention makes a system for a custom kind that has no definition. It raises no fault, since a
// guess must not page anyone, and it calls Healthy only what says so.
func ByConvention(resource system.Resource) *system.System {
	resource.New = func() system.Object { return &conventional{} }
	return &system.System{
		Name: resource.GroupKind().String(), Primary: &resource, Manual: "kinds.md",
		Reasons:  []*health.Reason{health.Deleting, generationUnobserved, inProgress, notReady, failed, paused, statusUnrecognized},
		NewJudge: func() system.Judge { return conventionJudge{&resource} },
	}
}

type conventionJudge struct{ resource *system.Resource }

// Judge implements system.Judge.
func (j conventionJudge) Judge(in system.Input) system.Assessment {
	o := in.Object.(*conventional)
	var a system.Assessment
	if o.Status.ObservedGeneration == (count{o.Metadata.Generation, true}) {
		a.Settle = system.BriefSettle
	}
	finding := findings.Deleting(&o.Metadata, in.Windows.Stall, deletingMessage)
	if o.Metadata.DeletionTimestamp.IsZero() {
		s := o.strongestSign(j.resource.Kind)
		if s.sense == good {
			a.Summary = s.says
			return a
		}
		finding = o.findingFor(s, in.Windows)
	}
	finding.Commands = []string{describe(j.resource, &o.Metadata)}
	a.Raise(finding)
	return a
}

// sign is one thing that an object says of itself.
type sign struct {
	sense sense
	says  string
	since time.Time
	// stale marks a status of an earlier generation.
	stale bool
}

// strongestSign puts a pause first, since a paused operator observes nothing, and then a stale
// status, since all else that it says is of the past.
func (o *conventional) strongestSign(kind string) sign {
	if o.Spec.Suspend || o.Spec.Suspended || o.Spec.Pause || o.Spec.Paused {
		return sign{sense: held, says: "its spec suspends or pauses it"}
	}
	strongest := sign{says: "its status has none of the usual conditions or phase words"}
	for _, s := range slices.Concat(o.conditionSigns(), o.phaseSigns(kind)) {
		if s.sense > strongest.sense {
			strongest = s
		}
	}
	// Flux and its like record a generation only once it has worked, but date each condition.
	observed := o.Status.ObservedGeneration
	if main, ok := o.mainCondition(); ok && main.ObservedGeneration.known {
		observed = main.ObservedGeneration
	}
	if strongest.sense != held && observed.below(o.Metadata.Generation) {
		return sign{sense: busy, stale: true, says: fmt.Sprintf("its status is of generation %d, and its spec of %d", observed.value, o.Metadata.Generation)}
	}
	if short := o.replicasShort(); short != "" && strongest.sense <= good {
		return sign{sense: busy, says: short}
	}
	return strongest
}

// mainConditions sum an object up, the most telling first.
var mainConditions = []string{"Ready", "Available", "Healthy", "Succeeded", "Complete", "Completed", "Programmed", "Established", "Reconciled", "Synced"}

func (o *conventional) mainCondition() (condition, bool) {
	for _, name := range mainConditions {
		for _, c := range o.Status.Conditions {
			if strings.EqualFold(string(c.Type), name) {
				return c, true
			}
		}
	}
	return condition{}, false
}

func (o *conventional) conditionSigns() []sign {
	var signs []sign
	main, hasMain := o.mainCondition()
	for _, c := range o.Status.Conditions {
		s := sign{says: c.String(), since: c.LastTransitionTime.Time}
		switch of := senseOf(c.Type); {
		case c.is("False") && senseOf(c.Reason) == held:
			s.sense = held
		// Succeeded is Unknown while a run lasts, and False only once it has failed.
		case c.is("False") && (c.Type == "Succeeded" || c.Reason == "ProgressDeadlineExceeded"):
			s.sense = bad
		case hasMain && c == main && c.is("True"):
			s.sense = good
		// Synced and Reconciled speak of the last change, and Ready can stay True while that fails.
		case c.is("False") && slices.Contains(mainConditions, string(c.Type)) && (c == main || c.Type == "Synced" || c.Type == "Reconciled"):
			s.sense = lacking
		case hasMain && c == main:
			s.sense = busy
		// As on a Deployment, Progressing may stay True at rest, with a reason that says so.
		case c.is("True") && of == busy && senseOf(c.Reason) == good:
		case c.is("True") && of != good:
			s.sense = of
		case c.is("False") && of == good && !hasMain:
			s.sense = lacking
		}
		signs = append(signs, s)
	}
	return signs
}

// runEndings end the names of kinds that run once, for which Running is not the goal.
var runEndings = []string{"Run", "Job", "Workflow", "Backup", "Restore", "Migration"}

func (o *conventional) phaseSigns(kind string) []sign {
	isRun := slices.ContainsFunc(runEndings, func(ending string) bool { return strings.HasSuffix(kind, ending) })
	var signs []sign
	for _, field := range []struct {
		name  string
		value word
	}{{"phase", o.Status.Phase}, {"state", o.Status.State}, {"status", o.Status.Status}, {"health", o.Status.Health}, {"ready", o.Status.Ready}} {
		s := sign{sense: senseOf(field.value), says: "status." + field.name + " is " + prose.Quote(string(field.value))}
		switch value := strings.ToLower(string(field.value)); {
		case field.name == "ready" && value == "true":
			s.sense = good
		case field.name == "ready" && value == "false":
			s.sense = lacking
		case isRun && (value == "running" || value == "active"):
			s.sense = busy
		}
		signs = append(signs, s)
	}
	return signs
}

// replicasShort says which count has not reached spec.replicas, if any.
func (o *conventional) replicasShort() string {
	for _, c := range o.replicaCounts() {
		if o.Spec.Replicas.known && c.below(o.Spec.Replicas.value) {
			return fmt.Sprintf("%d of %d replicas are %s", c.value, o.Spec.Replicas.value, c.name)
		}
	}
	return ""
}

type replicaCount struct {
	name string
	count
}

func (o *conventional) replicaCounts() []replicaCount {
	return []replicaCount{{"updated", o.Status.UpdatedReplicas}, {"ready", o.Status.ReadyReplicas}, {"available", o.Status.AvailableReplicas}}
}

func (o *conventional) findingFor(s sign, windows health.Windows) health.Finding {
	reason := map[sense]*health.Reason{noSense: statusUnrecognized, busy: inProgress, lacking: notReady, bad: failed, held: paused}[s.sense]
	if s.stale {
		reason = generationUnobserved
	}
	finding := health.Finding{Reason: reason, Window: defaultWindow(reason.Class).of(windows), Since: s.since, Message: s.says}
	if reason.Class != health.ClassChange {
		return finding
	}
	// A generation is no revision here: an autoscaler makes new ones.
	finding.Marks = []health.Mark{{Name: "phase " + string(cmp.Or(o.Status.Phase, o.Status.State, o.Status.Status))}}
	for _, c := range o.Status.Conditions {
		if c.is("True") && senseOf(c.Type) <= good {
			finding.Marks = append(finding.Marks, health.Mark{Name: string(c.Type)})
		}
		if !s.since.IsZero() {
			finding.Since = health.Latest(finding.Since, c.LastTransitionTime.Time)
		}
	}
	for _, c := range o.replicaCounts() {
		finding.Counters = append(finding.Counters, health.High(c.name, int(c.value)).OutOf(int(o.Spec.Replicas.value)))
	}
	return finding
}
