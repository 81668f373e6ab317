package main

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var rowField = regexp.MustCompile(`\$\{__data\.fields\.(\w+)`)

// Grafana ignores an override, and empties a link's field, that names no column.
func TestTablesNameOnlyTheirOwnColumns(t *testing.T) {
	eachFile(t, func(t *testing.T, f file, _ []byte) {
		for _, p := range f.Panels {
			if p.Type != "table" {
				continue
			}
			organized := p.Transformations[len(p.Transformations)-1].Options
			columns := slices.AppendSeq(slices.Collect(maps.Keys(organized.Index)), maps.Values(organized.Rename))
			if merges := p.Transformations[0].ID == "merge"; merges != (len(p.Targets) > 1) {
				t.Errorf("%s has %d queries, and its transformations are %+v", p.Title, len(p.Targets), p.Transformations)
			}
			for _, override := range p.FieldConfig.Overrides {
				named := []string{override.Matcher.Options}
				for _, property := range override.Properties {
					for _, field := range rowField.FindAllSubmatch(property.Value, -1) {
						named = append(named, string(field[1]))
					}
				}
				for _, name := range named {
					if !slices.Contains(columns, name) {
						t.Errorf("%s has no column %q among %q", p.Title, name, columns)
					}
				}
			}
		}
	})
}

func TestANameLeadsToTheRowsOwnObject(t *testing.T) {
	eachFile(t, func(t *testing.T, f file, _ []byte) {
		linked := 0
		for _, p := range f.Panels {
			for _, override := range p.FieldConfig.Overrides {
				if override.Matcher.Options != "name" {
					continue
				}
				linked++
				var links []dataLink
				if err := json.Unmarshal(override.Properties[0].Value, &links); err != nil {
					t.Fatal(err)
				}
				for _, label := range []string{"cluster", "kind", "namespace"} {
					if url := links[0].URL; !strings.Contains(url, "&var-"+label+"=${__data.fields."+label+":") || strings.Contains(url, "${"+label) {
						t.Errorf("%s: %s does not take the %s from the row alone", p.Title, url, label)
					}
				}
			}
		}
		if linked == 0 {
			t.Error("no name is a link")
		}
	})
}
