import type { Action, Variable } from "@ungoto/lower/ir";
import type { Statement } from "@ungoto/structure/tree";
import { assignment } from "../format/code.ts";
import { actionsOf, assignedBy, statementsIn } from "../tree/walk.ts";
import { updateOf } from "./assignment.ts";
import { declareFunction } from "./definition.ts";
import { writeExpression } from "./expression.ts";
import { isStoredByCallback } from "./input-form.ts";
import { declareBare } from "./types.ts";
import { addNote, addStatement, nameOf, type Writer } from "./writer.ts";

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

export function writeConstants(writer: Writer): void {
  for (const { variable, value } of writer.shared) {
    if (!value) continue;
    addNote(writer, variable.note);
    addStatement(
      writer,
      assignment(`const ${nameOf(writer, variable)}`, "=", writeExpression(writer, value)),
    );
  }
}

/** Declares at module level the variables and DEF FNs that no function declares. */
export function writeVariables(writer: Writer): void {
  const { program, functions, shared, locals } = writer;
  const actions = functions.flatMap(({ body }) => statementsIn(body)).flatMap(actionsOf);
  // `tsc` may look only at the first store in the file, or at those of one function that it has had
  // to look through, and takes `x++` there for no value at all.
  const seemsUnset = firstUpdated(actions);
  for (const { body } of functions) {
    const statements = statementsIn(body);
    if (!statements.some(makesTscLookThrough)) continue;
    for (const variable of firstUpdated(statements.flatMap(actionsOf))) seemsUnset.add(variable);
  }

  const constants = new Set(shared.filter(({ value }) => value).map(({ variable }) => variable));
  const variables = [...writer.used]
    .filter((thing) => "role" in thing)
    .filter((one) => one.role !== "parameter" && !locals.has(one) && !constants.has(one))
    .sort((a, b) => (nameOf(writer, a) < nameOf(writer, b) ? -1 : 1));
  const changing = program.functions.filter((callee) => !callee.fixed && writer.used.has(callee));
  const defining = actions.filter((action) => "callee" in action);
  for (const variable of variables) {
    addNote(writer, variable.note);
    addStatement(writer, declareBare(writer, variable, seemsUnset.has(variable)));
  }
  for (const callee of changing) addStatement(writer, declareFunction(writer, callee, defining));
}
