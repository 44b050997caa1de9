import { expressionsOf } from "@ungoto/lower/ir";
import type { StatementOf } from "@ungoto/structure/tree";
import { lineComment, wrapProse } from "../comments/comment-text.ts";
import { assignedBy } from "../tree/walk.ts";
import { writeAssignment } from "./assignment.ts";
import { writeDefine } from "./definition.ts";
import { writeEffect, writeList } from "./expression.ts";
import { writeFormulas } from "./formula.ts";
import { writeInput } from "./input.ts";
import { markOrigin, nameOf, runtime, type Writer } from "./writer.ts";

export function writeNote(note: string | undefined): string[] {
  return note ? wrapProse(note).map(lineComment) : [];
}

function writeCode(writer: Writer, { action, declares }: StatementOf<"act">): string[] {
  switch (action.kind) {
    case "assign":
      return [`${writeAssignment(writer, action, declares)};`];
    case "evaluate":
      return [`${writeEffect(writer, action.expression)};`];
    case "input":
      return writeInput(writer, action, declares);
    case "dim":
      return [`${nameOf(writer, action.array)}.dim(${writeList(writer, action.bounds)});`];
    case "define":
      return writeDefine(writer, action.callee, action.definition);
    case "undefine":
      return [`${nameOf(writer, action.callee)} = ${runtime(writer, "undefinedFunction")};`];
    case "comment":
      return writeNote(action.text);
    case "print":
      throw new Error("PRINT statements are written in runs.");
  }
}

export function writeAction(writer: Writer, statement: StatementOf<"act">): string[] {
  const { action, declares, origin } = statement;
  return [
    ...(declares ? assignedBy(action) : []).flatMap(({ note }) => writeNote(note)),
    ...writeFormulas(writer, expressionsOf(action)),
    ...writeCode(writer, statement).map((row) =>
      row.trimStart().startsWith("//") ? row : markOrigin(writer, origin, row),
    ),
  ];
}
