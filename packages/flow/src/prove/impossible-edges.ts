import { isHarmless, type OperationOf, type Step } from "@ungoto/lower/ir";
import type { Values } from "../values/analyse-values.ts";
import type { Proving } from "./proof.ts";

/**
 * Before: switch (randomInt(2, 1)) { case 1: ...; case 2: ...; default: goes on to the next line }
 * After:  switch (randomInt(2, 1)) { case 1: ...; case 2: ... }
 *
 * Also drops the way to an error that cannot happen. The listing's own IFs and ON targets stay,
 * even if they are never taken, since its reader expects to find them.
 */
export function dropImpossibleEdges({ program, values }: Proving): void {
  for (const step of program.steps) {
    const { operation } = step;
    if (!values.isReachable(step)) continue;
    if (operation.kind === "select") pruneSelect(step, operation, values);
    else if (operation.kind === "branch" && !operation.repeats)
      pruneBranch(step, operation, values);
  }
}

function pruneBranch(step: Step, { condition }: OperationOf<"branch">, values: Values): void {
  const kept = step.next.filter((to, index) => !isMachineCheck(to) || values.canTake(step, index));
  if (kept.length !== 1 || !isHarmless(condition)) return;
  step.operation = { kind: "skip" };
  step.next = kept;
}

function pruneSelect(step: Step, select: OperationOf<"select">, values: Values): void {
  const stays = step.next.map(
    (to, index) =>
      values.canTake(step, index) ||
      (!select.unwritten && index < select.cases.length && !isMachineCheck(to)),
  );
  if (select.unwritten && stays.filter(Boolean).length < 2) stays[select.cases.length] = true;
  if (stays.filter(Boolean).length < 2) return;
  step.operation = { ...select, cases: select.cases.filter((_, index) => stays[index]) };
  step.next = step.next.filter((_, index) => stays[index]);
}

/** An error that is no visible slip of the listing's. */
function isMachineCheck({ operation }: Step): boolean {
  return operation.kind === "fail" && ["other", "next-without-for"].includes(operation.fault.kind);
}
