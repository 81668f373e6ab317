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

// A Cruise Control state is an operation followed by a phase.
const (
	upscale       = "GracefulUpscale"
	downscale     = "GracefulDownscale"
	diskRebalance = "GracefulDiskRebalance"
	diskRemoval   = "GracefulDiskRemoval"
)

var operationWords = map[string]string{
	upscale: "scale-up", downscale: "scale-down", diskRebalance: "disk rebalance", diskRemoval: "disk removal",
}

type phase int

// The phases up to running are in the order that a task goes through them.
const (
	required phase = iota
	scheduled
	running
	succeeded
	failed
	paused
)

var phaseNames = []string{"Required", "Scheduled", "Running", "Succeeded", "CompletedWithError", "Paused"}

func parseTask(state string) (operation string, p phase, known bool) {
	for _, operation := range []string{upscale, diskRebalance, downscale, diskRemoval} {
		if name, found := strings.CutPrefix(state, operation); found {
			i := slices.Index(phaseNames, name)
			return operation, phase(i), i >= 0
		}
	}
	return "", 0, false
}

// taskStates yields the broker's own state under "", and each volume's under its mount path.
func (b brokerState) taskStates() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		if b.Graceful.State != "" && !yield("", b.Graceful.State) {
			return
		}
		for path, volume := range b.Graceful.Volumes {
			if volume.State != "" && !yield(path, volume.State) {
				return
			}
		}
	}
}

func (b brokerState) draining() bool {
	operation, p, known := parseTask(b.Graceful.State)
	return known && operation == downscale && p != succeeded
}

type task struct {
	broker, volume, operation string
}

func (t task) String() string { return t.operation + " of broker " + t.broker + " " + t.volume }

type taskMemory struct {
	phase phase
	// erred lasts through the retries, which say Running again.
	erred bool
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
	list, open := taskList{busy: map[string]bool{}}, map[task]taskMemory{}
	for t, p := range c.unfinishedTasks(wanted) {
		before := j.tasks[t]
		erred := before.erred || p == failed || p == paused
		if !erred {
			list.phases = append(list.phases, health.High(t.String(), int(p)))
		} else if !before.erred && before.phase == running {
			// The hours that the move ran must not be charged to a change that follows it.
			c.Finished(t.String() + " failed")
		}
		open[t] = taskMemory{p, erred}
		list.add(t, p, erred)
	}
	// The entry of a removed disk or broker can go before its success is seen.
	for t := range j.tasks {
		if _, still := open[t]; !still {
			step := c.Finished(t.String())
			if list.successes = append(list.successes, step); t.operation == diskRemoval {
				list.removals = append(list.removals, step)
			}
		}
	}
	j.tasks = open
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
				c.draw(t.broker, brokers.Work{Condition: condition, Detail: operationWords[t.operation] + " " + verb})
			}
		}
		ids = slices.Compact(ids)
		finding.Culprits = c.Blame(ids...)
		finding.Commands = []string{
			c.Kubectl("get", "cruisecontroloperations", "-l", clusterLabel+"="+c.kafka.Metadata.Name, "-o", "yaml"),
			c.Kubectl("logs", "deployment/"+c.kafka.Metadata.Name+cruiseControlSuffix, "--tail=100"),
		}
		finding.Message = "the " + operationsOf(tasks) + " of " + brokers.Name(ids) + " " + finding.Message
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

func (c *pass) draw(id string, work brokers.Work) {
	if n := c.Node(id); n != nil {
		n.Work = &work
	} else {
		c.ShowLeaving(id, work)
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
