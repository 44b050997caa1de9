import {
  actionOf,
  callFlowOf,
  constantOf,
  mapDeep,
  mapTargets,
  numberLiteral,
  rewriteAction,
  type Expression,
  type ExpressionOf,
  type Variable,
} from "@ungoto/lower/ir";
import { endsOf } from "../prove/subscripts.ts";
import { rewriteReads } from "./rename.ts";
import type { DataState } from "./webs.ts";

type NewArray = ExpressionOf<"newArray">;

/** A table of rows is written out in full, unless that takes more blanks than this. */
const MOST_PADDING = 60;

/**
 * An array that needs no checks is JavaScript's own.
 *
 *     w = numberArray(8, 8); w.set(r, s, 1);    =>    w = zeros(9, 9); w[r][s] = 1;
 */
export function makePlainArrays({ program, webs }: DataState): void {
  const highest = new Map(program.highestSubscripts);
  for (const { operation } of highest.size > 0 ? callFlowOf(program).steps : []) {
    const action = actionOf(operation);
    if (action?.kind === "dim") highest.delete(action.array);
    if (action?.kind !== "assign" || action.target.kind !== "variable") continue;
    const reach = highest.get(action.target.variable);
    if (reach && !isRoomy(action.value, reach)) highest.delete(action.target.variable);
  }
  const plain = new Map<Variable, Variable>();
  for (const [array, { length }] of highest) {
    if (!array.isCell && (array.type === "number" || array.type === "string"))
      plain.set(array, { ...array, plainRank: length });
  }
  if (plain.size === 0) return;

  const indexed = <Part extends Expression>(part: Part): Part => {
    const array = part.kind === "element" && plain.get(part.array);
    return array ? { ...part, array, safe: true } : part;
  };
  rewriteReads(program.steps, indexed);
  for (const definition of program.functions.flatMap(({ definitions }) => definitions))
    definition.body = mapDeep(definition.body, indexed);
  for (const step of program.steps) {
    rewriteAction(step, (action) => {
      if (action.kind !== "assign" || action.target.kind !== "variable")
        return mapTargets(action, indexed);
      const { target, value } = action;
      const variable = plain.get(target.variable);
      if (!variable || value.kind !== "newArray") return action;
      const made = madePlain(value, highest.get(target.variable) as number[]);
      return { ...action, target: { ...target, variable }, value: made };
    });
  }
  for (const web of webs) web.variable = plain.get(web.variable) ?? web.variable;
  program.variables = program.variables.map((variable) => plain.get(variable) ?? variable);
}

/** A size that is worked out was proved with the subscripts; a table or power-on may be new since. */
function isRoomy(made: Expression, reach: number[]): boolean {
  if (made.kind !== "newArray" || made.bounds.length !== reach.length) return false;
  if (reach.includes(Infinity))
    return !made.contents && made.bounds.some((bound) => constantOf(bound) === undefined);
  if (made.bounds.some((bound, at) => (constantOf(bound) ?? Infinity) < reach[at])) return false;
  if (!made.contents || reach.length === 1) return true;
  const { bounds, contents = [] } = madePlain(made, reach);
  return countOf(bounds) - contents.length <= MOST_PADDING;
}

function countOf(bounds: Expression[]): number {
  return bounds.reduce((count, bound) => count * ((constantOf(bound) ?? NaN) + 1), 1);
}

/** A table ends with the last row that is filled or used. */
function madePlain(made: NewArray, reach: number[]): NewArray {
  if (reach.includes(Infinity)) return { ...made, plain: "checked" };
  const bounds = made.bounds.map((bound) => endsOf(bound)[1]);
  if (made.contents) {
    const filled = Math.ceil(made.contents.length / countOf(bounds.slice(1))) - 1;
    bounds[0] = numberLiteral(Math.max(filled, reach[0]));
  }
  return { ...made, bounds, plain: "proved" };
}
