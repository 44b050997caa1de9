import type { Action, Variable } from "@ungoto/lower/ir";
import type { Statement } from "@ungoto/structure/tree";
import type { Draft } from "../draft.ts";
import { actionsOf, assignedBy, statementsIn } from "../tree/walk.ts";
import { writeNote } from "./action.ts";
import { updateOf } from "./assignment.ts";
import { declareFunction } from "./definition.ts";
import { writeExpression } from "./expression.ts";
import { isStoredByCallback } from "./input-form.ts";
import { declareBare } from "./types.ts";
import { nameOf, type Writer } from "./writer.ts";

/** The variables whose first store among these is such as `x++`. */
function firstUpdated(actions: Action[]): Set<Variable> {
  const updated = new Set<Variable>();
  for (const action of actions.toReversed()) {
    for (const variable of assignedBy(action)) {
      if (action.kind === "assign" && updateOf(action)) updated.add(variable);
      else updated.delete(variable);
    }
  }
  return updated;
}

/** A `let` with no value, a closure, or a named condition. */
function makesTscLookThrough(statement: Statement): boolean {
  if (statement.kind !== "act") return statement.kind === "declare";
  const { action, declares } = statement;
  if (action.kind === "input") return isStoredByCallback(action);
  const isCondition = declares === "const" && assignedBy(action)[0]?.type === "boolean";
  return isCondition || action.kind === "define";
}

/** Declares at module level what no function declares: constants, then variables and DEF FNs. */
export function writeShared(writer: Writer, draft: Draft): string[][] {
  const { program, functions, shared, locals } = draft;
  const actions = functions.flatMap(({ body }) => statementsIn(body)).flatMap(actionsOf);
  // `tsc` may look only at the first store in the file, or at those of one function that it has had
  // to look through, and takes `x++` there for no value at all.
  const seemsUnset = firstUpdated(actions);
  for (const { body } of functions) {
    const statements = statementsIn(body);
    if (!statements.some(makesTscLookThrough)) continue;
    for (const variable of firstUpdated(statements.flatMap(actionsOf))) seemsUnset.add(variable);
  }
  const declare = (variable: Variable): string[] => [
    ...writeNote(variable.note),
    declareBare(writer, variable, seemsUnset.has(variable)),
  ];

  const constants = new Map(
    shared.flatMap(({ variable, value }) => (value ? [[variable, value]] : [])),
  );
  const variables = [...writer.used]
    .filter((thing) => "role" in thing)
    .filter((one) => one.role !== "parameter" && !locals.has(one) && !constants.has(one))
    .sort((a, b) => (nameOf(writer, a) < nameOf(writer, b) ? -1 : 1));
  const changing = program.functions.filter((callee) => !callee.fixed && writer.used.has(callee));
  const defining = actions.filter((action) => "callee" in action);
  return [
    [...constants].flatMap(([variable, value]) => [
      ...writeNote(variable.note),
      `const ${nameOf(writer, variable)} = ${writeExpression(writer, value)};`,
    ]),
    [
      ...variables.flatMap(declare),
      ...changing.map((callee) => declareFunction(writer, callee, defining)),
    ],
  ];
}
