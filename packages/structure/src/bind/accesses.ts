import { readBy, replacedBy } from "@ungoto/flow/data/uses";
import {
  expressionsOf,
  somePart,
  variablesIn,
  type Action,
  type Expression,
  type Routine,
  type Variable,
} from "@ungoto/lower/ir";
import { bodiesOf, type Statement } from "../tree.ts";

/** What one action or expression does with variables. Reads and calls come before the stores. */
export interface Access {
  reads: Set<Variable>;
  /** Variables that it is sure to give a new value. */
  replaces: Variable[];
  calls: Routine[];
}

const known = new WeakMap<Action | Expression, Access>();

function callsIn(expressions: Expression[]): Routine[] {
  const calls: Routine[] = [];
  for (const expression of expressions) {
    somePart(expression, (part) => {
      if (part.kind === "routineCall") calls.push(part.routine);
      return false;
    });
  }
  return calls;
}

export function accessOfExpression(expression: Expression): Access {
  let access = known.get(expression);
  access ??= { reads: variablesIn(expression), replaces: [], calls: callsIn([expression]) };
  known.set(expression, access);
  return access;
}

export function accessOfAction(action: Action): Access {
  let access = known.get(action);
  if (!access) {
    const [reads, replaces] = [readBy(action), replacedBy(action)];
    // Such an INPUT stores from callbacks, where TypeScript does not see a variable get its value.
    if (action.kind === "input" && storesOneByOne(action))
      for (const each of replaces) reads.add(each);
    access = { reads, replaces, calls: callsIn(expressionsOf(action)) };
    known.set(action, access);
  }
  return access;
}

function storesOneByOne({ fields }: Action & { kind: "input" }): boolean {
  const plain = fields.flatMap(({ target, convert }) =>
    target.kind === "variable" && !convert ? target.variable : [],
  );
  return fields.length > 1 && new Set(plain).size < fields.length;
}

/** A statement's own accesses, without those of the statements inside it. */
export function accessesOf(statement: Statement): Access[] {
  switch (statement.kind) {
    case "act":
      return [accessOfAction(statement.action)];
    case "if":
      return [accessOfExpression(statement.condition)];
    case "switch":
      return [accessOfExpression(statement.value)];
    case "try":
      return [accessOfExpression(statement.caught)];
    case "return":
      return statement.value ? [accessOfExpression(statement.value)] : [];
    case "loop": {
      const { init, update, test } = statement;
      const clauses = [init, update].flatMap((each) => (each ? accessOfAction(each.action) : []));
      return test ? [...clauses, accessOfExpression(test)] : clauses;
    }
    default:
      return [];
  }
}

export function touches({ reads, replaces }: Access, variable: Variable): boolean {
  return reads.has(variable) || replaces.includes(variable);
}

export function mentions(statement: Statement, variable: Variable): boolean {
  return (
    accessesOf(statement).some((access) => touches(access, variable)) ||
    bodiesOf(statement).some((body) => body.some((inner) => mentions(inner, variable)))
  );
}
