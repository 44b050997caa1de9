// In a listing with `FOR A(I)=...`, only the run can tell which loop a NEXT belongs to.
import { POCKET_BUILTINS } from "@ungoto/syntax/dialects/pocket";
import type { Counter, Formula, StatementOf } from "@ungoto/syntax/parse/tree";
import { numberLiteral, type Expression, type Target } from "../ir/expression.ts";
import type { Context } from "../context.ts";
import { hold, lowerFormula, lowerReference } from "../formulas.ts";
import type { Layout } from "../layout.ts";
import { applyArithmetic } from "../operators.ts";
import { asNumber, call, evaluate } from "../values.ts";
import { LETTERS } from "./cells.ts";

const { beginLoop, stepOf, loopToRepeat } = POCKET_BUILTINS;

export function hasCellLoops({ entries }: Layout): boolean {
  return entries.some(({ statement }) =>
    statement.kind === "for"
      ? statement.variable.subscript
      : statement.kind === "next" && statement.variables[0]?.subscript,
  );
}

export function lowerCellFor(context: Context, statement: StatementOf<"for">): void {
  const lower = (formula: Formula): Expression => asNumber(context, lowerFormula(context, formula));
  const { target, cell } = counterOf(context, statement.variable);
  context.steps.act({ kind: "assign", target, value: lower(statement.from) });
  const id = numberLiteral(loopsIn(context).indexOf(context.entry) + 1);
  const step = statement.step ? lower(statement.step) : numberLiteral(1);
  evaluate(context, call(beginLoop, id, cell, lower(statement.limit), step));
}

export function lowerCellNext(context: Context, { variables }: StatementOf<"next">): void {
  const { steps } = context;
  const { target, cell } = counterOf(context, variables[0]);
  const [counter, step] = [target, call(stepOf, cell)].map((expression) => ({
    type: "single" as const,
    expression,
  }));
  const value = asNumber(context, applyArithmetic(context, "+", counter, step));
  steps.act({ kind: "assign", target, value });
  const loops = loopsIn(context);
  const cases = loops.map((_, index) => index + 1);
  const bodies = loops.map(({ following }) => steps.statement(following));
  steps.add({ kind: "select", value: call(loopToRepeat, target), cases }, [
    ...bodies,
    steps.onward(),
  ]);
}

function loopsIn({ layout }: Context): Layout["entries"] {
  return layout.entries.filter(({ statement }) => statement.kind === "for");
}

/** The subscript is worked out once, as the cell that it picks may be one that it reads. */
function counterOf(context: Context, name: Counter): { target: Target; cell: Expression } {
  const subscripts = name.subscript && [name.subscript];
  const target = lowerReference(context, {
    ...name,
    kind: "reference",
    name,
    subscripts,
  }).expression;
  if (target.kind === "variable") {
    return { target, cell: numberLiteral(LETTERS.indexOf(name.stem) + 1) };
  }
  const cell = subscripts ? hold(context, "cell", target.subscripts[0]) : target.subscripts[0];
  return { target: { ...target, subscripts: [cell] }, cell };
}
