// Command dashboards writes Headway's Grafana dashboards into a folder.
//
// They use the classic JSON model, which Grafana's sidecar and file provisioning read in every release.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
)

func boards() []board {
	return []board{fleet(), kafka(), canaries(), wasmCloud(), workloads(), history()}
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: dashboards FOLDER")
	}
	for _, b := range boards() {
		text, err := b.json()
		if err == nil {
			err = os.WriteFile(filepath.Join(os.Args[1], b.uid+".json"), text, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", b.uid, err)
		}
	}
}

func (b board) json() ([]byte, error) {
	built, err := b.build()
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err = encoder.Encode(built)
	return text.Bytes(), err
}
