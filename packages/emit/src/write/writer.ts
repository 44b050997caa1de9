import type { SourceStatement, Span } from "@ungoto/lower/ir";
import type { ValueType } from "@ungoto/syntax/builtin";
import { lineComment, wrapProse } from "../comments/comment-text.ts";
import type { Draft, Named } from "../draft.ts";
import { sequence, type Code, type Part } from "../format/code.ts";
import type { Row } from "../format/passage.ts";

/** All that is known when the code is written, and what writing it collects. */
export interface Writer extends Draft {
  takenNames: Set<string>;
  /** What has been used of the runtime, as an import lists it. */
  imports: Set<string>;
  /** The types that READ has been seen to ask for. */
  typesRead: Set<ValueType>;
  /** Set while a formula is written for a comment: operators stand in for their helpers. */
  asFormula: boolean;
  /** The passage in hand, and how far in its next row is. */
  rows: Row[];
  depth: number;
}

export function nameOf(writer: Writer, thing: Named): string {
  const name = writer.names.get(thing);
  if (name === undefined) throw new Error("Something in the program was given no name.");
  return name;
}

/** A name for a short-lived local of the emitter's own. */
export function spareName(writer: Writer, wanted: string): string {
  let name = wanted;
  for (let count = 2; writer.takenNames.has(name); count++) name = `${wanted}${count}`;
  return name;
}

/** Imports one of the runtime's exports, unless the name is a global's. */
export function runtime(writer: Writer, name: string): string {
  if (!name.includes(".") && name !== "undefined") writer.imports.add(name);
  return name;
}

/** Says where the code came from, unless that is known more exactly. */
export function marked(code: Code, span: Span | undefined): Code {
  code.span ??= span;
  return code;
}

export function fromStatement(code: Code, statement: SourceStatement): Code {
  return marked(code, { statement, start: statement.start, end: statement.end });
}

export function addRow(writer: Writer, content: Part): void {
  writer.rows.push({ depth: writer.depth, content });
}

export function addStatement(writer: Writer, code: Part, origin?: SourceStatement): void {
  const statement = sequence(code, ";");
  addRow(writer, origin ? fromStatement(statement, origin) : statement);
}

export function addComments(writer: Writer, rows: string[] | undefined): void {
  if (rows) for (const row of rows) addRow(writer, lineComment(row));
}

export function addNote(writer: Writer, note: string | undefined): void {
  if (note) addComments(writer, wrapProse(note));
}
