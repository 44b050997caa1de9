// In a listing with `FOR A(I)=...`, only the run can tell which loop a NEXT belongs to.
import { POCKET_BUILTINS } from "@ungoto/syntax/dialects";
import { ALPHABET, type Counter, type Formula, type StatementOf } from "@ungoto/syntax/parse";
import { call } from "../build.ts";
import type { Context } from "../context.ts";
import { hold, lowerFormula, lowerReference } from "../formulas/formulas.ts";
import { applyArithmetic } from "../formulas/operators.ts";
import { asNumber } from "../formulas/values.ts";
import { numberLiteral, type Expression, type Target } from "../ir/expression.ts";
import { counterOf } from "../statements/loops.ts";
import { ONWARD } from "../step-builder.ts";
import { entriesOf, type Entry } from "../survey/layout.ts";
import type { Value } from "../value.ts";

const { beginLoop, stepOf, loopToRepeat } = POCKET_BUILTINS;

export function lowerCellFor(context: Context, statement: StatementOf<"for">): void {
  const lower = (formula: Formula): Expression => asNumber(context, lowerFormula(context, formula));
  const { target, cell } = locateCounter(context, statement.variable);
  context.steps.assign(target, lower(statement.from));
  const loops: Entry[] = entriesOf(context.layout, "for");
  const id = numberLiteral(loops.indexOf(context.entry) + 1);
  const step = statement.step ? lower(statement.step) : numberLiteral(1);
  context.steps.perform(beginLoop, id, cell, lower(statement.limit), step);
}

export function lowerCellNext(context: Context, { variables }: StatementOf<"next">): void {
  const { steps } = context;
  const { target, cell } = locateCounter(context, variables[0]);
  const single = (expression: Expression): Value => ({ type: "single", expression });
  const sum = applyArithmetic(context, "+", single(target), single(call(stepOf, cell)));
  steps.assign(target, asNumber(context, sum));
  const loops = entriesOf(context.layout, "for");
  const cases = loops.map((_, index) => index + 1);
  const bodies = loops.map(({ following }) => following);
  steps.add({ kind: "select", value: call(loopToRepeat, target), cases }, [...bodies, ONWARD]);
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
