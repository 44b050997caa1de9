import { append, groupBy } from "@ungoto/base";
import { addControl, setting } from "../build.ts";
import type { FarReturn } from "../context.ts";
import { calleeOf } from "../ir/calls.ts";
import { reference } from "../ir/expression.ts";
import { addStep, insertBefore, type Operation, type Program, type Step } from "../ir/program.ts";

/**
 * `RETURN 500` and POP leave a subroutine, and go on somewhere other than after the GOSUB. Each
 * becomes a plain return that leaves a code, which every call that can see it then branches on.
 */
export function expandFarReturns(program: Program, returns: FarReturn[]): void {
  if (returns.length === 0) return;
  const detours = findDetours(program.steps, returns, ({ next }) => next);
  const note = "Where to go on after a subroutine.";
  const variable = addControl(program, "returnTo", "number", note);
  const codes = codesOf(new Set(returns.map(({ destination }) => destination)));
  variable.codes = new Map([[0, "caller"]]);
  for (const [{ origin }, code] of codes) variable.codes.set(code, origin);
  const codeOf = (destination: Step): number => codes.get(destination) ?? 0;
  for (const { step, destination } of returns)
    insertBefore(program, step, setting(variable, codeOf(destination)));
  for (const [call, destinations] of detours) {
    const resets = destinations.map((destination) =>
      addStep(program, setting(variable, 0), [destination], call.origin),
    );
    const select: Operation = {
      kind: "select",
      value: reference(variable),
      cases: destinations.map(codeOf),
    };
    const last = call.operation.kind === "call" && call.operation.tidies ? call.next[0] : call;
    last.next = [addStep(program, select, [...resets, last.next[0]], call.origin)];
  }
}

/** A destination's code is its line number, where that is free. */
function codesOf(destinations: Iterable<Step>): Map<Step, number> {
  const codes = new Map<Step, number>();
  const taken = new Set([0]);
  for (const destination of destinations) {
    let code = destination.origin.line.number;
    while (taken.has(code)) code++;
    taken.add(code);
    codes.set(destination, code);
  }
  return codes;
}

/** For each call, the destinations at which it can come back. */
export function findDetours(
  all: Step[],
  returns: FarReturn[],
  successors: (step: Step) => Step[],
): Map<Step, Step[]> {
  const exits = new Map<Step, Step[]>();
  for (const { step, destination } of returns) append(exits, destination, step);
  const before = new Map<Step, Step[]>();
  for (const step of all) for (const next of successors(step)) append(before, next, step);
  const callers = groupBy(all, calleeOf);
  const detours = new Map<Step, Step[]>();
  // Each detour is a new edge, along which an outer subroutine may reach another far return.
  for (let changed = true; changed;) {
    changed = false;
    for (const [destination, steps] of exits) {
      const leading = new Set(steps);
      for (const step of leading) {
        for (const earlier of before.get(step) ?? []) leading.add(earlier);
        for (const call of callers.get(step) ?? []) {
          if (detours.get(call)?.includes(destination)) continue;
          append(detours, call, destination);
          append(before, destination, call);
          changed = true;
        }
      }
    }
  }
  return detours;
}
