import { constantOf, evaluatedBy, somePart, type Expression, type Program } from "@ungoto/lower/ir";
import type { Model } from "./arithmetic.ts";
import { callOf } from "./patterns.ts";

/** The machines cut bits off before they round, which can tip a sum this near a tie. */
const NEAR_TIE = 1 / 64;

/** The largest fraction that RND can give this program. */
export function largestDrawOf({ machine, steps }: Program): number {
  const { largest, largestUnseeded } = machine.draws;
  if (largestUnseeded === undefined) return largest;
  const maySeed = (part: Expression): boolean =>
    callOf(part, "random")?.args.some((argument) => (constantOf(argument) ?? -1) < 0) ?? false;
  const seeds = steps.some(({ operation }) =>
    evaluatedBy(operation).some((expression) => somePart(expression, maySeed)),
  );
  return seeds ? largest : largestUnseeded;
}

/**
 * The most that `INT(draw * count + offset)` can be. If the machine `rounds`, that may be one over.
 * Neither bound need be one of the machine's numbers, since rounding keeps their order.
 */
export function highestScaledDraw(
  count: number,
  offset: number,
  rounds: boolean,
  model: Model,
): number {
  const { largestDraw, machine } = model;
  if (largestDraw === "ideal") return Math.ceil(count + offset) - 1;
  const bits = Math.round(Math.log2(machine.exactLimit));
  const roundedUp = (value: number): number => {
    if (!rounds || bits >= 53 || value === 0 || !Number.isFinite(value)) return value;
    const unit = 2 ** (Math.floor(Math.log2(Math.abs(value))) + 1 - bits);
    const nearest = Math.floor(value / unit + 0.5 + NEAR_TIE) * unit;
    return machine.guardBits ? Math.max(value, nearest) : nearest;
  };
  const product = roundedUp(largestDraw * count);
  return Math.floor(roundedUp(product + offset));
}
