package defined

import (
	"strings"

	"github.com/headway/headway/collector/defined/internal/expression"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

type changeProgram struct{ from, to, at, helm *expr }

func (c *compiler) change(d changeDefinition) changeProgram {
	return changeProgram{
		from: c.expr("from", d.From, expression.Texts), to: c.expr("to", d.To, expression.Texts),
		at: c.expr("at", d.At, expression.Time), helm: c.expr("helm", d.Helm, expression.Texts),
	}
}

// change gives nil if an expression fails, since no verdict rests on it.
func (r *reader) change(k *kind, p changeProgram) *health.Change {
	if p.to == nil {
		return nil
	}
	change := health.Change{
		From: prose.List(r.names(p.from)), To: prose.List(r.names(p.to)),
		At: evaluate(r, p.at, r.evaluation.Time).UTC(), Helm: strings.Join(r.names(p.helm), ", "),
	}
	if r.takeFailure(k) != "" || change.To == "" {
		return nil
	}
	return &change
}

// lastChange takes a change that the definition does not date for an edit of the spec.
func (o *object) lastChange() health.Change {
	switch {
	case o.change == nil:
		return health.Change{}
	case o.kind.Change.At.given():
		return *o.change
	default:
		return o.Metadata.ChangeOfSpec(o.change.From, o.change.To)
	}
}
