package flagger

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// operatorSelector is the label that Flagger's chart gives its pods.
const operatorSelector = "app.kubernetes.io/name=flagger"

func (p *pass) raise(finding health.Finding, culprits ...findings.Culprit) {
	p.Raise(findings.Blame(finding, culprits...))
}

func (p *pass) kubectl(words ...string) string {
	return prose.Kubectl(p.object.Metadata.Namespace, words...)
}

// resource names one side for kubectl: "deployment/web".
func (p *pass) resource(d *side) string { return strings.ToLower(p.targetKind()) + "/" + d.name }

func (p *pass) targetKind() string {
	if p.kind != nil {
		return p.kind.Kind
	}
	return health.Word(p.object.Spec.TargetRef.Kind)
}

func (p *pass) blame(d *side) findings.Culprit {
	culprit := findings.Culprit{Name: d.name, Detail: p.targetKind() + " " + d.name}
	switch {
	case p.kind == nil:
	case d.missing:
		culprit.Commands = []string{p.kubectl("get", p.kind.Plural)}
	case d.blocks():
		// kubectl describes every pod whose name begins so.
		culprit.Commands = []string{p.kubectl("describe", p.resource(d)), p.kubectl("describe", "pods", d.name+"-")}
	default:
		culprit.Commands = []string{p.kubectl("describe", p.resource(d))}
	}
	return culprit
}

// blameRef blames the scaler that autoscalerRef names or, with primarySuffix, Flagger's copy. Neither need exist.
func (p *pass) blameRef(suffix string) findings.Culprit {
	return autoscaler.Culprit(p.object.Metadata.Namespace, p.ref.Kind, p.ref.Name+suffix)
}

func blameHooks(hookType string, names []string) []findings.Culprit {
	culprits := make([]findings.Culprit, len(names))
	for i, name := range names {
		culprits[i] = findings.Culprit{Name: name, Detail: hookType + " webhook " + name}
	}
	return culprits
}

// addCommands adds the two places in which Flagger says what it does. Its log names a Canary NAME.NAMESPACE.
func (p *pass) addCommands() {
	meta := &p.object.Metadata
	for i := range p.Findings {
		if f := &p.Findings[i]; f.Reason.Class != health.ClassHazard || f.Reason == slowRun || f.Reason == scalerMissing {
			f.Commands = append(f.Commands,
				p.kubectl("events", "--for", "canary/"+meta.Name), findings.OperatorLog(operatorSelector, meta.Name+"."+meta.Namespace))
		}
	}
}

// startRunFix is the way to start a run without a new image.
func (p *pass) startRunFix() string {
	return "`" + p.kubectl("rollout", "restart", p.resource(&p.target)) + "`"
}

// refFix ends a fix with the autoscalerRef that gives the primary those bounds.
func refFix(advice, kind, name string, low, high int) string {
	apiVersion := "autoscaling/v2"
	if kind == autoscaler.KindScaledObject {
		apiVersion = "keda.sh/v1alpha1"
	}
	return advice + fmt.Sprintf(`
spec:
  autoscalerRef:
    apiVersion: %s
    kind: %s
    name: %s
    primaryScalerReplicas:
      minReplicas: %d
      maxReplicas: %d`, apiVersion, kind, name, max(low, 1), max(low, high, 1))
}

// adoptScalerFix is for a Canary without autoscalerRef that has an autoscaler on at least one side.
func (p *pass) adoptScalerFix() string {
	own, primary := p.target.scaler(), p.primary.scaler()
	source := cmp.Or(own, primary)
	name, low, high := source.Name, p.primary.size(), source.Max
	advice := "Name " + source.String() + " in the Canary's autoscalerRef"
	if own == nil {
		name = p.target.name
		advice = fmt.Sprintf("Give %s an autoscaler with a minimum of 1, name it in the Canary's autoscalerRef", p.target.name)
	}
	if primary != nil {
		low, high = primary.Min, primary.Max
	}
	advice += fmt.Sprintf(", with primaryScalerReplicas %d..%d", max(low, 1), max(low, high, 1))
	if primary != nil {
		advice += ", and delete " + primary.String()
	}
	return refFix(advice+".", source.Kind, name, low, high)
}
