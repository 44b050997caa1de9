import { constantOf, type ExpressionOf } from "@ungoto/lower/ir";
import type { Model } from "./arithmetic.ts";

/** The machines cut bits off before they round, which can tip a sum this near a tie. */
const NEAR_TIE = 1 / 64;

/** Whether the call can seed RND, which may then give a larger fraction than it does from power-on. */
export function maySeed({ builtin, args }: ExpressionOf<"builtin">): boolean {
  return builtin.meaning === "random" && args.some((argument) => (constantOf(argument) ?? -1) < 0);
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
  const bits = Math.round(Math.log2(machine.exactLimit));
  const roundedUp = (value: number): number => {
    if (!rounds || bits >= 53 || value === 0 || !Number.isFinite(value)) return value;
    const unit = 2 ** (Math.floor(Math.log2(Math.abs(value))) + 1 - bits);
    const nearest = Math.floor(value / unit + 0.5 + NEAR_TIE) * unit;
    return machine.guardBits ? Math.max(value, nearest) : nearest;
  };
  const product = roundedUp(largestDraw * count);
  const real = Math.floor(roundedUp(product + offset));
  const ideal = Math.ceil(count + offset) - 1;
  model.drawsDiffer ||= real !== ideal;
  return model.isIdeal ? ideal : real;
}
