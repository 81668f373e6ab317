package koperator

import (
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

// setback is how a task's failures have gone so far. Its phase does not tell, since a retry says Running again.
type setback uint8

const (
	none setback = iota
	failedOnce
	retried
	failedAgain
)

func (s setback) after(p phase) setback {
	switch broken := p == failed || p == paused; {
	case s == none && broken, s == failedOnce && p == running, s == retried && broken:
		return s + 1
	default:
		return s
	}
}

// retryHolds reports whether a task's first retry has run for two thirds of the window that its failure has.
// It is then an ordinary move, which may soundly take hours.
func (c *pass) retryHolds(name string, runs bool) bool {
	since := c.in.Memory.Since("retry of "+name, runs)
	if !runs {
		return false
	}
	holdsAt := since.Add(c.Stall / 3 * 2)
	c.WakeAt(c.in.Now, holdsAt)
	return !c.in.Now.Before(holdsAt)
}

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
	list, before := taskList{busy: map[string]bool{}}, j.Setbacks
	j.Setbacks = map[string]setback{}
	var open []string
	for t, p := range c.unfinishedTasks(wanted) {
		name := t.String()
		s := before[name].after(p)
		if s == none {
			list.phases = append(list.phases, health.High(name, int(p)))
		} else {
			j.Setbacks[name] = s
		}
		if s != before[name] && s != retried {
			// The hours that the move ran must not be charged to a change that follows it.
			c.Finish()
		}
		open = append(open, name)
		list.add(t, p, !c.retryHolds(name, s == retried && p == running) && s != none)
	}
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
	l := &c.tasks
	if f, found := c.about(l.paused, system.PartBad, "failed and is paused"); found {
		f.Reason = taskPaused
		c.Raise(f)
	}
	if f, found := c.about(l.failing, system.PartBad, "failed in Cruise Control, and is being retried"); found {
		f.Reason, f.Window, f.Marks = taskFailing, c.Stall, l.successes
		c.Raise(f)
	}
	if f, found := c.about(l.running, system.PartBusy, "is moving partitions"); found {
		if f.Reason, f.Window, f.Marks, f.Counters = brokers.MovingData, c.Move, l.successes, l.phases; len(l.waiting) > 0 {
			f.Message += ", with " + prose.Count(len(l.waiting), "task") + " queued"
		}
		c.RaiseChange(f)
	}
	if f, found := c.about(l.waiting, system.PartBusy, "waits for Cruise Control to start it"); found && len(l.running)+len(l.failing) == 0 {
		f.Reason, f.Window, f.Marks, f.Counters = taskWaiting, c.Create, l.successes, l.phases
		c.RaiseChange(f)
	}
}

// about draws the tasks on their brokers, and begins a finding about them if there are any.
func (c *pass) about(tasks []task, condition system.PartCondition, words string) (f health.Finding, found bool) {
	if len(tasks) == 0 {
		return f, false
	}
	var ids, operations []string
	for _, t := range tasks {
		ids, operations = append(ids, t.broker), append(operations, operationWords[t.operation])
	}
	slices.Sort(operations)
	busy, work := c.Named(ids...), strings.Join(slices.Compact(operations), " and ")
	c.ShowWork(busy, condition, work+" "+words)
	return health.Finding{
		Culprits: busy.Blame(), Message: "the " + work + " of " + busy.String() + " " + words,
		Commands: []string{
			c.Kubectl("get", "cruisecontroloperations", "-l", clusterLabel+"="+c.kafka.Metadata.Name, "-o", "yaml"),
			c.Kubectl("logs", "deployment/"+c.kafka.Metadata.Name+cruiseControlSuffix, "--tail=100"),
		},
	}, true
}
