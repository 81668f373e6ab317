package koperator

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

type task struct {
	broker, volume, operation string
}

func (t task) String() string { return t.operation + " of broker " + t.broker + " " + t.volume }

// taskList sorts the unfinished tasks by what they are doing.
type taskList struct {
	waiting, running, failing, paused []task
	// busy holds the brokers that have any.
	busy map[string]bool
	// phases counts how far each task has come. A retry counts for nothing.
	phases []health.Counter
	// successes marks the tasks that have just succeeded.
	successes []health.Mark
	// removals marks the disk removals among the successes. A roll cannot advance until they are done.
	removals []health.Mark
}

func (j *judge) followTasks(c *pass, wanted map[string]brokerSpec) taskList {
	list, erred := taskList{busy: map[string]bool{}}, map[string]bool{}
	var open []string
	for t, p := range c.unfinishedTasks(wanted) {
		name := t.String()
		switch {
		case j.Erred[name]:
			erred[name] = true
		case p == failed || p == paused:
			erred[name] = true
			// The hours that the move ran must not be charged to a change that follows it.
			c.Finish()
		default:
			list.phases = append(list.phases, health.High(name, int(p)))
		}
		open = append(open, name)
		list.add(t, p, erred[name])
	}
	j.Erred = erred
	// The entry of a removed disk or broker can go before its success is seen.
	for _, name := range c.Track("task", open...) {
		step := health.Mark{Name: name, At: c.in.Now}
		if list.successes = append(list.successes, step); strings.HasPrefix(name, diskRemoval) {
			list.removals = append(list.removals, step)
		}
	}
	return list
}

func (c *pass) unfinishedTasks(wanted map[string]brokerSpec) iter.Seq2[task, phase] {
	return func(yield func(task, phase) bool) {
		for id, broker := range c.kafka.Status.Brokers {
			_, stays := wanted[id]
			// A rebalance that covers only controllers is skipped, so their volumes can stay Required for good.
			if n := c.Node(id); n != nil && !n.Broker {
				continue
			}
			for volume, state := range broker.taskStates() {
				operation, p, known := parseTask(state)
				// The entry of a broker that is gone can stay for good. Only its drain still matters.
				if known && p != succeeded && (stays || operation == downscale) && !yield(task{health.Word(id), volume, operation}, p) {
					return
				}
			}
		}
	}
}

func (l *taskList) add(t task, p phase, erred bool) {
	switch {
	case p == paused:
		l.paused = append(l.paused, t)
	case erred:
		l.failing = append(l.failing, t)
	case p == running:
		l.running = append(l.running, t)
	default:
		l.waiting = append(l.waiting, t)
	}
	l.busy[t.broker] = true
}

// started reports whether Cruise Control has taken up any task. It runs one at a time.
func (l *taskList) started() bool { return len(l.running)+len(l.failing)+len(l.paused) > 0 }

// removalUnderWay reports whether a disk removal is running, or queued behind a task that is.
func (l *taskList) removalUnderWay() bool {
	isRemoval := func(t task) bool { return t.operation == diskRemoval }
	return len(l.running) > 0 && (slices.ContainsFunc(l.running, isRemoval) || slices.ContainsFunc(l.waiting, isRemoval))
}

func (c *pass) raiseTasks() {
	l, windows := &c.tasks, c.in.Windows
	drawn := map[string]bool{}
	about := func(tasks []task, finding health.Finding, condition system.PartCondition, verb string) health.Finding {
		slices.SortFunc(tasks, func(a, b task) int {
			return cmp.Or(health.CompareNames(a.broker, b.broker), strings.Compare(a.volume, b.volume))
		})
		var ids []string
		for _, t := range tasks {
			ids = append(ids, t.broker)
			if !drawn[t.broker] {
				drawn[t.broker] = true
				c.ShowWork(t.broker, brokers.Work{Condition: condition, Detail: operationWords[t.operation] + " " + verb})
			}
		}
		ids = slices.Compact(ids)
		finding.Culprits = c.Blame(ids...)
		finding.Commands = []string{
			c.Kubectl("get", "cruisecontroloperations", "-l", clusterLabel+"="+c.kafka.Metadata.Name, "-o", "yaml"),
			c.Kubectl("logs", "deployment/"+c.kafka.Metadata.Name+cruiseControlSuffix, "--tail=100"),
		}
		finding.Message = "the " + operationsOf(tasks) + " of " + c.Name(ids) + " " + finding.Message
		return finding
	}

	if len(l.paused) > 0 {
		c.Raise(about(l.paused, health.Finding{
			Reason: taskPaused, Message: "failed and is paused; remove the pause label from its CruiseControlOperation to retry",
		}, system.PartBad, "paused"))
	}
	if len(l.failing) > 0 {
		c.Raise(about(l.failing, health.Finding{
			Reason: taskFailing, Window: windows.Stall, Marks: l.successes, Message: "failed in Cruise Control, and is being retried",
		}, system.PartBad, "failing"))
	}
	if len(l.running) > 0 {
		finding := about(l.running, health.Finding{
			Reason: brokers.MovingData, Window: windows.Move, Marks: l.successes, Counters: l.phases, Message: "is moving partitions",
		}, system.PartBusy, "running")
		if len(l.waiting) > 0 {
			finding.Message += ", with " + prose.Count(len(l.waiting), "task") + " queued"
		}
		c.RaiseChange(finding)
	}
	if len(l.waiting) > 0 {
		finding := about(l.waiting, health.Finding{
			Reason: taskWaiting, Window: windows.Create, Marks: l.successes, Counters: l.phases, Message: "waits for Cruise Control to start it",
		}, system.PartBusy, "waiting")
		if len(l.running)+len(l.failing) == 0 {
			c.RaiseChange(finding)
		}
	}
}

func operationsOf(tasks []task) string {
	var words []string
	for _, t := range tasks {
		if word := operationWords[t.operation]; !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return strings.Join(words, " and ")
}
