import { addReadBy, readBy, replacedBy } from "@ungoto/flow";
import {
  addVariables,
  somePart,
  type Action,
  type ActionOf,
  type Collector,
  type Expression,
  type Routine,
  type Variable,
} from "@ungoto/lower/ir";
import { actionsOf, headOf, type Statement } from "../tree.ts";

const NO_CALLS: readonly Routine[] = [];

/** Adds what a statement reads and stores, outside the statements inside it. */
export function addMentioned(statement: Statement, read: Collector, stored = read): void {
  for (const action of actionsOf(statement)) {
    addReadBy(action, read);
    for (const variable of replacedBy(action)) stored.add(variable);
  }
  const head = headOf(statement);
  if (head) addVariables(head, read);
}

export function mentions(statement: Statement, variable: Variable): boolean {
  let isFound = false;
  addMentioned(statement, { add: (one) => (isFound ||= one === variable) });
  return isFound;
}

export function reads(action: Action, variable: Variable): boolean {
  // Such an INPUT stores from callbacks, where TypeScript does not see a variable get its value.
  if (action.kind === "input" && storesOneByOne(action) && replaces(action, variable)) return true;
  return readBy(action).has(variable);
}

/** Whether it is sure to give the variable a new value, after its reads and calls. */
export function replaces(action: Action, variable: Variable): boolean {
  return replacedBy(action).includes(variable);
}

function storesOneByOne({ fields }: ActionOf<"input">): boolean {
  const plain = fields.flatMap(({ target, convert }) =>
    target.kind === "variable" && !convert ? target.variable : [],
  );
  return fields.length > 1 && new Set(plain).size < fields.length;
}

/** The functions that a statement itself calls. */
export function calleesOf(statement: Statement): readonly Routine[] {
  if (statement.kind !== "act") return calleesIn(headOf(statement));
  const { action } = statement;
  if (action.kind === "evaluate") return calleesIn(action.expression);
  // An assignment calls one only for its whole value.
  return action.kind === "assign" && isCall(action.value) ? calleesIn(action.value) : NO_CALLS;
}

function calleesIn(expression: Expression | undefined): readonly Routine[] {
  if (!expression || !somePart(expression, isCall)) return NO_CALLS;
  const callees: Routine[] = [];
  somePart(expression, (part) => {
    if (part.kind === "routineCall") callees.push(part.routine);
    return false;
  });
  return callees;
}

function isCall({ kind }: Expression): boolean {
  return kind === "routineCall";
}
