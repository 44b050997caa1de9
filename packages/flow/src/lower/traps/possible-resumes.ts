import { constantOf, type Comparison, type Expression } from "../../expression.ts";
import type { Step } from "../../program.ts";
import type { Handler } from "./handlers.ts";

/** A handler larger than this is not searched again for each line. */
const MOST_STEPS = 300;

const HOLDS: Record<Comparison, (order: number) => boolean> = {
  "=": (order) => order === 0,
  "<>": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

/** What a condition comes to when ERL is `line`, if that settles it. */
function settle(condition: Expression, line: number): boolean | undefined {
  if (condition.kind === "compare") {
    const [left, right] = [condition.left, condition.right].map((side) =>
      side.kind === "builtin" && side.builtin.meaning === "errorLine" ? line : constantOf(side),
    );
    return left === undefined || right === undefined
      ? undefined
      : HOLDS[condition.operator](left - right);
  }
  const meaning = condition.kind === "builtin" && condition.builtin.meaning;
  if (condition.kind !== "builtin" || (meaning !== "both" && meaning !== "either"))
    return undefined;
  const decisive = meaning === "either";
  const sides = condition.args.map((side) => settle(side, line));
  if (sides.includes(decisive)) return decisive;
  return sides.includes(undefined) ? undefined : !decisive;
}

/** The RESUMEs that a handler can reach for an error in one line, given its tests of ERL. */
export function possibleResumes(handler: Handler, line: number | undefined): Step[] {
  const seen = new Set([handler.entry]);
  for (const step of seen) {
    if (line === undefined || seen.size > MOST_STEPS) return [...handler.resumes];
    if (handler.resumes.has(step)) continue;
    const { operation } = step;
    const settled = operation.kind === "branch" ? settle(operation.condition, line) : undefined;
    for (const next of settled === undefined ? step.next : [step.next[settled ? 0 : 1]])
      seen.add(next);
    if (operation.kind === "call") seen.add(operation.callee);
  }
  return [...handler.resumes].filter((resume) => seen.has(resume));
}
