import { predecessorsIn, reach } from "@ungoto/base";
import type { TrappingRules } from "@ungoto/syntax/dialects";
import { call } from "../build.ts";
import { constantOf, type Expression } from "../ir/expression.ts";
import { addStep, type Step } from "../ir/program.ts";
import { evaluatedBy } from "../ir/walk.ts";
import { onwardAndInto } from "../steps.ts";
import { handlerEntriesOf, type Traps } from "./traps.ts";

/**
 * Applesoft's error leaves litter on the stack, which hides the open loops and GOSUBs until RESUME
 * or a machine-code routine clears it away. They are dropped where that can no longer happen.
 */
export function loseStacks(traps: Traps, rules: NonNullable<TrappingRules["lostStack"]>): void {
  const { program } = traps;
  const entries = handlerEntriesOf(traps);
  const usual = reach([program.entry], onwardAndInto);
  const needingStack = reach(
    program.steps.filter(({ operation }) => /^(next|return)$/.test(operation.kind)),
    predecessorsIn(program.steps, (step) => (step.operation.kind === "clear" ? [] : step.next)),
  );
  const addressAt = ({ operation }: Step): Expression | undefined =>
    evaluatedBy(operation).flatMap((value) =>
      value.kind === "builtin" && value.builtin.name === rules.call ? value.args : [],
    )[0];
  const mends = (step: Step): boolean => {
    const address = addressAt(step);
    const known = address && constantOf(address);
    return traps.resumes.has(step) || (known !== undefined && rules.mends(known, !usual.has(step)));
  };
  // Code that the program also runs with no error is checked at run time, if it can be the mender.
  const mayMend = (step: Step): boolean => {
    const address = addressAt(step);
    if (address === undefined || mends(step)) return false;
    const known = constantOf(address);
    const isOwnCode = known === undefined || rules.mends(known, true);
    return isOwnCode && (program.holdsHandlerCode || !usual.has(step));
  };

  const before = untilStackIsUsed(entries, mends);
  // A handler's own loop can go round again, and so come to a RESUME inside it.
  const openersOf = ({ operation: closer }: Step): Step[] =>
    closer.kind === "next"
      ? [...before].filter(
          ({ operation }) =>
            operation.kind === "for" && operation.loop.key === (closer.key ?? operation.loop.key),
        )
      : [];
  const mendable = reach(
    [...before].filter((step) => mends(step) || mayMend(step)),
    predecessorsIn(
      [...before].filter((step) => !mends(step)),
      (step) => step.next.concat(openersOf(step)),
    ),
  );
  const isUnsure = [...mendable].some(mayMend);
  const lose = (from: Step, to: Step, isSure: boolean): Step => {
    if (mendable.has(to) || !needingStack.has(to)) return to;
    const unwind = addStep(program, { kind: "unwind" }, [to], from.origin);
    if (isSure) return unwind;
    const condition = call(rules.isLost);
    return addStep(program, { kind: "branch", condition }, [unwind, to], from.origin);
  };
  for (const step of [...mendable].filter((each) => !mends(each)))
    step.next = step.next.map((next) => lose(step, next, !isUnsure && !usual.has(step)));
  const starts = new Map([...entries].map((entry) => [entry, lose(entry, entry, true)]));
  for (const [step, entry] of traps.onErrors) traps.onErrors.set(step, entry && starts.get(entry));
}

/** The steps that handlers can run before they mend the stack, or meet a NEXT that needs it. */
function untilStackIsUsed(entries: Set<Step>, mends: (step: Step) => boolean): Set<Step> {
  const opened = new Set<string | undefined>();
  const met = reach(entries, (step) => {
    const { operation } = step;
    if (operation.kind === "for") opened.add(operation.loop.key).add(undefined);
    const isOuter = operation.kind === "next" && !opened.has(operation.key);
    return isOuter || mends(step) ? [] : step.next;
  });
  const isUser = ({ operation, next }: Step): boolean =>
    operation.kind === "next" && !met.has(next[0]);
  return new Set([...met].filter((step) => !isUser(step)));
}
