import type { Draft } from "../draft.ts";
import * as ts from "../format/code.ts";
import { makeSourceMap } from "../format/source-map.ts";
import { writeData } from "./data.ts";
import { writeFixed } from "./definition.ts";
import { writeFunction } from "./function.ts";
import { writeTypes } from "./objects.ts";
import { writeConstants, writeNamedNumbers, writeVariables } from "./shared.ts";
import { Writer } from "./writer.ts";

function writeImport(writer: Writer): void {
  const [types, values] = [true, false].map((isType) =>
    [...writer.imports].filter((name) => name.startsWith("type ") === isType).sort(),
  );
  const source = `from "ungoto/runtime/${writer.draft.program.machine.runtime}"`;
  writer.addStatement(
    ts.sequence("import ", ts.object([...values, ...types].map(ts.word)), " ", source),
  );
}

function writeMain(writer: Writer): void {
  const { program, functions } = writer.draft;
  const { columns } = program.listing;
  const settings = program.data.length > 0 ? [ts.word("data")] : [];
  const set = (key: string, value: ts.Code): number =>
    settings.push(ts.assignment(key, ":", value));
  if (program.machine.numbers === "native") set("numbers", ts.stringLiteral('"native"'));
  if (columns !== undefined) set("columns", ts.numeral(String(columns)));
  set("script", ts.word("import.meta"));
  const args = [ts.word(writer.nameOf(functions[0].routine)), ts.object(settings)];
  writer.addStatement(ts.assignment("export const main", "=", writer.call("program", args)));
}

/** Writes the code, laid out as Prettier would, and its source map. */
export function writeModule(draft: Draft): void {
  const { program, functions, fixed, comments, emitted } = draft;
  const writer = new Writer(draft);
  const code = [
    writer.passage(writeConstants),
    writer.passage(writeVariables),
    ...functions.map((one) => writer.passage(() => writeFunction(writer, one))),
    ...[...fixed].map(([callee, one]) => writer.passage(() => writeFixed(writer, callee, one))),
    writer.passage(() => writer.addComments(comments.footer)),
    writer.passage(writeData),
    writer.passage(writeMain),
  ];
  // These depend on what the code has used.
  const ownTypes = writer.passage(writeTypes);
  const numbers = writer.passage(writeNamedNumbers);
  const head = [
    writer.passage(() => writer.addComments(comments.header)),
    writer.passage(writeImport),
  ];
  const passages = [...head, ownTypes, numbers, ...code].filter(({ rowCount }) => rowCount > 0);
  emitted.code = `${passages.map(({ text }) => text).join("\n\n")}\n`;
  const routines = functions.map(({ routine }) => routine);
  emitted.sourceMap = makeSourceMap(passages, program.listing, routines);
}
