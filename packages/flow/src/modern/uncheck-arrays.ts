import { append, reach } from "@ungoto/base";
import {
  actionOf,
  assigning,
  constantOf,
  evaluatedBy,
  partsOf,
  rewriteAction,
  targetsOf,
  variableOf,
  zeroOf,
  type Action,
  type Expression,
  type Machine,
  type Program,
  type Variable,
} from "@ungoto/lower/ir";
import { endsOf } from "../prove/subscripts.ts";
import { hasHandler, madeWhole, rewriteUnwatched } from "./unwatched.ts";

/** An array with no DIM has 11 places in each dimension, which beyond this is too many to make. */
const HIGHEST_RANK = 4;

/**
 * Makes JavaScript's own of every array that can be one, whatever is known of its subscripts.
 *
 *     w.dim(h, v); w.set(r, s / 2, 1);    =>    w = zeros(h + 1, v + 1); w[r][Math.floor(s / 2)] = 1;
 */
export function uncheckArrays(program: Program): void {
  const { machine } = program;
  if (machine.cellsAreMixed) return;
  const plain = new Map<Variable, Variable>();
  for (const [array, plainRank] of ranksOf(program)) plain.set(array, { ...array, plainRank });
  if (plain.size === 0) return;

  for (const step of program.steps)
    rewriteAction(step, (action) => asAssignment(action, plain, machine));
  rewriteUnwatched(program, (part) => {
    if (part.kind !== "variable" && part.kind !== "element") return part;
    const array = plain.get(variableOf(part));
    if (!array) return part;
    if (part.kind === "variable") return { ...part, variable: array };
    const subscripts = part.subscripts.map((one) => madeWhole(one, machine));
    return { ...part, array, subscripts, safe: true };
  });
  program.variables = program.variables.map((variable) => plain.get(variable) ?? variable);
}

/** What an action does to a whole array: gives it these bounds, or none, or makes it another array. */
function remakingBy(action: Action): { array: Variable; as: Expression[] | Variable } | undefined {
  if (action.kind === "dim") return { array: action.array, as: action.bounds };
  if (action.kind === "assign" && action.target.kind === "variable") {
    const { variable: array } = action.target;
    const { value } = action;
    if (!array.isArray) return undefined;
    if (value.kind === "variable") return { array, as: value.variable };
    return value.kind === "newArray" && !value.contents ? { array, as: value.bounds } : undefined;
  }
  if (action.kind !== "evaluate" || action.expression.kind !== "builtin") return undefined;
  const [named, ...bounds] = action.expression.args;
  const isRemade = action.expression.builtin.meaning === "remake" && named.kind === "variable";
  return isRemade ? { array: named.variable, as: bounds } : undefined;
}

/** DIM, REDIM and ERASE each give a plain array a new value. */
function asAssignment(action: Action, plain: Map<Variable, Variable>, machine: Machine): Action {
  const remaking = remakingBy(action);
  const array = remaking && plain.get(remaking.array);
  if (!array || !Array.isArray(remaking.as)) return action;
  // `zeros` drops a fraction itself.
  const bounds = remaking.as
    .map((bound) => endsOf(bound)[1])
    .map((upper) => (machine.toWhole === "floor" ? upper : madeWhole(upper, machine)));
  const value: Expression =
    bounds.length > 0
      ? { kind: "newArray", type: array.type, bounds, plain: "proved" }
      : zeroOf(array);
  return action.kind === "assign" ? { ...action, value } : assigning(array, value);
}

/** How many subscripts each array has, of those that need nothing from the runtime. */
function ranksOf(program: Program): Map<Variable, number> {
  const ranks = new Map<Variable, number[]>();
  const aliases = new Map<Variable, Variable[]>();
  const refused = new Set<Variable>();
  const note = (parts: Expression[], isWatched: boolean): void => {
    for (const part of parts) {
      if (part.kind === "element") append(ranks, part.array, part.subscripts.length);
      if (part.kind === "variable" || (part.kind === "element" && isWatched))
        refused.add(variableOf(part));
    }
  };
  for (const { operation } of program.steps) {
    const action = actionOf(operation);
    const isWatched = operation.kind === "attempt";
    const remaking = action && remakingBy(action);
    if (!remaking) {
      note(partsOf(evaluatedBy(operation), action ? targetsOf(action) : []), isWatched);
      continue;
    }
    const { array, as } = remaking;
    if (isWatched) refused.add(array);
    if (!Array.isArray(as)) {
      append(aliases, array, as);
      append(aliases, as, array);
      continue;
    }
    note(partsOf(as), isWatched);
    if (as.length > 0) append(ranks, array, as.length);
    if (as.some(mayStartBelowZero)) refused.add(array);
  }
  const bodies = program.functions.flatMap(({ definitions }) => definitions.map((it) => it.body));
  note(partsOf(bodies), hasHandler(program));

  const isFit = (array: Variable): boolean =>
    !refused.has(array) && !array.isCell && ["number", "string"].includes(array.type);
  const found = new Map<Variable, number>();
  for (const array of ranks.keys()) {
    if (found.has(array)) continue;
    const group = [...reach([array], (one) => aliases.get(one) ?? [])];
    const [rank, ...others] = new Set(group.flatMap((one) => ranks.get(one) ?? []));
    if (others.length > 0 || rank > HIGHEST_RANK || !group.every(isFit)) continue;
    for (const one of group) found.set(one, rank);
  }
  return found;
}

function mayStartBelowZero(bound: Expression): boolean {
  const [lower] = endsOf(bound);
  return lower !== undefined && !((constantOf(lower) ?? NaN) >= 0);
}
