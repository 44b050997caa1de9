import {
  actionOf,
  assignmentAt,
  constantOf,
  evaluatedBy,
  isSame,
  partsOf,
  writtenAt,
  type Expression,
  type ExpressionOf,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { LookBack } from "../data/look-back.ts";
import { replacedAt, stepsBy } from "../data/uses.ts";
import { hasHandler } from "./unwatched.ts";

/** How far into a loop's body, or back through its FOR, a search goes. */
const MOST_STEPS = 20;

/**
 * A FOR up to an array's size is a plain `for`, if a pass beyond that could only be a subscript error.
 *
 *     DIM A(N): FOR I=1 TO N: A(I)=0: NEXT    =>    for (let i = 1; i <= n; i++) a[i] = 0;
 */
export function trustSizedLoops(program: Program): void {
  if (program.machine.toWhole !== "floor" || hasHandler(program)) return;
  const back = new LookBack(program);
  const stores = stepsBy(back.flow.steps, replacedAt);
  const dims = stepsBy(back.flow.steps, ({ operation }) => {
    const action = actionOf(operation);
    return action?.kind === "dim" ? [action.array] : [];
  });
  const givenBy = (opener: Step, variable: Variable): Expression | undefined => {
    let step: Step | undefined = opener;
    for (let count = 0; step?.origin === opener.origin && count < MOST_STEPS; count++) {
      if (writtenAt(step).includes(variable)) return assignmentAt(step)?.value;
      const before: Step[] = back.flow.predecessors(step);
      step = before.length === 1 ? before[0] : undefined;
    }
    return undefined;
  };

  for (const opener of back.flow.steps) {
    const { operation } = opener;
    if (operation.kind !== "for" || back.isSpent) continue;
    const { test } = operation.loop;
    if (test.kind !== "compare" || test.operator !== "<=") continue;
    const { left: counter, right: limit } = test;
    if (counter.kind !== "variable" || limit.kind !== "variable") continue;
    const [start, size] = [counter, limit].map(({ variable }) => givenBy(opener, variable));
    if (!start || !Number.isInteger(constantOf(start)) || size?.kind !== "variable") continue;

    const isSized = ({ array, subscripts }: ExpressionOf<"element">): boolean => {
      const [dim, ...others] = dims.get(array) ?? [];
      if (!dim || others.length > 0 || stores.has(array)) return false;
      const bounds = evaluatedBy(dim.operation);
      const runsToSize = (subscript: Expression, at: number): boolean =>
        isSame(subscript, counter) && at < bounds.length && isSame(bounds[at], size);
      const doers = [dim, ...(stores.get(size.variable) ?? [])];
      return (
        subscripts.some(runsToSize) && back.latest([opener], { doers }).every((it) => it === dim)
      );
    };
    if (firstElements(opener, counter.variable).some(isSized))
      opener.operation = { ...operation, entered: true };
  }
}

/** The elements that a loop's first pass is sure to use while its counter is as it started. */
function firstElements(opener: Step, counter: Variable): ExpressionOf<"element">[] {
  const found: ExpressionOf<"element">[] = [];
  for (let step = opener.next[0], count = 0; count < MOST_STEPS; step = step.next[0], count++) {
    const { kind } = step.operation;
    const target = assignmentAt(step)?.target;
    const parts = partsOf(evaluatedBy(step.operation), target ? [target] : []);
    if (!parts.some((part) => part.kind === "logical" || part.kind === "conditional"))
      found.push(...parts.filter((part) => part.kind === "element"));
    if (!["act", "skip", "for"].includes(kind) || writtenAt(step).includes(counter)) break;
  }
  return found;
}
