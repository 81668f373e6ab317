package main

import (
	"io/fs"
	"regexp"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/headway/headway/definitions"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/system"
)

type kindRow struct {
	*system.System
	// Flag is the value of --kinds that turns the kind on, or "" if it is always on.
	Flag string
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
		bundled[names.Operator+names.Kind] = kindRow{Flag: "all", File: file, Source: string(match[1]), Run: match[2][0] == ','}
	}
	rows := make([]kindRow, len(systems))
	for i, sys := range systems {
		rows[i] = bundled[sys.Name+sys.Primary.Kind]
		isBuiltIn := slices.ContainsFunc(kinds.BuiltIn(), func(other *system.System) bool { return other.Kind() == sys.Kind() })
		if rows[i].System = sys; rows[i].File == "" && !isBuiltIn {
			rows[i].Flag = "workloads"
		}
	}
	return rows, nil
}
