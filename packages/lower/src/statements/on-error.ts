import type { TrappingRules } from "@ungoto/syntax/dialects";
import type { LineNumber } from "@ungoto/syntax/parse";
import { acting, evaluating } from "../build.ts";
import { lineDestination, syntaxFault, type Context } from "../context.ts";
import { ONWARD } from "../step-builder.ts";

function rulesOf(context: Context): TrappingRules {
  const { trapping } = context.dialect;
  if (!trapping)
    throw syntaxFault(context, "This machine cannot trap errors.", context.entry.source);
  return trapping;
}

export function lowerOnError(context: Context, target: LineNumber): void {
  const { steps, entry, onErrors } = context;
  const { start, stop, skipsLine } = rulesOf(context);
  if (stop && target.line === 0) return void onErrors.set(steps.perform(stop), undefined);
  const handler = lineDestination(context, target);
  // Where 0 is special, the machine looks the line up at once.
  if (stop && !context.layout.lineStarts.has(target.line)) return void steps.jump(handler);
  const onward = skipsLine ? entry.nextLine : ONWARD;
  const step = steps.add(acting(evaluating(start)), [onward]);
  onErrors.set(step, undefined);
  steps.later(handler, (first) => onErrors.set(step, first));
}

export function lowerResume(context: Context, target: LineNumber | "retry" | "next"): void {
  const { steps, resumes } = context;
  steps.perform(rulesOf(context).resume);
  if (typeof target === "string") resumes.set(steps.add({ kind: "end" }, []), target);
  else resumes.set(steps.jump(lineDestination(context, target)), "line");
}
