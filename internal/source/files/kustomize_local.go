package files

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/yaml"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/prose"
)

var (
	// A generator's file may be written KEY=PATH.
	download = regexp.MustCompile(`(?i)^([^=\n]*=)?https?:`)
	// repository has the forms of address that kustomize clones.
	repository = regexp.MustCompile(`(?i)^(git::|(ssh|https?|file)://|[a-z][a-z0-9-]*@|github\.com[/:])`)
)

func notLocal(cause string) error {
	return fmt.Errorf("%s, and Headway builds from local files alone; pipe `kustomize build` to -f - instead", cause)
}

// references has every field by which a kustomization, one of its entries, or the settings of a built-in plugin name a file.
type references struct {
	APIVersion, Kind string

	Resources, Bases, Components, Generators, Transformers, Validators []string

	Path, Env, TargetFilePath                                       string
	Paths, Files, Envs, Crds, Configurations, PatchesStrategicMerge []string

	OpenAPI                                                                     *references
	Patches, PatchesJSON6902, Replacements, ConfigMapGenerator, SecretGenerator []references

	HelmCharts, HelmChartInflationGenerator []struct{}
}

// parseKustomization reads it as kustomize does, and leaves its mistakes for kustomize to report.
func parseKustomization(text []byte) (r references) {
	if data, err := yaml.YAMLToJSON(text); err == nil {
		_ = json.Unmarshal(data, &r)
	}
	return r
}

// check refuses what is not local. It also tries the manifests, since kustomize's errors name no line, and can quote a secret.
func (l *localFiles) check(r references, folder string) error {
	if err := r.checkLocal(); err != nil {
		return err
	}
	for _, name := range r.Resources {
		if err := checkManifests(filepath.Join(folder, name)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	for _, name := range slices.Concat(r.Generators, r.Transformers, r.Validators) {
		if err := l.checkPluginFolder(filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

// checkPluginFolder builds a kustomization of plugins' settings, whose patches may put any path into them.
func (l *localFiles) checkPluginFolder(folder string) error {
	above := append(slices.Clone(l.above), l.root)
	if !l.IsDir(folder) || slices.Contains(above, realPath(folder)) {
		return nil
	}
	settings, err := (&localFiles{FileSystem: l.FileSystem, above: above}).build(folder)
	if err != nil {
		return err
	}
	return checkPluginSettings(settings)
}

func (r references) checkLocal() error {
	if len(r.HelmCharts)+len(r.HelmChartInflationGenerator) > 0 || r.Kind == "HelmChartInflationGenerator" {
		return notLocal("it needs Helm")
	}
	plugins := slices.Concat(r.Generators, r.Transformers, r.Validators)
	folders := slices.Concat(r.Resources, r.Bases, r.Components, plugins)
	for i, name := range slices.Concat(folders, r.Paths, r.Files, r.Envs, r.Crds, r.Configurations, r.PatchesStrategicMerge, []string{r.Path, r.Env, r.TargetFilePath}) {
		if download.MatchString(name) || (i < len(folders) && repository.MatchString(name)) {
			address, _, _ := strings.Cut(name, "?")
			return notLocal("it needs " + prose.Outside(address) + " from the network")
		}
	}
	for _, inline := range plugins {
		if err := checkPluginSettings([]byte(inline)); err != nil {
			return err
		}
	}
	entries := slices.Concat(r.Patches, r.PatchesJSON6902, r.Replacements, r.ConfigMapGenerator, r.SecretGenerator)
	if r.OpenAPI != nil {
		entries = append(entries, *r.OpenAPI)
	}
	for _, entry := range entries {
		if err := entry.checkLocal(); err != nil {
			return err
		}
	}
	return nil
}

// checkPluginSettings takes any file. One that kustomize cannot parse configures nothing.
func checkPluginSettings(text []byte) error {
	if !bytes.Contains(text, []byte("builtin")) {
		return nil
	}
	documents, _ := (&kio.ByteReader{Reader: bytes.NewReader(text), OmitReaderAnnotations: true}).Read()
	for _, doc := range documents {
		if doc.GetApiVersion() == "builtin" {
			if err := parseKustomization([]byte(doc.MustString())).checkLocal(); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkManifests(name string) error {
	if info, err := os.Stat(name); err != nil || info.IsDir() {
		return errors.Unwrap(err)
	}
	file, err := os.Open(name)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer file.Close()
	for doc, err := range document.Split(file, maxDocumentBytes) {
		if err != nil {
			return fmt.Errorf("line %d: %w", doc.Line, err)
		}
	}
	return nil
}
