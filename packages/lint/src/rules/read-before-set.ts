import { replacedAt } from "@ungoto/flow/data/uses";
import { actionOf, calleeOf, variablesIn, type Step, type Variable } from "@ungoto/lower/ir";
import { usesOf } from "../analysis/fates.ts";
import { liveGotos } from "../analysis/jumps.ts";
import { mentionsOf } from "../analysis/mentions.ts";
import { pathsFrom } from "../analysis/paths.ts";
import { betterTarget } from "../analysis/retarget.ts";
import { blaming, note } from "../findings.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

/** Each has a bit in a set that every step carries. */
const MOST_VARIABLES = 512;
const MOST_WAYS_IN = 50;

export const readBeforeSet: Rule = {
  name: "read-before-set",
  severity: "warning",
  what: "A jump comes to a read of a variable that may not be set yet, while the other ways there set it first. Flags and running totals, which may rely on starting at zero, are left out.",
  why: "The jump skips the INPUT or the calculation, so the read sees zero or a value left from an earlier round.",
  example: {
    listing: ["10 INPUT A", "20 IF A=0 THEN 40", "30 INPUT R", "40 PRINT A+R"],
    patch: ["20 IF A=0 THEN R=1: GOTO 40"],
  },
  *check(subject) {
    const bits = new Map(
      needingValues(subject)
        .slice(0, MOST_VARIABLES)
        .map((variable, index) => [variable, 1n << BigInt(index)]),
    );
    const storedAt = (step: Step): bigint =>
      replacedAt(step).reduce((set, variable) => set | (bits.get(variable) ?? 0n), 0n);
    const setAfter = surelySet(subject, storedAt);
    for (const jump of liveGotos(subject)) {
      const others = subject.dominators
        .predecessors(jump.to)
        .slice(0, MOST_WAYS_IN)
        .filter((from) => from !== jump.from && setAfter.has(from));
      // A way in that is only reached through the target says nothing about getting there.
      const rivals = others.filter((from) => !subject.dominators.dominates(jump.to, from));
      const skipped =
        rivals.reduce(
          (set, from) => set & (setAfter.get(from) ?? 0n),
          rivals.length > 0 ? -1n : 0n,
        ) & ~(setAfter.get(jump.from) ?? -1n);
      if (skipped === 0n) continue;
      // A read behind a further test is likely to be guarded by it.
      const paths = pathsFrom(
        subject,
        jump.from,
        jump.to,
        ({ choices, step }) => choices > 0 || step.operation.kind === "call",
      );
      const [found] = paths.flatMap(({ step, stored, choices }) =>
        [...usesOf(subject)(step)]
          .filter(
            (variable) =>
              choices === 0 && (bits.get(variable) ?? 0n) & skipped && !stored.has(variable),
          )
          .map((variable) => ({ step, variable })),
      );
      if (!found) continue;
      const { variable, step } = found;
      const stores = mentionsOf(subject).stores.get(variable) ?? [];
      const store =
        stores.findLast((each) => each.step.origin.index < jump.to.origin.index) ?? stores[0];
      yield {
        ...blaming(subject, jump, betterTarget(subject, jump)),
        message: `After this jump, line ${step.origin.line.number} reads ${variable.name}, which may not be set yet. The other ways to ${jump.target.line} set it first.`,
        related: [
          note(store.step.origin, `${variable.name} is set here.`),
          note(step.origin, "It is read here."),
        ],
      };
    }
  },
};

/** The variables that something other than a constant or their own old value is stored in. */
function needingValues(subject: Subject): Variable[] {
  return [...mentionsOf(subject).stores].flatMap(([variable, stores]) => {
    const isFresh = stores.some(({ step }) => {
      const action = actionOf(step.operation);
      if (action?.kind !== "assign") return action?.kind === "input";
      const { value } = action;
      return (
        !["number", "string", "negate"].includes(value.kind) && !variablesIn(value).has(variable)
      );
    });
    return isFresh && !variable.isArray ? variable : [];
  });
}

/** What is set on every path, after each step. A GOSUB is credited with all that it can set. */
function surelySet(subject: Subject, storedAt: (step: Step) => bigint): Map<Step, bigint> {
  const { flow, dominators, program } = subject;
  const ahead = new Map<Step, bigint>();
  const unsettled = new Set(dominators.order.filter((step) => flow.returning.has(step)).reverse());
  for (const step of unsettled) {
    unsettled.delete(step);
    const set = flow
      .into(step)
      .reduce((all, next) => all | (ahead.get(next) ?? 0n), storedAt(step));
    if (set === (ahead.get(step) ?? 0n)) continue;
    ahead.set(step, set);
    for (const from of dominators.predecessors(step))
      if (flow.returning.has(from)) unsettled.add(from);
  }
  const before = new Map([[program.entry, 0n]]);
  const after = new Map<Step, bigint>();
  const pending = new Set([program.entry]);
  const arrive = (step: Step, set: bigint): void => {
    const common = (before.get(step) ?? set) & set;
    if (common === before.get(step)) return;
    before.set(step, common);
    pending.add(step);
  };
  for (const step of pending) {
    pending.delete(step);
    const callee = calleeOf(step);
    const known = before.get(step) ?? 0n;
    const set = known | storedAt(step) | ((callee && ahead.get(callee)) ?? 0n);
    after.set(step, set);
    if (callee) arrive(callee, known);
    for (const next of subject.waysOn(step)) arrive(next, set);
  }
  return after;
}
