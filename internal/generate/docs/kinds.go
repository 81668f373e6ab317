package main

import (
	"io/fs"
	"regexp"

	"sigs.k8s.io/yaml"

	"github.com/headway/headway/definitions"
	"github.com/headway/headway/internal/system"
)

type kindRow struct {
	*system.System
	// File, Source and Run are set for a bundled definition.
	File, Source string
	Run          bool
}

var provenance = regexp.MustCompile(`^# Written from (.*)(, and run against it|\. Not run against)`)

func kindRows(systems []*system.System) ([]kindRow, error) {
	bundled := map[string]kindRow{}
	files, err := fs.Glob(definitions.Files, "*.yaml")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		data, err := definitions.Files.ReadFile(file)
		if err != nil {
			return nil, err
		}
		var names struct{ Kind, Operator string }
		if err := yaml.Unmarshal(data, &names); err != nil {
			return nil, err
		}
		match := provenance.FindSubmatch(data)
		bundled[names.Operator+names.Kind] = kindRow{File: file, Source: string(match[1]), Run: match[2][0] == ','}
	}
	rows := make([]kindRow, len(systems))
	for i, sys := range systems {
		rows[i] = bundled[sys.Name+sys.Primary.Kind]
		rows[i].System = sys
	}
	return rows, nil
}
