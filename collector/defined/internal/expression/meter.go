package expression

import (
	"slices"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"cel.dev/cel-go/interpreter"
)

// CEL's own cost limit bounds neither time nor memory. It charges a call after the call has run, and
// charges next to nothing for values whose type is known only then, as all of an object's are. So Headway
// rewrites each checked expression with tolls, which charge for work before it is done.

// No user can write these names.
const tollFunction, meterVariable = "@toll", "@meter"

// meter is one object's budget.
type meter struct {
	spent int
	// operands holds the values that have passed the tolls of each call, by the call's first toll.
	operands map[*toll][]ref.Val
}

// spend reports whether the budget has lasted.
func (m *meter) spend(cost int) bool {
	m.spent = min(m.spent+cost, MaxCost+1)
	return m.spent <= MaxCost
}

// toll stands around one operand of a call. That of the last operand charges the call's price.
type toll struct {
	first    *toll
	position int
	// literals has a place for each operand, and the values of those that need no toll.
	literals []ref.Val
	// price is nil for all but the last toll.
	price price
	// flatten is for the operands of +. CEL joins lists without copying, and a long chain of those is slow to read.
	flatten bool
}

// plan is the decorator that gives the tolls their code.
func (t tolls) plan(step interpreter.InterpretableV2) (interpreter.InterpretableV2, error) {
	if call, ok := step.(interpreter.InterpretableCall); ok && call.Function() == tollFunction {
		return &tollStep{InterpretableV2: call.Args()[0], toll: t[call.ID()]}, nil
	}
	return step, nil
}

type tollStep struct {
	interpreter.InterpretableV2
	*toll
}

// Eval implements interpreter.Interpretable.
func (s *tollStep) Eval(variables interpreter.Activation) ref.Val {
	return interpreter.EvalActivation(variables, s.Exec)
}

// Exec implements interpreter.InterpretableV2.
func (s *tollStep) Exec(frame *interpreter.ExecutionFrame) ref.Val {
	value := s.InterpretableV2.Exec(frame)
	found, _ := frame.ResolveName(meterVariable)
	m := found.(*meter)
	operands := m.operands[s.first]
	if operands == nil {
		if operands = slices.Clone(s.literals); m.operands == nil {
			m.operands = map[*toll][]ref.Val{}
		}
		m.operands[s.first] = operands
	}
	if operands[s.position] = value; s.price != nil && !m.spend(s.price(operands)) {
		// This is how CEL's own limit ends a run. An error would be a value, which || and the loops can pass over.
		panic(interpreter.EvalCancelledError{Cause: interpreter.CostLimitExceeded})
	}
	if list, isList := value.(traits.Lister); isList && s.flatten {
		return flattened(list)
	}
	return value
}

func flattened(list traits.Lister) ref.Val {
	items := make([]ref.Val, lengthOf(list))
	for i := range items {
		items[i] = list.Get(types.Int(i))
	}
	return types.NewRefValList(types.DefaultTypeAdapter, items)
}
