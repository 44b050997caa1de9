import type { SourceStatement, Span } from "@ungoto/lower/ir";
import type { ValueType } from "@ungoto/syntax/builtin";
import type { Draft, Named } from "../draft.ts";
import type { Marks } from "../format/marks.ts";

/** All that is known when the code is written, and what writing it collects. */
export interface Writer extends Draft {
  takenNames: Set<string>;
  marks: Marks;
  /** What has been used of the runtime, as an import lists it. */
  imports: Set<string>;
  /** The types that READ has been seen to ask for. */
  typesRead: Set<ValueType>;
  /** Set while the body of a DEF FN is written. */
  inDefinition?: boolean;
  /** Set while a formula is written for a comment: operators stand in for their helpers. */
  asFormula?: boolean;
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

export function markSpan(writer: Writer, span: Span | undefined, code: string): string {
  return span ? writer.marks.wrap(code, { span, namesLine: !writer.inDefinition }) : code;
}

export function markOrigin(writer: Writer, statement: SourceStatement, code: string): string {
  return markSpan(writer, { statement, start: statement.start, end: statement.end }, code);
}

export function indented(rows: string[]): string[] {
  return rows.map((row) => row && `  ${row}`);
}
