// Command rules prints rules/headway.yaml, from the chart's template that it is given. `make generate` runs it.
package main

import (
	"fmt"
	"io"
	"os"
	"text/template"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: rules TEMPLATE")
		os.Exit(2)
	}
	if err := render(os.Stdout, os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func render(w io.Writer, path string) error {
	source, err := template.ParseFiles(path)
	if err != nil {
		return err
	}
	var extraReplicaLabels []string
	return source.ExecuteTemplate(w, "headway.ruleFile", extraReplicaLabels)
}
