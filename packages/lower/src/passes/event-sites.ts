import { cyclesIn, predecessorsIn, reach } from "@ungoto/base";
import type { EventRules } from "@ungoto/syntax/dialects";
import type { Context } from "../context.ts";
import { calleeOf, isProcedureCall } from "../ir/calls.ts";
import { isRepeatable } from "../ir/effects.ts";
import type { ExpressionOf } from "../ir/expression.ts";
import type { Step } from "../ir/program.ts";
import { actionOf, evaluatedBy, somePartAt } from "../ir/walk.ts";
import { stepsOfKind } from "../steps.ts";

/** A place to look for events: before a step, or on one of its ways out. */
interface EventSite {
  step: Step;
  way?: number;
  when?: "idle" | "key" | "pass";
}

type Call = ExpressionOf<"builtin">;

/**
 * The machine looks for events after every statement, but a run can tell only where time passes:
 * in a loop and in a wait. Sites on a step's ways out come before any site before that step.
 */
export function findEventSites(context: Context, rules: EventRules, entries: Step[]): EventSite[] {
  const { steps } = context.program;
  const fors = stepsOfKind(context.program, "for");
  const openers = new Map<unknown, Step>(fors.map((step) => [step.operation.loop.key, step]));
  const onward = ({ operation, next }: Step): Step[] =>
    operation.kind === "next" ? next.concat(openers.get(operation.key) ?? []) : next;
  const switches = steps.filter((step) => switchesTo(step, rules, "on"));
  const watched = watchedSteps(context, entries, switches, onward);

  const readsKey = steps.filter((step) =>
    calls(step, ({ builtin }) => builtin.name === rules.poll),
  );
  const idle = cyclesIn([...watched].filter(isIdle), onward).flatMap((cycle) =>
    [...cycle].flatMap((step): EventSite[] =>
      step.operation.kind === "next"
        ? [{ step }]
        : waysBack(step, cycle).map((way) => ({ step, way })),
    ),
  );
  // An event that was stopped happens as soon as it is switched on again.
  const hasStop = steps.some((step) => switchesTo(step, rules, "stop"));
  const waits = [...watched]
    .filter((step) => takesTime(step, rules))
    .concat(hasStop ? switches : []);
  const waiting = new Set(waits.map(({ origin }) => origin));
  const afterWaits = steps
    .filter(({ origin, operation }) => waiting.has(origin) && operation.kind !== "for")
    .flatMap((step) =>
      step.next.flatMap((next, way) => (next.origin === step.origin ? [] : { step, way })),
    );

  const covered = new Set([...readsKey, ...waits, ...idle.map(({ step }) => step)]);
  const busy = cyclesIn(
    [...watched].filter((step) => !covered.has(step)),
    onward,
  );
  const bodies = busy.flatMap((cycle) =>
    [...cycle].filter((step) => step.operation.kind === "for" && cycle.has(step.next[0])),
  );
  const heads = busy.flatMap((cycle) =>
    [...cycle].flatMap((step) => waysBack(step, cycle).map((way) => step.next[way])),
  );
  // An ON ERROR is known by its step, which must stay where it is.
  const atHead = (step: Step): EventSite =>
    context.onErrors.has(step) ? { step, way: 0 } : { step };
  const marked = (when: EventSite["when"], sites: EventSite[]): EventSite[] =>
    sites.map((site) => ({ ...site, when }));
  const keys = readsKey.map((step) => ({ step }));
  const passes = [...bodies.map((step) => ({ step, way: 0 })), ...[...new Set(heads)].map(atHead)];
  return [
    ...afterWaits,
    ...marked("idle", idle),
    ...marked("key", keys),
    ...marked("pass", passes),
  ].sort((first, second) => Number(first.way === undefined) - Number(second.way === undefined));
}

/** The steps that can run while an event is switched on. An error handler is not interrupted. */
function watchedSteps(
  { program, resumes, farReturns }: Context,
  entries: Step[],
  switches: Step[],
  onward: (step: Step) => Step[],
): Set<Step> {
  const { steps } = program;
  const into = (step: Step): Step[] => onward(step).concat(calleeOf(step) ?? []);
  const switching = reach(switches, predecessorsIn(steps, into));
  const starts = [
    ...switches,
    ...steps.filter((step) => switching.has(calleeOf(step) as Step)).map(({ next }) => next[0]),
    ...[...resumes.keys()].flatMap(({ next }) => next),
    // A subroutine's own event is held back, but another can interrupt it.
    ...(entries.length > 1 ? entries : []),
    ...farReturns.map(({ destination }) => destination),
  ];
  // A procedure has one set of variables for all calls that it does not itself lead to.
  const reentered = reach(
    [...reach(entries, into)].flatMap((step) => (isProcedureCall(step) && calleeOf(step)) || []),
    into,
  );
  const watched = switches.length > 0 ? reach(starts, into) : [];
  return new Set([...watched].filter((step) => !reentered.has(step) || isIdle(step)));
}

function calls(step: Step, isIt: (call: Call) => boolean): boolean {
  return somePartAt(step, (part) => part.kind === "builtin" && isIt(part));
}

function switchesTo(step: Step, rules: EventRules, state: string): boolean {
  return calls(
    step,
    ({ builtin, args }) =>
      builtin.name === rules.control &&
      args.some((one) => one.kind === "string" && one.value === state),
  );
}

/** A look at the clock or the keyboard is too short to count. */
function takesTime(step: Step, rules: EventRules): boolean {
  const isWait = ({ builtin }: Call): boolean =>
    builtin.waits === true && builtin.effect === "writes" && builtin.name !== rules.poll;
  return actionOf(step.operation)?.kind === "input" || calls(step, isWait);
}

/** A loop of only such steps goes round until an event changes something. */
function isIdle({ operation }: Step): boolean {
  if (operation.kind === "for") return !operation.loop.advance && isRepeatable(operation.loop.test);
  if (operation.kind === "next" || operation.kind === "skip") return true;
  return (
    (operation.kind === "branch" || operation.kind === "select") &&
    evaluatedBy(operation).every(isRepeatable)
  );
}

/** Every loop but a FOR's or a WHILE's has a jump back up the listing. */
function waysBack(step: Step, cycle: Set<Step>): number[] {
  return step.next.flatMap((next, way) =>
    cycle.has(next) && (next === step || next.origin.index < step.origin.index) ? way : [],
  );
}
