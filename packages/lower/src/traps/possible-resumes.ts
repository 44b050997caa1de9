import type { Step } from "../ir/program.ts";
import { waysGiven } from "./error-line.ts";
import type { Handler } from "./handlers.ts";

/** A handler larger than this is not searched again for each line. */
const MOST_STEPS = 300;

/** The RESUMEs that a handler can reach for an error in one line, given its tests of ERL. */
export function possibleResumes(handler: Handler, line: number | undefined): Step[] {
  const seen = new Set([handler.entry]);
  for (const step of seen) {
    if (line === undefined || handler.changesDepth || seen.size > MOST_STEPS)
      return [...handler.resumes];
    if (handler.resumes.has(step)) continue;
    const { operation } = step;
    for (const next of waysGiven(step, line)) seen.add(next);
    if (operation.kind === "call") seen.add(operation.callee);
  }
  return [...handler.resumes].filter((resume) => seen.has(resume));
}
