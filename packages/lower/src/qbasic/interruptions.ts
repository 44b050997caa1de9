import { reach } from "@ungoto/base";
import type { Context } from "../context.ts";
import type { Program, Step } from "../ir/program.ts";
import { onwardAndInto } from "../steps.ts";

/** The steps that an error or an event can lead to while a procedure is running. */
export interface Interruptions {
  /** Those after which the procedure can go on. */
  passing: Set<Step>;
  /** Those too that run once it has been left for good, as by RESUME with a label. */
  all: Set<Step>;
}

export function interruptionsOf(program: Program, context: Context): Interruptions {
  const { trapping, events, layout, steps, farReturns } = context;
  const onError = [...trapping.starts.values()].flatMap((handler) =>
    handler === undefined ? [] : steps.resolve(handler),
  );
  const onEvent = [...events.keys()].map((line) => steps.resolve(layout.lineStarts.get(line) ?? 0));
  const upToResume = (step: Step): Step[] =>
    trapping.resumes.has(step) ? [] : onwardAndInto(step);
  const comesBack = (handler: Step): boolean =>
    [...reach([handler], upToResume)].some(
      (step) => (trapping.resumes.get(step) ?? "line") !== "line",
    );
  const passing = reach([...onError.filter(comesBack), ...onEvent], upToResume);
  const all = reach([...onError, ...onEvent], onwardAndInto);
  // A RETURN that answers none of the handler's own GOSUBs can come out anywhere.
  const strays =
    farReturns.some(({ step }) => all.has(step)) ||
    [...reach(onError, ({ next }) => next)].some(({ operation }) => operation.kind === "return");
  return { passing, all: strays ? new Set(program.steps) : all };
}
