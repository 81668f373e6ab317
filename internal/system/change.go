package system

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

const (
	changeCauseAnnotation = "kubernetes.io/change-cause"
	helmReleaseAnnotation = "meta.helm.sh/release-name"
	helmChartLabel        = "helm.sh/chart"
	// Helm keeps its revision in a Secret, which Headway never reads. A chart can put it here.
	helmRevisionKey = "helm.sh/revision"

	maxChangeRunes = 256
)

// isOfChange is true of the labels and annotations that Complete reads.
func isOfChange(key string) bool {
	return key == changeCauseAnnotation || key == helmReleaseAnnotation || key == helmChartLabel || key == helmRevisionKey
}

// Complete adds what the metadata says to a change that was made by editing the object.
func (m *Meta) Complete(change health.Change) health.Change {
	change.At, change.Manager = cmp.Or(change.At, m.Edited.Time()), m.Edited.Manager()
	var helm []string
	for _, part := range [][2]string{
		{"release", m.Annotations[helmReleaseAnnotation]},
		{"revision", cmp.Or(m.Annotations[helmRevisionKey], m.Labels[helmRevisionKey])},
		{"chart", m.Labels[helmChartLabel]},
	} {
		if part[1] != "" {
			helm = append(helm, part[0]+" "+part[1])
		}
	}
	change.Helm, change.Note = cmp.Or(change.Helm, strings.Join(helm, ", ")), m.Annotations[changeCauseAnnotation]
	return change
}

// ChangeOfSpec is for an object whose spec names an image or a version, and whose status may still have the last one.
func (m *Meta) ChangeOfSpec(running, wanted string) health.Change {
	if wanted == "" {
		return health.Change{}
	}
	change := health.Change{To: wanted}
	if running != wanted {
		change.From = running
	}
	if m.Generation > 0 {
		change.Revision = strconv.FormatInt(m.Generation, 10)
	}
	return m.Complete(change)
}

// Version is an image or a version in an object. One that cannot be read is empty, and spoils nothing else.
type Version string

// UnmarshalJSON implements json.Unmarshaler.
func (v *Version) UnmarshalJSON(data []byte) error {
	var text string
	_ = json.Unmarshal(data, &text)
	*v = Version(intern(keptOfChange(text)))
	return nil
}

// keptOfChange bounds the free text that describes a change.
func keptOfChange(value string) string { return prose.Shorten(prose.Outside(value), maxChangeRunes) }
