import type { Action, ActionOf } from "./action.ts";
import type { Expression, Target, UserFunction, Variable } from "./expression.ts";
import type { Operation, Step } from "./program.ts";

export type Rewrite = (expression: Expression) => Expression;

/** The direct operands, in the order of evaluation. */
export function operandsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case "number":
    case "string":
    case "boolean":
    case "variable":
      return [];
    case "element":
      return expression.subscripts;
    case "newArray":
      return [...expression.bounds, ...(expression.contents ?? [])];
    case "arithmetic":
    case "compare":
    case "logical":
    case "bitwise":
      return [expression.left, expression.right];
    case "negate":
    case "not":
    case "truth":
      return [expression.operand];
    case "conditional":
      return [expression.condition, expression.then, expression.otherwise];
    case "builtin":
    case "userCall":
    case "routineCall":
      return expression.args;
  }
}

export function partCount(expression: Expression): number {
  return operandsOf(expression).reduce((sum, operand) => sum + partCount(operand), 1);
}

/** A copy with each direct operand rewritten. */
export function mapOperands(expression: Expression, rewrite: Rewrite): Expression {
  const each = (list: Expression[]): Expression[] => list.map((item) => rewrite(item));
  switch (expression.kind) {
    case "number":
    case "string":
    case "boolean":
    case "variable":
      return expression;
    case "element":
      return { ...expression, subscripts: each(expression.subscripts) };
    case "newArray": {
      const { bounds, contents } = expression;
      return { ...expression, bounds: each(bounds), contents: contents && each(contents) };
    }
    case "arithmetic":
    case "compare":
    case "logical":
    case "bitwise":
      return { ...expression, left: rewrite(expression.left), right: rewrite(expression.right) };
    case "negate":
    case "not":
    case "truth":
      return { ...expression, operand: rewrite(expression.operand) };
    case "conditional": {
      const [condition, then, otherwise] = each(operandsOf(expression));
      return { ...expression, condition, then, otherwise };
    }
    case "builtin":
    case "userCall":
    case "routineCall":
      return { ...expression, args: each(expression.args) };
  }
}

/** Rewrites every part of an expression, operands first. */
export function mapDeep(expression: Expression, rewrite: Rewrite): Expression {
  return rewrite(mapOperands(expression, (operand) => mapDeep(operand, rewrite)));
}

/** Whether any part passes the test, looking inside the DEF FN bodies that it calls. */
export function somePart(
  expression: Expression,
  test: (part: Expression) => boolean,
  entered?: Set<UserFunction>,
): boolean {
  if (test(expression)) return true;
  if (expression.kind === "userCall" && !entered?.has(expression.callee)) {
    const inside = (entered ?? new Set<UserFunction>()).add(expression.callee);
    if (expression.callee.definitions.some(({ body }) => somePart(body, test, inside))) return true;
  }
  return operandsOf(expression).some((operand) => somePart(operand, test, entered));
}

/** The variables and arrays that it reads, those in DEF FN bodies included. */
export function variablesIn(expression: Expression, found = new Set<Variable>()): Set<Variable> {
  somePart(expression, (part) => {
    if (part.kind === "variable") found.add(part.variable);
    if (part.kind === "element") found.add(part.array);
    return false;
  });
  return found;
}

export function variableOf(target: Target): Variable {
  return target.kind === "variable" ? target.variable : target.array;
}

export function targetsOf(action: Action): Target[] {
  if (action.kind === "assign") return [action.target];
  return action.kind === "input" ? action.fields.map(({ target }) => target) : [];
}

/** The variables and arrays that an action itself can change. */
export function writtenBy(action: Action): Variable[] {
  return action.kind === "dim" ? [action.array] : targetsOf(action).map(variableOf);
}

/** What an action evaluates, in order. Of a target, that is only its subscripts. */
export function expressionsOf(action: Action): Expression[] {
  switch (action.kind) {
    case "assign":
      return [...operandsOf(action.target), action.value];
    case "evaluate":
      return [action.expression];
    case "print":
      return action.device ? [action.device, ...action.items] : action.items;
    case "input":
      return [action.prompt, ...targetsOf(action).flatMap(operandsOf)];
    case "dim":
      return action.bounds;
    case "define":
    case "undefine":
    case "comment":
      return [];
  }
}

/** A copy with everything that `expressionsOf` lists rewritten. */
export function mapAction(action: Action, rewrite: Rewrite): Action {
  const inTarget = (target: Target): Target => mapOperands(target, rewrite) as Target;
  switch (action.kind) {
    case "assign":
      return { ...action, target: inTarget(action.target), value: rewrite(action.value) };
    case "evaluate":
      return { ...action, expression: rewrite(action.expression) };
    case "print": {
      const device = action.device && rewrite(action.device);
      return { ...action, device, items: action.items.map((item) => rewrite(item)) };
    }
    case "input": {
      const prompt = rewrite(action.prompt);
      const fields = action.fields.map((field) => ({ ...field, target: inTarget(field.target) }));
      return { ...action, prompt, fields };
    }
    case "dim":
      return { ...action, bounds: action.bounds.map((bound) => rewrite(bound)) };
    case "define":
    case "undefine":
    case "comment":
      return action;
  }
}

export function actionOf(operation: Operation): Action | undefined {
  return operation.kind === "act" || operation.kind === "attempt" ? operation.action : undefined;
}

/** The assignment that a step is sure to make; one that is only attempted does not count. */
export function assignmentAt({ operation }: Step): ActionOf<"assign"> | undefined {
  return operation.kind === "act" && operation.action.kind === "assign"
    ? operation.action
    : undefined;
}

export function writtenAt({ operation }: Step): Variable[] {
  const action = actionOf(operation);
  return action ? writtenBy(action) : [];
}

/** What a step evaluates. */
export function evaluatedBy(operation: Operation): Expression[] {
  if (operation.kind === "branch") return [operation.condition];
  if (operation.kind === "select") return [operation.value];
  const action = actionOf(operation);
  return action ? expressionsOf(action) : [];
}

/** A copy with everything that `evaluatedBy` lists rewritten. */
export function mapOperation(operation: Operation, rewrite: Rewrite): Operation {
  switch (operation.kind) {
    case "act":
    case "attempt":
      return { ...operation, action: mapAction(operation.action, rewrite) };
    case "branch":
      return { ...operation, condition: rewrite(operation.condition) };
    case "select":
      return { ...operation, value: rewrite(operation.value) };
    default:
      return operation;
  }
}
