import type { TrappingRules } from "@ungoto/syntax/dialects/dialect";
import type { LineNumber } from "@ungoto/syntax/parse/tree";
import { call } from "../build.ts";
import { lineDestination, syntaxFault, type Context, type TrapSteps } from "../context.ts";
import type { Step } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import type { Entry, Layout } from "../layout.ts";
import { ONWARD } from "../step-builder.ts";
import { evaluate } from "../values.ts";

export type Outcome = "retry" | "next" | Step;

export interface ResolvedTrapSteps extends TrapSteps<Step> {
  /** Where RESUME and RESUME NEXT go after an error in a statement. */
  resumeAt(statement: SourceStatement, outcome: "retry" | "next"): Step;
  /** Running off the end of the listing. */
  lastStep?: Step;
}

function rulesOf(context: Context): TrappingRules {
  const { trapping } = context.dialect;
  if (!trapping)
    throw syntaxFault(context, "This machine cannot trap errors.", context.entry.source);
  return trapping;
}

export function lowerOnError(context: Context, target: LineNumber): void {
  const { steps, entry, trapping } = context;
  const { start, stop, skipsLine } = rulesOf(context);
  if (stop && target.line === 0)
    return void trapping.starts.set(evaluate(context, call(stop)), undefined);
  const handler = lineDestination(context, target);
  // Where 0 is special, the machine looks the line up at once.
  if (stop && !context.layout.lineStarts.has(target.line)) return void steps.jump(handler);
  const action = { kind: "evaluate", expression: call(start) } as const;
  const onward = skipsLine ? entry.nextLine : ONWARD;
  trapping.starts.set(steps.add({ kind: "act", action }, [onward]), handler);
}

export function lowerResume(context: Context, target: LineNumber | "retry" | "next"): void {
  const { steps, trapping } = context;
  evaluate(context, call(rulesOf(context).resume));
  if (typeof target === "string") trapping.resumes.set(steps.add({ kind: "end" }, []), target);
  else trapping.resumes.set(steps.jump(lineDestination(context, target)), "line");
}

export function resolveTrapSteps({ trapping, steps, layout, dialect }: Context): ResolvedTrapSteps {
  const starts = new Map(
    [...trapping.starts].map(([step, handler]) => [
      step,
      handler === undefined ? handler : steps.resolve(handler),
    ]),
  );
  const lastStep = starts.size > 0 ? steps.lastStep : undefined;
  const resumeAt: ResolvedTrapSteps["resumeAt"] = ({ index }, outcome) => {
    const { source, afterColon } = dialect.hasScopes
      ? layout.entries[index]
      : headOf(layout, index);
    return steps.resolve(outcome === "retry" ? source.index : afterColon);
  };
  return { starts, resumes: trapping.resumes, resumeAt, lastStep };
}

/** The first statement after THEN or ELSE runs as a part of its IF, so RESUME knows only the IF. */
function headOf({ entries }: Layout, index: number): Entry {
  let head = index;
  for (let at = index - 1; entries[head].statement.isClause && at >= 0; at--) {
    const { statement, following, otherwise } = entries[at];
    if (statement.keyword === "IF" && (following === head || otherwise === head)) head = at;
    if (entries[at].source.line !== entries[index].source.line) break;
  }
  return entries[head];
}
