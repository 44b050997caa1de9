import type { TrappingRules } from "@ungoto/syntax/dialects";
import type { Context } from "../context.ts";
import type { Step } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import type { Entry, Layout } from "../survey/layout.ts";

/** A listing that has an ON ERROR. */
export interface Traps extends Context {
  rules: TrappingRules;
}

export function handlerEntriesOf({ onErrors }: Context): Set<Step> {
  return new Set([...onErrors.values()].filter((entry) => entry !== undefined));
}

/** Where RESUME and RESUME NEXT go after an error in a statement. */
export function resumeAt(
  { layout, steps, extension }: Traps,
  { index }: SourceStatement,
  outcome: "retry" | "next",
): Step {
  const { source, afterColon } = extension ? layout.entries[index] : headOf(layout, index);
  return steps.resolve(outcome === "retry" ? source.index : afterColon);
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
