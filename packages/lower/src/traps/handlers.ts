import { reach } from "@ungoto/base";
import { calleeOf } from "../ir/calls.ts";
import type { Step } from "../ir/program.ts";
import { onwardAndInto, stepsOfKind } from "../steps.ts";
import { waysGiven } from "./error-line.ts";
import { handlerEntriesOf, type Traps } from "./traps.ts";

export type Outcome = "retry" | "next" | Step;

export interface Handler {
  entry: Step;
  /** The RESUME steps that it can reach. */
  resumes: Set<Step>;
  /** The ways in which those go back to the place of the error. */
  goesBack: ("retry" | "next")[];
  /** Whether it can go back with more or fewer GOSUBs pending than there were at the error. */
  changesDepth: boolean;
  /** Whether it can install another handler before it resumes. */
  restarts: boolean;
  /**
   * `jump` never comes back to the place of the error. One that can is a `subroutine` if it keeps
   * to itself; otherwise it is jumped to, and a `selector` finds the way back.
   */
  form: "jump" | "subroutine" | "selector";
}

export function outcomeOf(resume: Step, traps: Traps): Outcome {
  const kind = traps.resumes.get(resume);
  return kind === "retry" || kind === "next" ? kind : resume.next[0];
}

/** The steps that can run from `starts` on, up to RESUME or CLEAR. */
function untilResume(starts: Step[], traps: Traps, intoCalls: boolean): Step[] {
  const onward = (step: Step): Step[] => {
    const disarms = traps.onErrors.has(step) && !traps.onErrors.get(step);
    if (disarms || traps.resumes.has(step) || step.operation.kind === "clear") return [];
    return intoCalls ? onwardAndInto(step) : step.next;
  };
  return [...reach(starts, onward)];
}

function keyAt({ operation }: Step): string[] {
  return operation.kind === "for" ? [operation.loop.key] : [];
}

/** A call would hide the GOSUBs and loops that were open at the error, so it must need none. */
function keepsToItself(own: Step[], called: Step[], traps: Traps): boolean {
  const farReturns = new Set(traps.farReturns.map(({ step }) => step));
  const opened = new Set(own.flatMap(keyAt));
  const needsOuter = ({ operation }: Step): boolean =>
    operation.kind === "return" ||
    (operation.kind === "next" && (operation.key ? !opened.has(operation.key) : opened.size === 0));
  return (
    !own.some(needsOuter) && !called.some((step) => traps.resumes.has(step) || farReturns.has(step))
  );
}

/** Whether its FORs can drop a loop of the program's, or stay open for the program's bare NEXT. */
function disturbsLoops(own: Step[], traps: Traps): boolean {
  const [inside, keys] = [new Set(own), new Set(own.flatMap(keyAt))];
  if (keys.size === 0) return false;
  const others = traps.program.steps.filter((step) => !inside.has(step));
  // No error arises in an empty loop.
  const isReused = (step: Step): boolean =>
    keys.has(keyAt(step)[0]) && step.next[0].operation.kind !== "next";
  const isBare = ({ operation }: Step): boolean =>
    operation.kind === "next" && (!operation.key || operation.innermostOnly === true);
  const bodies = reach(
    own.flatMap((step) => (step.operation.kind === "for" ? [step.next[0]] : [])),
    ({ operation, next }) =>
      operation.kind === "next" ? [] : next.filter((step) => inside.has(step)),
  );
  const staysOpen = [...bodies].some((step) => traps.resumes.has(step));
  return others.some((step) => isReused(step) || (staysOpen && isBare(step)));
}

export function findHandlers(traps: Traps): Handler[] {
  const { program, rules } = traps;
  const entries = handlerEntriesOf(traps);
  const comebacks = stepsOfKind(program, "call").map(({ next }) => next[0]);
  const handlers = [...entries].map((entry): Handler => {
    const own = untilResume([entry], traps, false);
    const callees = own.flatMap((step) => calleeOf(step) ?? []);
    const called = untilResume(callees, traps, true);
    // Past a RETURN of the program's, the error is still being handled.
    const returned = own.some(({ operation }) => operation.kind === "return")
      ? untilResume(comebacks, traps, true)
      : [];
    const all = own.concat(called, returned);
    const resumes = new Set(all.filter((step) => traps.resumes.has(step)));
    const goesBack = (["retry", "next"] as const).filter((outcome) =>
      [...resumes].some((step) => traps.resumes.get(step) === outcome),
    );
    const form =
      goesBack.length === 0
        ? "jump"
        : keepsToItself(own, called, traps) && (rules.lostStack || !disturbsLoops(own, traps))
          ? "subroutine"
          : "selector";
    const changesDepth = called
      .concat(returned)
      .some((step) => (traps.resumes.get(step) ?? "line") !== "line");
    const restarts = all.some((step) => traps.onErrors.get(step));
    return { entry, resumes, goesBack, changesDepth, restarts, form };
  });
  // A RESUME cannot return for one handler and jump for another.
  const jumped = new Set(handlers.filter(({ form }) => form !== "subroutine"));
  for (const { resumes } of jumped) {
    for (const other of handlers) {
      if (jumped.has(other) || ![...resumes].some((step) => other.resumes.has(step))) continue;
      other.form = "selector";
      jumped.add(other);
    }
  }
  return handlers;
}

/** A handler larger than this is not searched again for each line. */
export const MOST_STEPS = 300;

/** The RESUMEs that a handler can reach for an error in one line, given its tests of ERL. */
export function possibleResumes(handler: Handler, line: number | undefined): Step[] {
  if (line === undefined || handler.changesDepth) return [...handler.resumes];
  const seen = new Set([handler.entry]);
  for (const step of seen) {
    if (seen.size > MOST_STEPS) return [...handler.resumes];
    if (handler.resumes.has(step)) continue;
    for (const next of waysGiven(step, line).concat(calleeOf(step) ?? [])) seen.add(next);
  }
  return [...handler.resumes].filter((resume) => seen.has(resume));
}
