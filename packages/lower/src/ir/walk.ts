import type { Action, ActionOf } from "./action.ts";
import type { Expression, Target, UserFunction, Variable } from "./expression.ts";
import type { Operation, Step } from "./program.ts";

export type Rewrite = (expression: Expression) => Expression;
/** One that gives nothing visits every part. */
type Test = (part: Expression) => boolean | void;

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
      return expression.contents
        ? expression.bounds.concat(expression.contents)
        : expression.bounds;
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
    case "object":
      return expression.args;
  }
}

/** The expressions and all their parts, outermost first. DEF FN bodies are not entered. */
export function partsOf(
  expressions: readonly Expression[],
  parts: Expression[] = [],
): Expression[] {
  for (let at = 0; at < expressions.length; at++) {
    parts.push(expressions[at]);
    partsOf(operandsOf(expressions[at]), parts);
  }
  return parts;
}

/** The variables and arrays among those parts. */
export function namedIn(expressions: readonly Expression[]): Variable[] {
  const named: Variable[] = [];
  for (const part of partsOf(expressions)) {
    if (part.kind === "variable" || part.kind === "element") named.push(variableOf(part));
  }
  return named;
}

export function partCount(expression: Expression): number {
  return operandsOf(expression).reduce((sum, operand) => sum + partCount(operand), 1);
}

/** The list itself if `rewrite` changes none of it. */
function mapList<Item>(list: Item[], rewrite: (item: Item) => Item): Item[] {
  let result = list;
  for (let at = 0; at < list.length; at++) {
    const item = rewrite(list[at]);
    if (item === list[at]) continue;
    if (result === list) result = list.slice();
    result[at] = item;
  }
  return result;
}

/** It with each direct operand rewritten. Like every `map` here, it copies only what changes. */
export function mapOperands(old: Expression, rewrite: Rewrite): Expression {
  switch (old.kind) {
    case "number":
    case "string":
    case "boolean":
    case "variable":
      return old;
    case "element": {
      const subscripts = mapList(old.subscripts, rewrite);
      return subscripts === old.subscripts ? old : { ...old, subscripts };
    }
    case "newArray": {
      const bounds = mapList(old.bounds, rewrite);
      const contents = old.contents && mapList(old.contents, rewrite);
      return bounds === old.bounds && contents === old.contents
        ? old
        : { ...old, bounds, contents };
    }
    case "arithmetic":
    case "compare":
    case "logical":
    case "bitwise": {
      const left = rewrite(old.left);
      const right = rewrite(old.right);
      return left === old.left && right === old.right ? old : { ...old, left, right };
    }
    case "negate":
    case "not":
    case "truth": {
      const operand = rewrite(old.operand);
      return operand === old.operand ? old : { ...old, operand };
    }
    case "conditional": {
      const olds = operandsOf(old);
      const parts = mapList(olds, rewrite);
      return parts === olds
        ? old
        : { ...old, condition: parts[0], then: parts[1], otherwise: parts[2] };
    }
    case "builtin":
    case "userCall":
    case "routineCall":
    case "object": {
      const args = mapList(old.args, rewrite);
      return args === old.args ? old : { ...old, args };
    }
  }
}

/** Rewrites every part of an expression, operands first. */
export function mapDeep(expression: Expression, rewrite: Rewrite): Expression {
  const deep: Rewrite = (part) => rewrite(mapOperands(part, deep));
  return deep(expression);
}

/** Whether any part passes the test, looking inside the DEF FN bodies that it calls. */
export function somePart(part: Expression, test: Test, entered?: Set<UserFunction>): boolean {
  if (test(part)) return true;
  switch (part.kind) {
    case "number":
    case "string":
    case "boolean":
    case "variable":
      return false;
    case "arithmetic":
    case "compare":
      return somePart(part.left, test, entered) || somePart(part.right, test, entered);
    case "userCall":
      return someInBodies(part.callee, test, entered) || someIn(part.args, test, entered);
    default:
      return someIn(operandsOf(part), test, entered);
  }
}

function someIn(list: Expression[], test: Test, entered?: Set<UserFunction>): boolean {
  for (let at = 0; at < list.length; at++) if (somePart(list[at], test, entered)) return true;
  return false;
}

function someInBodies(
  callee: UserFunction,
  test: Test,
  entered = new Set<UserFunction>(),
): boolean {
  if (entered.has(callee)) return false;
  entered.add(callee);
  return callee.definitions.some(({ body }) => somePart(body, test, entered));
}

/** The same of all that a step evaluates. */
export function somePartAt({ operation }: Step, test: Test): boolean {
  return someIn(evaluatedBy(operation), test);
}

/** A `Set`, or anything else that variables can be added to. */
export type Collector = { add(variable: Variable): unknown };

/** Adds the variables and arrays that it reads, those in DEF FN bodies included. */
export function addVariables(part: Expression, found: Collector): void {
  if (part.kind === "variable") return void found.add(part.variable);
  somePart(part, (each) => {
    if (each.kind === "variable" || each.kind === "element") found.add(variableOf(each));
  });
}

export function variablesIn(expression: Expression, found = new Set<Variable>()): Set<Variable> {
  addVariables(expression, found);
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
  if (action.kind === "assign") return [variableOf(action.target)];
  return action.kind === "dim" ? [action.array] : targetsOf(action).map(variableOf);
}

/** What an action evaluates, in order. Of a target, that is only its subscripts. */
export function expressionsOf(action: Action): Expression[] {
  switch (action.kind) {
    case "assign":
      return action.target.kind === "variable"
        ? [action.value]
        : [...action.target.subscripts, action.value];
    case "evaluate":
      return [action.expression];
    case "print":
      return action.device ? [action.device, ...action.items] : action.items;
    case "input":
      return [
        action.prompt,
        ...action.fields.flatMap(({ target, old }) => old ?? operandsOf(target)),
      ];
    case "dim":
      return action.bounds;
    case "define":
    case "undefine":
    case "comment":
      return [];
  }
}

/** It with everything that `expressionsOf` lists rewritten. */
export function mapAction(old: Action, rewrite: Rewrite): Action {
  switch (old.kind) {
    case "assign": {
      const target = mapOperands(old.target, rewrite) as Target;
      const value = rewrite(old.value);
      return target === old.target && value === old.value ? old : { ...old, target, value };
    }
    case "evaluate": {
      const expression = rewrite(old.expression);
      return expression === old.expression ? old : { ...old, expression };
    }
    case "print": {
      const device = old.device && rewrite(old.device);
      const items = mapList(old.items, rewrite);
      return device === old.device && items === old.items ? old : { ...old, device, items };
    }
    case "input": {
      const prompt = rewrite(old.prompt);
      const fields = mapList(old.fields, (field) => {
        const target = mapOperands(field.target, rewrite) as Target;
        const kept = field.old && rewrite(field.old);
        return target === field.target && kept === field.old
          ? field
          : { ...field, target, old: kept };
      });
      return prompt === old.prompt && fields === old.fields ? old : { ...old, prompt, fields };
    }
    case "dim": {
      const bounds = mapList(old.bounds, rewrite);
      return bounds === old.bounds ? old : { ...old, bounds };
    }
    case "define":
    case "undefine":
    case "comment":
      return old;
  }
}

/** It with everything that `targetsOf` lists rewritten. */
export function mapTargets(old: Action, rewrite: (target: Target) => Target): Action {
  if (old.kind === "assign") {
    const target = rewrite(old.target);
    return target === old.target ? old : { ...old, target };
  }
  if (old.kind !== "input") return old;
  const fields = mapList(old.fields, (field) => {
    const target = rewrite(field.target);
    return target === field.target ? field : { ...field, target };
  });
  return fields === old.fields ? old : { ...old, fields };
}

/** Rewrites a step's action, if it has one. */
export function rewriteAction(step: Step, rewrite: (action: Action) => Action): void {
  const { operation } = step;
  if (operation.kind !== "act" && operation.kind !== "attempt") return;
  const action = rewrite(operation.action);
  if (action !== operation.action) step.operation = { ...operation, action };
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

/** It with everything that `evaluatedBy` lists rewritten. */
export function mapOperation(old: Operation, rewrite: Rewrite): Operation {
  switch (old.kind) {
    case "act":
    case "attempt": {
      const action = mapAction(old.action, rewrite);
      return action === old.action ? old : { ...old, action };
    }
    case "branch": {
      const condition = rewrite(old.condition);
      return condition === old.condition ? old : { ...old, condition };
    }
    case "select": {
      const value = rewrite(old.value);
      return value === old.value ? old : { ...old, value };
    }
    default:
      return old;
  }
}
