import { FAIL } from "@ungoto/syntax/dialects";
import { acting, call, constant, evaluating } from "../build.ts";
import type { Context } from "../context.ts";
import type { Action } from "../ir/action.ts";
import { calleeOf } from "../ir/calls.ts";
import { reference, typeOf, type Expression, type Variable } from "../ir/expression.ts";
import { addStep, insertBefore, type Program, type Step } from "../ir/program.ts";
import { evaluatedBy, mapOperation } from "../ir/walk.ts";
import { expandFarReturns } from "../passes/far-returns.ts";
import { stepsOfKind } from "../steps.ts";
import { linesThatMatter, ownLineOf } from "./error-line.ts";
import { Fallible } from "./fallible.ts";
import { findHandlers } from "./handlers.ts";
import { loseStacks } from "./lost-stack.ts";
import { Routes } from "./routes.ts";
import { checkRoomForGosubs } from "./runaways.ts";
import { checkReturns, failReturnsOfHandlers } from "./stray-returns.ts";
import { TrapStates } from "./trap-states.ts";
import type { Traps } from "./traps.ts";

/** After this many tries, every NEXT is given a way to the handler. */
const MOST_TRIES = 3;

/**
 * Leads every error that can arise under a handler to that handler, and expands the far returns.
 * The ways back from a handler decide which NEXT can miss its loop, and such a NEXT needs a way to
 * the handler in turn, so the work is undone and repeated until no more are found.
 */
export function expandTraps(
  context: Context,
  missingNexts: (program: Program, nexts: Step[]) => Step[],
): void {
  const { program, dialect, onErrors } = context;
  const rules = dialect.trapping;
  if (!rules || onErrors.size === 0) {
    const { farReturns } = context.extension ? checkReturns(context) : context;
    return expandFarReturns(program, farReturns);
  }
  const traps = { ...context, rules };
  stepsOfKind(program, "call").forEach(failBeforeCall);
  if (rules.handlerHasFrame) failReturnsOfHandlers(traps);
  if (rules.lostStack) loseStacks(traps, rules.lostStack);
  const missing: Step[] = [];
  for (let tries = 1; ; tries++) {
    const undo = context.layout.byKind.has("next") ? remember(program) : undefined;
    const unguarded = routeErrors(traps, new Fallible(traps, missing));
    const found = missingNexts(program, unguarded);
    if (found.length === 0) return;
    undo?.();
    for (const step of tries < MOST_TRIES ? found : unguarded) missing.push(step);
  }
}

/** A GOSUB to a missing line leaves nothing on the stack. */
function failBeforeCall(step: Step): void {
  const callee = calleeOf(step);
  if (callee?.operation.kind !== "fail" || callee.origin !== step.origin) return;
  step.operation = { kind: "skip" };
  step.next = [callee];
}

function remember(program: Program): () => void {
  const steps = program.steps.map((step) => ({ step, was: { ...step } }));
  const { length } = program.variables;
  return () => {
    program.steps = steps.map(({ step, was }) => Object.assign(step, was));
    program.variables.length = length;
  };
}

/** Gives the NEXTs that can run under a handler and have no way to it. */
function routeErrors(traps: Traps, fallible: Fallible): Step[] {
  const { program, rules } = traps;
  const handlers = findHandlers(traps);
  const states = new TrapStates(traps, fallible, handlers);
  checkRoomForGosubs(program, states);
  const returns = checkReturns(traps, states);
  const sites = program.steps.filter((step) => states.givenTo(step).length > 0);
  const unguarded = stepsOfKind(program, "next").filter(
    (step) => !fallible.has(step) && states.handlersAt(step).length > 0,
  );

  const matters = linesThatMatter(program, rules);
  const caughtIn = ({ origin }: Step): Expression => {
    const line = ownLineOf(origin);
    return matters(line) ? call(rules.caught, constant(line)) : call(rules.caught);
  };
  const routes = new Routes(traps, handlers);
  const ways = new Map<Step, Step>();
  for (const site of sites) ways.set(site, routes.from(site.origin, states.handlersAt(site)));
  routes.finish();
  if (!rules.stop)
    for (const step of stepsOfKind(program, "clear"))
      routes.keepHandlerOver(step, states.handlersAt(step));
  const attempt = (step: Step, action: Action, way: Step | undefined, blamed = step): void => {
    step.operation = way
      ? { kind: "attempt", action, caught: caughtIn(blamed) }
      : { kind: "act", action };
    step.next = way ? [step.next[0], way] : [step.next[0]];
  };
  for (const [site, way] of ways) {
    const step = returns.failures.get(site) ?? site;
    const { operation } = step;
    if (operation.kind === "next") {
      step.operation = { ...operation, caught: caughtIn(step) };
      step.next = [step.next[0], way];
      if (fallible.unwinding.has(step))
        step.next.push(addStep(program, { kind: "unwind" }, [way], step.origin));
    } else if (operation.kind !== "for") attempt(step, isolateFailure(program, step), way);
  }
  // A WEND tests its WHILE's condition again, and an error there is put down to the WHILE's line.
  for (const [closer, opener] of fallible.retests) {
    if (!ways.has(opener) && !ways.has(closer)) continue;
    const action = isolateFailure(program, opener);
    attempt(opener, action, ways.get(opener));
    insertBefore(program, closer, { kind: "skip" });
    attempt(closer, action, ways.get(closer), opener);
  }
  leaveHandlers(traps, states);
  expandFarReturns(program, returns.farReturns);
  return unguarded;
}

/** Running off the end inside a handler is an error, and CLEAR or RUN forgets the handler. */
function leaveHandlers({ program, dialect, rules, steps }: Traps, states: TrapStates): void {
  const { lastStep } = steps;
  const { noResume: message } = dialect.errors;
  if (message && lastStep && rules.requireResumed) {
    const handling = states.handlingAt(lastStep);
    if (handling === "always")
      lastStep.operation = { kind: "fail", message, fault: { kind: "other" } };
    else if (handling === "sometimes")
      insertBefore(program, lastStep, acting(evaluating(rules.requireResumed, constant(message))));
  }
  if (dialect.onClear || !rules.forget) return;
  for (const step of stepsOfKind(program, "clear"))
    if (states.hasHandlerAt(step)) insertBefore(program, step, acting(evaluating(rules.forget)));
}

/** Leaves the step doing only what can fail, with one successor that does the rest. */
function isolateFailure(program: Program, step: Step): Action {
  const { operation } = step;
  if (operation.kind === "act") return operation.action;
  let action: Action;
  if (operation.kind === "fail") {
    action = evaluating(FAIL, constant(operation.message));
  } else {
    const [value] = operation.kind === "for" ? [operation.loop.test] : evaluatedBy(operation);
    const name = operation.kind === "select" ? "choice" : "holds";
    const variable: Variable = { name, type: typeOf(value), isArray: false, role: "temporary" };
    program.variables.push(variable);
    const target = reference(variable);
    action = { kind: "assign", target, value };
    step.operation =
      operation.kind === "for"
        ? { ...operation, loop: { ...operation.loop, test: target } }
        : mapOperation(operation, () => target);
  }
  step.next = [addStep(program, step.operation, step.next, step.origin)];
  return action;
}
