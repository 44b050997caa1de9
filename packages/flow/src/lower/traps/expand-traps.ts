import { FAIL } from "@ungoto/syntax/dialects/builtins";
import type { Dialect } from "@ungoto/syntax/dialects/dialect";
import type { Action } from "../../action.ts";
import { reference, typeOf, type Variable } from "../../expression.ts";
import { addStep, insertBefore, type Program, type Step } from "../../program.ts";
import { evaluatedBy, mapOperation } from "../../walk.ts";
import type { FarReturn } from "../far-returns.ts";
import { append } from "../lists.ts";
import { call, constant } from "../values.ts";
import { linesThatMatter } from "./error-line.ts";
import { isFallible } from "./fallible.ts";
import { findHandlers } from "./handlers.ts";
import { Routes } from "./routes.ts";
import { TrapStates } from "./trap-states.ts";
import type { ResolvedTrapSteps } from "./trap-steps.ts";

/** Makes an `attempt` of each step that can fail while a handler is in force. */
export function expandTraps(
  program: Program,
  dialect: Dialect,
  traps: ResolvedTrapSteps,
  farReturns: FarReturn[],
): void {
  const rules = dialect.trapping;
  const handlers = findHandlers(traps, new Set(farReturns.map(({ step }) => step)));
  if (!rules || handlers.length === 0) return;
  const states = new TrapStates(program, rules, traps, handlers, farReturns);
  const sites = program.steps
    .filter((step) => isFallible(step, traps, rules))
    .map((step) => ({ step, handlers: states.handlersAt(step) }))
    .filter((site) => site.handlers.length > 0);
  const { noResume } = dialect.errors;
  if (noResume && traps.lastStep && states.isOnlyInHandler(traps.lastStep)) {
    traps.lastStep.operation = { kind: "fail", message: noResume, fault: { kind: "other" } };
  }

  const matters = linesThatMatter(program, rules);
  const closers = new Map<string | undefined, Step[]>();
  for (const step of program.steps)
    if (step.operation.kind === "next") append(closers, step.operation.key, step);
  const routes = new Routes(program, traps, handlers);
  const failures = sites.map((site) => routes.from(site.step.origin, site.handlers));
  routes.finish();
  for (const [index, { step }] of sites.entries()) {
    const line = step.origin.errorLine ?? step.origin.line.number;
    const caught = call(rules.caught, ...(matters(line) ? [constant(line)] : []));
    const { operation } = step;
    const again = operation.kind === "for" ? (closers.get(operation.loop.key) ?? []) : [];
    const action = isolateFailure(program, step);
    for (const closer of again) insertBefore(program, closer, { kind: "act", action });
    for (const attempt of [step, ...again]) {
      attempt.operation = { kind: "attempt", action, caught };
      attempt.next = [attempt.next[0], failures[index]];
    }
  }
}

/** Leaves the step doing only what can fail, with one successor that does the rest. */
function isolateFailure(program: Program, step: Step): Action {
  const { operation } = step;
  if (operation.kind === "act") return operation.action;
  let action: Action;
  if (operation.kind === "fail") {
    action = { kind: "evaluate", expression: call(FAIL, constant(operation.message)) };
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
