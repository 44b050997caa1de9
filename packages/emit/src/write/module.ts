import type { Definition, UserFunction } from "@ungoto/lower/ir";
import { docComment } from "../comments/comment-text.ts";
import type { Draft, DraftFunction } from "../draft.ts";
import {
  assignment,
  call,
  numeral,
  object,
  sequence,
  stringLiteral,
  word,
} from "../format/code.ts";
import { Passage } from "../format/passage.ts";
import { makeSourceMap } from "../format/source-map.ts";
import { writeData } from "./data.ts";
import { writeFixed } from "./definition.ts";
import { writeConstants, writeVariables } from "./shared.ts";
import { writeBody } from "./statement.ts";
import { annotated, resultType, typeName } from "./types.ts";
import { addComments, addRow, addStatement, nameOf, runtime, type Writer } from "./writer.ts";

function writeFunction(writer: Writer, made: DraftFunction): void {
  const { routine, parameters } = made;
  const { before, introductions } = writer.comments;
  addComments(writer, before.get(routine));
  if (before.has(routine)) addRow(writer, "");
  for (const row of docComment(introductions.get(routine) ?? [])) addRow(writer, row);

  const waits = writer.waiting.has(routine);
  const result = writer.never.has(routine) ? "never" : typeName(writer, routine.result);
  const list = parameters.map((parameter) => word(annotated(writer, parameter)));
  const head = call(`${waits ? "async " : ""}function ${nameOf(writer, routine)}`, list);
  addRow(writer, sequence(head, ": ", resultType(result, waits), " {"));
  writeBody(writer, made);
  addRow(writer, word("}"));
}

function writeDefinition(writer: Writer, callee: UserFunction, definition: Definition): void {
  addComments(writer, writer.comments.before.get(definition));
  addRow(writer, docComment([`Line ${definition.origin.line.number}.`])[0]);
  writeFixed(writer, callee, definition);
}

function writeImport(writer: Writer): void {
  const [types, values] = [true, false].map((isType) =>
    [...writer.imports].filter((name) => name.startsWith("type ") === isType).sort(),
  );
  const source = `from "ungoto/runtime/${writer.program.machine.runtime}"`;
  addStatement(writer, sequence("import ", object([...values, ...types].map(word)), " ", source));
}

function writeMain(writer: Writer): void {
  const { data, machine, listing } = writer.program;
  const settings = [
    ...(data.length > 0 ? [word("data")] : []),
    ...(machine.numbers === "native"
      ? [assignment("numbers", ":", stringLiteral('"native"'))]
      : []),
    ...(listing.columns === undefined
      ? []
      : [assignment("columns", ":", numeral(`${listing.columns}`))]),
    assignment("script", ":", word("import.meta")),
  ];
  const args = [word(nameOf(writer, writer.functions[0].routine)), object(settings)];
  addStatement(
    writer,
    assignment("export const main", "=", call(runtime(writer, "program"), args)),
  );
}

/** Writes the code, laid out as Prettier would, and its source map. */
export function writeModule(draft: Draft): void {
  const { program, names, comments, emitted } = draft;
  const writer: Writer = {
    ...draft,
    takenNames: new Set(names.values()),
    imports: new Set(),
    typesRead: new Set(),
    asFormula: false,
    rows: [],
    depth: 0,
  };
  const passage = (write: (writer: Writer) => void): Passage => {
    writer.rows = [];
    write(writer);
    return new Passage(writer.rows);
  };

  const code = [
    passage(writeConstants),
    passage(writeVariables),
    ...draft.functions.map((one) => passage(() => writeFunction(writer, one))),
    ...[...draft.fixed].map(([callee, one]) => passage(() => writeDefinition(writer, callee, one))),
    passage(() => addComments(writer, comments.footer)),
    passage(writeMain),
  ];
  // The DATA and the import depend on what the code has used.
  const data = passage(writeData);
  const header = passage(() => addComments(writer, comments.header));
  const passages = [header, passage(writeImport), data, ...code].filter(
    ({ rowCount }) => rowCount > 0,
  );
  emitted.code = `${passages.map(({ text }) => text).join("\n\n")}\n`;
  emitted.sourceMap = makeSourceMap(passages, program.listing);
}
