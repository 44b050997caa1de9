// In a listing with `FOR A(I)=...`, only the run can tell which loop a NEXT belongs to.
import { POCKET_BUILTINS } from "@ungoto/syntax/dialects";
import type { Counter, Formula, StatementOf } from "@ungoto/syntax/parse";
import { call } from "../build.ts";
import type { Context } from "../context.ts";
import { hold, lowerFormula, lowerReference } from "../formulas/formulas.ts";
import { applyArithmetic } from "../formulas/operators.ts";
import { asNumber, evaluate } from "../formulas/values.ts";
import { numberLiteral, type Expression, type Target } from "../ir/expression.ts";
import { ALPHABET } from "../names.ts";
import { counterOf } from "../statements/loops.ts";
import { ONWARD } from "../step-builder.ts";
import { entriesOf, type Layout } from "../survey/layout.ts";

const { beginLoop, stepOf, loopToRepeat } = POCKET_BUILTINS;

export function lowerCellFor(context: Context, statement: StatementOf<"for">): void {
  const lower = (formula: Formula): Expression => asNumber(context, lowerFormula(context, formula));
  const { target, cell } = locateCounter(context, statement.variable);
  context.steps.act({ kind: "assign", target, value: lower(statement.from) });
  const id = numberLiteral(loopsIn(context).indexOf(context.entry) + 1);
  const step = statement.step ? lower(statement.step) : numberLiteral(1);
  evaluate(context, call(beginLoop, id, cell, lower(statement.limit), step));
}

export function lowerCellNext(context: Context, { variables }: StatementOf<"next">): void {
  const { steps } = context;
  const { target, cell } = locateCounter(context, variables[0]);
  const [counter, step] = [target, call(stepOf, cell)].map((expression) => ({
    type: "single" as const,
    expression,
  }));
  const value = asNumber(context, applyArithmetic(context, "+", counter, step));
  steps.act({ kind: "assign", target, value });
  const loops = loopsIn(context);
  const cases = loops.map((_, index) => index + 1);
  const bodies = loops.map(({ following }) => following);
  steps.add({ kind: "select", value: call(loopToRepeat, target), cases }, [...bodies, ONWARD]);
}

function loopsIn({ layout }: Context): Layout["entries"] {
  return entriesOf(layout, "for");
}

/** The subscript is worked out once, as the cell that it picks may be one that it reads. */
function locateCounter(context: Context, name: Counter): { target: Target; cell: Expression } {
  const target = lowerReference(context, counterOf(name)).expression;
  if (target.kind === "variable") {
    return { target, cell: numberLiteral(ALPHABET.indexOf(name.stem) + 1) };
  }
  const cell = name.subscript ? hold(context, "cell", target.subscripts[0]) : target.subscripts[0];
  return { target: { ...target, subscripts: [cell] }, cell };
}
