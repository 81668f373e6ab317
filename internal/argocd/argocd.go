// Package argocd writes the health scripts with which Argo CD shows Headway's verdicts.
package argocd

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

var (
	// verdictScript reads the annotation with a pattern, since Argo CD's Lua has no JSON parser.
	//go:embed verdict.lua
	verdictScript string
	//go:embed scaledobject.lua
	scaledObjectScript string
)

const header = `# A patch. Applied as a whole object, it would remove Argo CD's other settings.
#   kubectl -n argocd patch configmap argocd-cm --patch-file FILE
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
`

var canaries = schema.GroupKind{Group: "flagger.app", Kind: "Canary"}

// Patch writes the patch of argocd-cm that makes Argo CD take these kinds' health from the annotation.
func Patch(kinds []schema.GroupKind) string {
	data := map[string]string{}
	for _, kind := range kinds {
		key := kind.Group + "_" + kind.Kind
		data["health."+key] = block(verdictScript)
		// Without it a script has no string functions.
		data["useOpenLibs."+key] = `"true"`
		if kind == canaries {
			data["health.keda.sh_ScaledObject"] = block(scaledObjectScript)
		}
	}
	var text strings.Builder
	text.WriteString(header)
	for _, key := range slices.Sorted(maps.Keys(data)) {
		fmt.Fprintf(&text, "  resource.customizations.%s: %s\n", key, data[key])
	}
	return text.String()
}

func block(script string) string {
	return strings.ReplaceAll("|\n"+strings.TrimSpace(script), "\n", "\n    ")
}
