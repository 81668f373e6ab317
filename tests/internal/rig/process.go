package rig

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Process is a running program. Its output is shown if the test fails.
type Process struct {
	t       testing.TB
	command []string
	ready   func() error
	logPath string
	cmd     *exec.Cmd
	exited  chan struct{}
}

// Start runs a program until the test ends, and waits for ready to return nil. ready may be nil.
func Start(t testing.TB, ready func() error, program string, args ...string) *Process {
	t.Helper()
	p := &Process{t: t, command: append([]string{program}, args...), ready: ready, logPath: filepath.Join(t.TempDir(), "log")}
	t.Cleanup(func() {
		p.Kill()
		if t.Failed() {
			p.showLog()
		}
	})
	p.Restart()
	return p
}

// Restart kills the program if it is running, and starts it again with the same ports and files.
func (p *Process) Restart() {
	p.t.Helper()
	p.Kill()
	log, err := os.OpenFile(p.logPath, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	must(p.t, err)
	defer func() { _ = log.Close() }()

	cmd := exec.Command(p.command[0], p.command[1:]...)
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = log, log, diesWithParent()
	// Nothing that a test starts may find the developer's own cluster.
	cmd.Env = append(os.Environ(), "HOME="+filepath.Dir(p.logPath), "XDG_STATE_HOME=", "KUBECONFIG=", "KUBERNETES_SERVICE_HOST=", "GITHUB_STEP_SUMMARY=")
	must(p.t, cmd.Start())
	exited := make(chan struct{})
	p.cmd, p.exited = cmd, exited
	go func() {
		_ = cmd.Wait() // Wait reads the result from ProcessState.
		close(exited)
	}()
	if p.ready == nil {
		return
	}
	Within(p.t, 2*Patience, func() error {
		if !p.Running() {
			p.t.Fatalf("%s ended at its start, with %s:\n%s", p.command[0], cmd.ProcessState, p.Log())
		}
		return p.ready()
	})
}

// PID is the id of the present process. It changes at a restart.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Running reports whether the process has yet to end. A frozen one is running.
func (p *Process) Running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return p.cmd != nil
	}
}

// Kill ends the process without warning, and waits until it has gone.
func (p *Process) Kill() {
	if p.Running() {
		_ = p.cmd.Process.Kill() // It may have just ended by itself.
		<-p.exited
	}
}

// Signal sends a signal.
func (p *Process) Signal(signal syscall.Signal) {
	p.t.Helper()
	must(p.t, p.cmd.Process.Signal(signal))
}

// Stop asks the process to end, as a kubelet would, and waits until it has.
func (p *Process) Stop() {
	p.Signal(syscall.SIGTERM)
	p.Wait()
}

// Freeze stops the process with its connections open.
func (p *Process) Freeze() { p.Signal(syscall.SIGSTOP) }

// Thaw lets a frozen process carry on.
func (p *Process) Thaw() { p.Signal(syscall.SIGCONT) }

// Wait waits for the process to end, and returns its exit code: -1 if a signal ended it.
func (p *Process) Wait() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(Patience):
		p.t.Fatalf("%s is still running after %s", p.command[0], Patience)
	}
	return p.cmd.ProcessState.ExitCode()
}

// Log is all that the program has written to standard output and standard error, over all its restarts.
func (p *Process) Log() string { return ReadFile(p.t, p.logPath) }

func (p *Process) showLog() {
	const shown = 20
	// kube-apiserver writes such a line for each connection to etcd that it abandons.
	lines := slices.DeleteFunc(strings.SplitAfter(p.Log(), "\n"), func(line string) bool { return strings.Contains(line, "grpc: ") })
	if end := strings.Join(lines[max(0, len(lines)-shown):], ""); end != "" {
		p.t.Logf("the end of the log of %s:\n%s", filepath.Base(p.command[0]), end)
	}
}
