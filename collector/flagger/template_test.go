package flagger

import (
	"encoding/json"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

// Each $ stands where Flagger appends its suffix.
const podTemplate = `
metadata:
  labels: {app: web$, team: shop}
  annotations: {scrape: "true"}
spec:
  nodeSelector: {pool: web}
  initContainers:
  - {name: migrate, image: shop/migrate:1, envFrom: [{secretRef: {name: db-primary$}}, {configMapRef: {name: flags$}}]}
  containers:
  - name: app
    image: shop/web:1
    env:
    - {name: DB, value: db}
    - {name: TOKEN, valueFrom: {secretKeyRef: {name: token$, key: k}}}
    - {name: MODE, valueFrom: {configMapKeyRef: {name: flags$, key: k}}}
  volumes:
  - {name: a, configMap: {name: flags$}}
  - {name: b, secret: {secretName: token$}}
  - {name: c, projected: {sources: [{configMap: {name: flags$}}, {secret: {name: token$}}]}}
  topologySpreadConstraints: [{labelSelector: {matchLabels: {app: web$}}}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, values: [web$]}]}}]
      preferredDuringSchedulingIgnoredDuringExecution: [{podAffinityTerm: {labelSelector: {matchLabels: {app: web$}}}}]
`

func digestWith(t *testing.T, edits ...string) digest {
	t.Helper()
	var template corev1.PodTemplateSpec
	text := strings.ReplaceAll(strings.NewReplacer(edits...).Replace(podTemplate), "$", "")
	if err := yaml.UnmarshalStrict([]byte(text), &template); err != nil {
		t.Fatal(err)
	}
	return digestOf(&template)
}

func TestDigestTellsAnEditFromFlaggersCopy(t *testing.T) {
	original := digestWith(t)
	for name, c := range map[string]struct {
		edits            []string
		same, sameImages bool
	}{
		"Flagger's copy":      {[]string{"$", "-primary", "scrape:", "flagger-id: 6f1c, scrape:"}, true, true},
		"a DaemonSet at rest": {[]string{"pool:", `flagger.app/scale-to-zero: "true", pool:`}, true, true},
		"a label of Flux's":   {[]string{"team:", "kustomize.toolkit.fluxcd.io/name: shop, team:"}, true, true},
		"a new tag":           {[]string{"web:1", "web:2"}, false, false},
		"a new init image":    {[]string{"migrate:1", "migrate:2"}, false, false},
		"a new annotation":    {[]string{"scrape:", "restartedAt: now, scrape:"}, false, true},
		"a value's suffix":    {[]string{"value: db", "value: db-primary"}, false, true},
		"a mirror and a pin":  {[]string{"shop/web:1", "mirror.example:5000/shop/web:1@sha256:ab12"}, false, true},
		"a sidecar":           {[]string{"  containers:\n", "  containers:\n  - {name: proxy, image: proxy:7}\n"}, false, true},
	} {
		edited := digestWith(t, c.edits...)
		if same, sameImages := edited == original, original.imagesIn(edited); same != c.same || sameImages != c.sameImages {
			t.Errorf("%s: same digest %t and same images %t, want %t and %t", name, same, sameImages, c.same, c.sameImages)
		}
	}
}

func TestDigestSurvivesARecording(t *testing.T) {
	for _, digest := range []digest{digestWith(t), ""} {
		recorded, err := json.Marshal(recordedTemplate(digest))
		var template corev1.PodTemplateSpec
		if err != nil || json.Unmarshal(recorded, &template) != nil || digestOf(&template) != digest {
			t.Errorf("%q was recorded as %s, %v", digest, recorded, err)
		}
	}
}
