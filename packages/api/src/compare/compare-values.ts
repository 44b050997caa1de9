import { spell, type Value } from "../run/probe/values.ts";
import { both, type Run } from "./record-side.ts";
import type { Pair, Statement, ValueDifference } from "./result.ts";

/** Whether values agree to a fraction of their size. Whole numbers up to `limit` must be equal. */
export function areClose([first, second]: Pair<Value>, tolerance: number, limit: number): boolean {
  if (typeof first === "string" || typeof second === "string") return first === second;
  const size = Math.max(Math.abs(first), Math.abs(second));
  const areWhole = Number.isInteger(first) && Number.isInteger(second) && size <= limit;
  return Math.abs(first - second) <= (areWhole ? 0 : tolerance * size);
}

/** The size up to which whole numbers are exact on both sides. */
export function commonLimit(runs: Pair<Run>): number {
  return Math.min(...runs.map(({ plan }) => plan.exactLimit));
}

export function describeValues(
  runs: Pair<Run>,
  statements: Pair<Statement>,
  names: Pair<string>,
  values: Pair<Value>,
): ValueDifference {
  // With the digits of the finer machine, so that two values which differ never look alike.
  const finer = Math.max(...runs.map(({ plan }) => plan.exactLimit));
  const spelt = (limit: number): Pair<string> => both(values, (value) => spell(value, limit));
  const [first, second] = values;
  const [one, other] = spelt(finer);
  return {
    names,
    values: one === other ? spelt(Number.MAX_SAFE_INTEGER) : [one, other],
    ...(typeof first === "number" && typeof second === "number" && { by: second - first }),
    statements,
  };
}
