import { expressionsOf } from "@ungoto/lower/ir";
import type { StatementOf } from "@ungoto/structure/tree";
import { assignment, call, word } from "../format/code.ts";
import { assignedBy } from "../tree/walk.ts";
import { writeAssignment } from "./assignment.ts";
import { writeDefine } from "./definition.ts";
import { writeEffect, writeList } from "./expression.ts";
import { writeFormulas } from "./formula.ts";
import { writeInput } from "./input.ts";
import { addNote, addStatement, nameOf, runtime, type Writer } from "./writer.ts";

export function writeAction(
  writer: Writer,
  { action, declares, origin }: StatementOf<"act">,
): void {
  if (declares) for (const { note } of assignedBy(action)) addNote(writer, note);
  writeFormulas(writer, expressionsOf(action));
  switch (action.kind) {
    case "assign":
      return addStatement(writer, writeAssignment(writer, action, declares), origin);
    case "evaluate":
      return addStatement(writer, writeEffect(writer, action.expression), origin);
    case "input":
      return addStatement(writer, writeInput(writer, action, declares), origin);
    case "dim": {
      const bounds = writeList(writer, action.bounds);
      return addStatement(writer, call(`${nameOf(writer, action.array)}.dim`, bounds), origin);
    }
    case "define":
      return writeDefine(writer, action, origin);
    case "undefine": {
      const nothing = word(runtime(writer, "undefinedFunction"));
      return addStatement(writer, assignment(nameOf(writer, action.callee), "=", nothing), origin);
    }
    case "comment":
      return addNote(writer, action.text);
    case "print":
      throw new Error("PRINT statements are written in runs.");
  }
}
