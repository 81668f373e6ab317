package expression

import (
	"slices"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types/ref"
)

// tolls holds an expression's tolls by the ID of their node.
type tolls map[int64]*toll

type tollPlacer struct {
	ast.ExprFactory
	tolls  tolls
	nextID int64
}

// placeTolls rewrites the expression, and returns the cost of what has no toll.
func placeTolls(checked *ast.AST) (tolls, int) {
	p := &tollPlacer{ExprFactory: ast.NewExprFactory(), tolls: tolls{}, nextID: ast.MaxID(checked)}
	return p.tolls, p.visit(checked.Expr(), 0)
}

// visit returns the cost of evaluating e once, inside that many loops.
func (p *tollPlacer) visit(e ast.Expr, loops int) int {
	cost := nodePrice
	switch e.Kind() {
	case ast.IdentKind:
		// A name is looked for in each loop around it.
		cost += loops / 2
	case ast.SelectKind:
		cost += p.visit(e.AsSelect().Operand(), loops)
	case ast.CallKind:
		cost += p.visitCall(e.AsCall(), loops)
	case ast.ListKind:
		cost += p.visitParts(e.AsList().Elements(), loops, sizePrice)
	case ast.MapKind:
		for _, entry := range e.AsMap().Entries() {
			cost += p.visitParts([]ast.Expr{entry.AsMapEntry().Key(), entry.AsMapEntry().Value()}, loops, sizePrice)
		}
	case ast.StructKind:
		for _, field := range e.AsStruct().Fields() {
			cost += p.visitParts([]ast.Expr{field.AsStructField().Value()}, loops, encodingPrice)
		}
	case ast.ComprehensionKind:
		loop := e.AsComprehension()
		cost += p.visit(loop.IterRange(), loops) + p.visit(loop.AccuInit(), loops) + p.visit(loop.Result(), loops+1)
		round := p.visit(loop.LoopCondition(), loops+1) + p.visit(loop.LoopStep(), loops+1)
		p.place(loop.IterRange(), loopPrice)
		p.place(loop.LoopCondition(), func([]ref.Val) int { return round })
	default:
	}
	return cost
}

// visitParts charges for all that a new list or mapping holds. Otherwise [a, a] would double a value for nothing.
func (p *tollPlacer) visitParts(parts []ast.Expr, loops int, each price) (cost int) {
	for _, part := range parts {
		if cost += p.visit(part, loops); part.Kind() == ast.LiteralKind {
			cost += each([]ref.Val{part.AsLiteral()})
		} else {
			p.place(part, each)
		}
	}
	return cost
}

func (p *tollPlacer) visitCall(call ast.CallExpr, loops int) (cost int) {
	operands := call.Args()
	if call.IsMemberFunction() {
		operands = slices.Concat([]ast.Expr{call.Target()}, operands)
	}
	literals := make([]ref.Val, len(operands))
	for i, operand := range operands {
		if cost += p.visit(operand, loops); operand.Kind() == ast.LiteralKind {
			literals[i] = operand.AsLiteral()
		}
	}
	name := call.FunctionName()
	callPrice := priceOf(name, literals)
	switch {
	case callPrice == nil:
	// The macros append to their result in place, which CEL does only if it finds this very form.
	case name == operators.Add && operands[0].Kind() == ast.IdentKind && operands[0].AsIdent()[0] == '@':
	case name == operators.Index || name == operators.OptIndex:
		if literals[1] == nil {
			p.place(operands[1], callPrice)
		}
	case !slices.Contains(literals, nil):
		cost += min(callPrice(literals), MaxCost+1)
	default:
		var first, last *toll
		for i, operand := range operands {
			if literals[i] == nil {
				if last = p.place(operand, nil); first == nil {
					first = last
				}
				*last = toll{first: first, position: i, literals: literals, flatten: name == operators.Add}
			}
		}
		last.price = callPrice
	}
	return cost
}

// place puts a toll around e, in place. The copy of e keeps the ID, under which the checker filed its type and overloads.
func (p *tollPlacer) place(e ast.Expr, charge price) *toll {
	inner := p.NewUnspecifiedExpr(e.ID())
	inner.SetKindCase(e)
	p.nextID++
	e.SetKindCase(p.NewUnspecifiedExpr(0))
	e.RenumberIDs(func(int64) int64 { return p.nextID })
	e.SetKindCase(p.NewCall(p.nextID, tollFunction, inner))
	p.tolls[p.nextID] = &toll{price: charge, literals: make([]ref.Val, 1)}
	p.tolls[p.nextID].first = p.tolls[p.nextID]
	return p.tolls[p.nextID]
}
