import type { Routine } from "@ungoto/lower/ir";
import { docComment, lineComment, wrapProse } from "../comments/comment-text.ts";
import { describeLines } from "../comments/line-ranges.ts";
import type { Draft, DraftFunction, Holder } from "../draft.ts";
import { formatCode } from "../format/format-code.ts";
import { Marks, unmarked } from "../format/marks.ts";
import { makeSourceMap } from "../format/source-map.ts";
import { writeData } from "./data.ts";
import { writeFixed } from "./definition.ts";
import { writeShared } from "./shared.ts";
import { writeBody } from "./statement.ts";
import { annotated, resultType, typeName } from "./types.ts";
import { nameOf, runtime, type Writer } from "./writer.ts";

function commentsAbove(writer: Writer, holder: Holder): string[] {
  return writer.comments.before.get(holder)?.map(lineComment) ?? [];
}

function writeDoc(writer: Writer, routine: Routine, lines: string): string {
  const remarks = writer.comments.introductions.get(routine) ?? [];
  return docComment([...remarks, ...wrapProse(`${lines} ${routine.resultNote ?? ""}`.trim())]);
}

function writeFunction(
  writer: Writer,
  { routine, parameters, body }: DraftFunction,
  lines: string,
): string[] {
  const waits = writer.waiting.has(routine);
  const result = writer.never.has(routine) ? "never" : typeName(writer, routine.result);
  const list = parameters.map((parameter) => annotated(writer, parameter)).join(", ");
  const unread = parameters.filter((parameter) => !writer.used.has(parameter));
  const above = commentsAbove(writer, routine);
  const head = `${waits ? "async " : ""}function ${nameOf(writer, routine)}(${list})`;
  return [
    ...(above.length > 0 ? [...above, ""] : []),
    writeDoc(writer, routine, lines),
    `${head}: ${resultType(result, waits)} {`,
    ...unread.map((parameter) => `  void ${nameOf(writer, parameter)};`),
    ...writeBody(writer, routine, body),
    "}",
  ];
}

function writeImport({ imports, program }: Writer): string {
  const [types, values] = [true, false].map((isType) =>
    [...imports].filter((name) => name.startsWith("type ") === isType).sort(),
  );
  const list = [...values, ...types].join(", ");
  return `import { ${list} } from "ungoto/runtime/${program.machine.runtime}";`;
}

function writeMain(writer: Writer, start: Routine, hasData: boolean, columns?: number): string {
  const settings = [
    ...(hasData ? ["data"] : []),
    ...(writer.program.machine.numbers === "native" ? ['numbers: "native"'] : []),
    ...(columns === undefined ? [] : [`columns: ${columns}`]),
    "script: import.meta",
  ];
  const args = `${nameOf(writer, start)}, { ${settings.join(", ")} }`;
  return `export const main = ${runtime(writer, "program")}(${args});`;
}

/** The whole module, as sections that can be formatted apart. */
function writeSections(writer: Writer, draft: Draft, columns?: number): string[] {
  const lines = describeLines(draft);
  const functions = draft.functions.map((one) =>
    writeFunction(writer, one, lines.get(one.routine) ?? ""),
  );
  const definitions = [...draft.fixed].map(([callee, definition]) => [
    ...commentsAbove(writer, definition),
    docComment([`Line ${definition.origin.line.number}.`]),
    ...writeFixed(writer, callee, definition),
  ]);
  const shared = writeShared(writer, draft);
  const data = writeData(writer);
  const main = writeMain(writer, draft.functions[0].routine, data.length > 0, columns);
  const { header, footer } = writer.comments;
  return [
    header.map(lineComment),
    [writeImport(writer)],
    data,
    ...shared,
    ...functions,
    ...definitions,
    footer.map(lineComment),
    [main],
  ]
    .filter((rows) => rows.length > 0)
    .map((rows) => rows.join("\n"));
}

export async function writeModule(draft: Draft): Promise<void> {
  const { program, names, emitted } = draft;
  const writer: Writer = {
    ...draft,
    takenNames: new Set(names.values()),
    marks: new Marks(),
    imports: new Set(),
    typesRead: new Set(),
  };
  const sections = writeSections(writer, draft, program.listing.columns);
  emitted.code = await formatCode(sections.map(unmarked));
  emitted.sourceMap = makeSourceMap(
    emitted.code,
    writer.marks.ofWords(sections.join("\n")),
    program.listing,
  );
}
