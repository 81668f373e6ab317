package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kingpin/v2"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/headway/headway/internal/prose"
)

// splitObjectName reads the value of a flag as [NAMESPACE/]NAME. The namespace is empty if it has none.
func splitObjectName(flag, value string) (namespace, name string, err error) {
	namespace, name, qualified := strings.Cut(value, "/")
	if !qualified {
		namespace, name = "", namespace
	}
	if len(validation.IsDNS1123Subdomain(name)) > 0 || (qualified && len(validation.IsDNS1123Label(namespace)) > 0) {
		return "", "", fmt.Errorf("%s must be NAME or NAMESPACE/NAME, not %s", flag, prose.Quote(value))
	}
	return namespace, name, nil
}

const (
	outputJSON = "json"
	stdinName  = "standard input"
)

func addOutputFlag(cmd *kingpin.CmdClause) *string {
	return cmd.Flag("output", "Output format: text or json.").Short('o').Default("text").Enum("text", outputJSON)
}

// isStdin also accepts "", which is what kingpin makes of a lone dash.
func isStdin(path string) bool { return path == "-" || path == "" }

// open opens a file that the user named, and returns the name to use in messages.
func (env environment) open(path string) (io.ReadCloser, string, error) {
	if isStdin(path) {
		return io.NopCloser(env.stdin), stdinName, nil
	}
	file, err := os.Open(path)
	return file, path, err
}

// interruptibly is for work that cannot be cancelled, such as a read of standard input.
// When ctx ends the work is left running, since the program is about to exit.
func interruptibly[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		if ctx.Err() == nil {
			return result, err
		}
	case <-ctx.Done():
	}
	return none, errInterrupted
}

var errInterrupted = exitError{exitInterrupted, errors.New("interrupted")}
