import type { Rendering } from "../render/render.ts";

/** What each device costs a reader. Only the proportions matter. */
export const COST = {
  copiedStatement: 2,
  function: 6,
  /** A function's yes-or-no result. */
  answer: 2.5,
  /** A function's result code, or a flag or selector. */
  controlVariable: 17,
  /** Setting a flag or selector. */
  store: 0.75,
  label: 14,
  labelledJump: 2,
  /** The share of its labels' cost that a new function is charged, as they may yet be removed. */
  stillToRepair: 0.8,
};

export function labelCost({ farJumps }: Rendering): number {
  const labels = new Set(farJumps.map(({ label }) => label));
  return labels.size * COST.label + farJumps.length * COST.labelledJump;
}

export function functionCost(waysOut: number): number {
  if (waysOut < 2) return COST.function;
  return COST.function + (waysOut === 2 ? COST.answer : COST.controlVariable);
}
