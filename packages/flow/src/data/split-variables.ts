import {
  actionOf,
  mapDeep,
  mapOperation,
  type Action,
  type Expression,
  type Program,
  type Step,
  type Target,
  type Variable,
} from "@ungoto/lower/ir";
import type { DataState, Web } from "./webs.ts";

/** Gives each unrelated use of a name, X as a column and then as a dice roll, its own variable. */
export function splitVariables({ program, webs }: DataState): void {
  const taken = new Set<Variable>();
  const isRead = (web: Web): boolean => web.reads.length > 0;
  const read = new Set(webs.filter(isRead).map(({ variable }) => variable));
  for (const web of [...webs.filter(isRead), ...webs.filter((web) => !isRead(web))]) {
    const { variable } = web;
    if (!read.has(variable)) continue;
    if (taken.has(variable)) replaceVariable(program, web, { ...variable, splitFrom: variable });
    taken.add(variable);
  }
}

function replaceVariable(program: Program, web: Web, fresh: Variable): void {
  const old = web.variable;
  const rename = <Part extends Expression>(part: Part): Part =>
    part.kind === "variable" && part.variable === old ? { ...part, variable: fresh } : part;
  for (const step of web.reads) rewriteReads(step, rename);
  for (const step of web.stores) rewriteAction(step, (action) => retarget(action, rename));
  web.variable = fresh;
  program.variables.push(fresh);
}

export function rewriteReads(step: Step, rewrite: (part: Expression) => Expression): void {
  step.operation = mapOperation(step.operation, (expression) => mapDeep(expression, rewrite));
}

export function rewriteAction(step: Step, rewrite: (action: Action) => Action): void {
  const action = actionOf(step.operation);
  if (action) step.operation = { ...step.operation, action: rewrite(action) } as Step["operation"];
}

function retarget(action: Action, rename: (target: Target) => Target): Action {
  if (action.kind === "assign") return { ...action, target: rename(action.target) };
  if (action.kind !== "input") return action;
  const fields = action.fields.map((field) => ({ ...field, target: rename(field.target) }));
  return { ...action, fields };
}
