import { reach } from "@ungoto/base";
import { call } from "../build.ts";
import type { Context, FarReturn } from "../context.ts";
import { calleeOf, dropsGosubs, IS_IN_SUBROUTINE, isProcedureCall } from "../ir/calls.ts";
import {
  addStep,
  looseStep,
  type Loop,
  type Operation,
  type Program,
  type Step,
} from "../ir/program.ts";
import { findDetours } from "../passes/far-returns.ts";
import { ownLineOf, waysGiven } from "./error-line.ts";
import { MOST_STEPS } from "./handlers.ts";
import type { TrapStates } from "./trap-states.ts";
import { handlerEntriesOf, type Traps } from "./traps.ts";

interface CheckedReturns {
  /** For each RETURN that can find no GOSUB pending, the step that then fails. */
  failures: Map<Step, Step>;
  farReturns: FarReturn[];
}

/**
 * Spells out the error of a RETURN that can find no GOSUB pending, where a handler is to be given it
 * or where it would leave a procedure. Any other shows itself when the main routine returns.
 */
export function checkReturns(
  { program, farReturns }: Context,
  states?: TrapStates,
): CheckedReturns {
  const failures = new Map<Step, Step>();
  const returns = program.steps.filter(isGosubReturn);
  if (returns.length === 0) return { failures, farReturns };
  const calls = program.steps.filter(calleeOf);
  const calleesOf = (isProcedure: boolean): Step[] =>
    calls.flatMap((step) => (isProcedureCall(step) === isProcedure && calleeOf(step)) || []);
  const procedures = calleesOf(true);
  const isTrapped = (step: Step): boolean => (states?.handlersAt(step).length ?? 0) > 0;
  if (procedures.length === 0 && !returns.some(isTrapped)) return { failures, farReturns };

  const strays = new Set<Step>();
  // Each stray gives the handler new places to go back to, and so can lead to others.
  for (let size = -1; size < strays.size;) {
    size = strays.size;
    const level = new Level(program, farReturns, states);
    const visit = (step: Step, always: boolean): void => {
      if (!isGosubReturn(step) || !(always || isTrapped(step))) return;
      strays.add(step);
      states?.noteFallible(step);
    };
    level.from(states?.bottoms() ?? [], (step) => visit(step, false));
    if (states?.losesDepth) for (const step of returns) visit(step, false);
    level.from(procedures, (step) => visit(step, true));
    if (!states) break;
  }
  if (strays.size === 0) return { failures, farReturns };

  const called = states?.losesDepth
    ? strays
    : new Level(program, farReturns, states).from(calleesOf(false));
  const moved = new Map<Step, Step>();
  for (const step of strays) {
    const { origin } = step;
    const failure = addStep(program, failureOf(program), [], origin);
    failures.set(step, failure);
    // The search for a GOSUB has dropped the loops on its way.
    const stray = addStep(program, { kind: "skip", dropsLoops: true }, [failure], origin);
    const sound = addStep(program, step.operation, [], origin);
    moved.set(step, sound);
    step.operation = called.has(step)
      ? { kind: "branch", condition: call(IS_IN_SUBROUTINE) }
      : { kind: "skip" };
    step.next = called.has(step) ? [sound, stray] : [stray];
  }
  return {
    failures,
    farReturns: farReturns.map((far) => ({ ...far, step: moved.get(far.step) ?? far.step })),
  };
}

/** Where a handler cannot see the program's GOSUBs, a RETURN that only it comes to is an error. */
export function failReturnsOfHandlers(traps: Traps): void {
  const { program } = traps;
  const onward = (step: Step): Step[] => (traps.resumes.has(step) ? [] : step.next);
  const own = reach(handlerEntriesOf(traps), onward);
  const returns = [...own].filter(isGosubReturn);
  if (returns.length === 0) return;
  const landings = [...traps.resumes.keys()].flatMap(({ next }) => next);
  const others = reach(
    program.steps.flatMap((step) => calleeOf(step) ?? []).concat(landings),
    onward,
  );
  for (const step of returns) if (!others.has(step)) step.operation = failureOf(program);
}

function failureOf({ machine }: Program): Operation {
  return { kind: "fail", message: machine.errors.returnWithoutGosub, fault: { kind: "other" } };
}

function isGosubReturn({ operation, origin }: Step): boolean {
  return operation.kind === "return" && (origin.keyword === "RETURN" || origin.keyword === "POP");
}

/** Follows control, through errors and their handlers, while the pending GOSUBs stay the same. */
class Level {
  private readonly states: TrapStates | undefined;
  private readonly detours: Map<Step, Step[]>;
  /** Among the detours, it stands for coming back after the call. */
  private readonly back: Step;
  /** A block's NEXT can go into its body though its FOR has not run. */
  private readonly bodies = new Map<Loop | undefined, Step[]>();

  constructor({ steps, entry }: Program, farReturns: FarReturn[], states?: TrapStates) {
    this.states = states;
    this.back = looseStep({ kind: "skip" }, [], entry.origin);
    const far = new Set(farReturns.map(({ step }) => step));
    const plain = steps
      .filter((step) => step.operation.kind === "return" && !far.has(step))
      .map((step) => ({ step, destination: this.back }));
    this.detours = findDetours(steps, farReturns.concat(plain), (step) =>
      dropsGosubs(step)
        ? []
        : step.next.concat(this.handlersOf(step), states?.resumedFrom(step) ?? []),
    );
    for (const { operation, next } of steps)
      if (operation.kind === "for") this.bodies.set(operation.loop, next);
  }

  /** A handler is followed only where its tests of ERL let an error on this level go. */
  from(starts: Step[], visit?: (step: Step) => void): Set<Step> {
    const byLine = new Map<number | undefined, Set<Step>>();
    const visited = new Set<Step>();
    const pending = starts.map((step): [Step, number?] => [step]);
    for (let item; (item = pending.pop());) {
      const [step, known] = item;
      const keepsLine =
        step.origin.keyword !== "RESUME" && (byLine.get(known)?.size ?? 0) < MOST_STEPS;
      const line = keepsLine ? known : undefined;
      const seen = byLine.get(line) ?? new Set();
      if (seen.has(step) || byLine.get(undefined)?.has(step)) continue;
      byLine.set(line, seen.add(step));
      for (const next of this.waysOn(step, line)) pending.push([next, line]);
      if (visited.has(step)) continue;
      visited.add(step);
      visit?.(step);
      for (const entry of this.handlersOf(step)) pending.push([entry, ownLineOf(step.origin)]);
      for (const next of this.states?.resumedFrom(step) ?? []) pending.push([next]);
    }
    return visited;
  }

  private waysOn(step: Step, line: number | undefined): Step[] {
    const { operation } = step;
    if (dropsGosubs(step) || this.states?.stopsAt(step)) return [];
    if (operation.kind === "next") return step.next.concat(this.bodies.get(operation.own) ?? []);
    if (operation.kind !== "call") return waysGiven(step, line);
    return (this.detours.get(step) ?? []).map((to) => (to === this.back ? step.next[0] : to));
  }

  private handlersOf(step: Step): Step[] {
    return this.states?.givenTo(step).map(({ entry }) => entry) ?? [];
  }
}
