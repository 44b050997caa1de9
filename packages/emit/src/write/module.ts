import type { Routine } from "@ungoto/flow/expression";
import type { StructuredFunction } from "@ungoto/structure/tree";
import type { Holder } from "../comments/anchors.ts";
import { docComment, lineComment, wrapProse } from "../comments/comment-text.ts";
import { describeLines } from "../comments/line-ranges.ts";
import type { Draft } from "../prepare/draft.ts";
import { actionsOf, declaredBy, statementsIn } from "../tree/walk.ts";
import { writeNote } from "./action.ts";
import { writeData } from "./data.ts";
import { declareFunction, writeFixed } from "./definition.ts";
import { writeExpression } from "./expression.ts";
import { writeBody } from "./statement.ts";
import { annotated, declareBare, resultType, typeName } from "./types.ts";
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
  { routine, body }: StructuredFunction,
  lines: string,
): string[] {
  const waits = writer.waiting.has(routine);
  const result = writer.never.has(routine) ? "never" : typeName(writer, routine.result);
  const parameters = routine.parameters.map((parameter) => annotated(writer, parameter)).join(", ");
  const unread = routine.parameters.filter((parameter) => !writer.used.has(parameter));
  const above = commentsAbove(writer, routine);
  const head = `${waits ? "async " : ""}function ${nameOf(writer, routine)}(${parameters})`;
  return [
    ...(above.length > 0 ? [...above, ""] : []),
    writeDoc(writer, routine, lines),
    `${head}: ${resultType(result, waits)} {`,
    ...unread.map((parameter) => `  void ${nameOf(writer, parameter)};`),
    ...writeBody(writer, routine, body),
    "}",
  ];
}

/** Declares what no function declares: constants first, then variables and DEF FNs by name. */
function writeShared(writer: Writer, { program, functions, shared }: Draft): string[][] {
  const statements = functions.flatMap(({ body }) => statementsIn(body));
  const defining = statements.flatMap(actionsOf).filter((action) => "callee" in action);
  const declared = new Set([
    ...statements.flatMap(declaredBy),
    ...functions.flatMap(({ routine }) => routine.parameters),
    ...shared.filter(({ value }) => value).map(({ variable }) => variable),
  ]);
  const variables = [...writer.used]
    .filter((thing) => "role" in thing)
    .filter((variable) => variable.role !== "parameter" && !declared.has(variable))
    .sort((a, b) => (nameOf(writer, a) < nameOf(writer, b) ? -1 : 1));

  const constants = shared.flatMap(({ variable, value }) => {
    if (!value) return [];
    const row = `const ${nameOf(writer, variable)} = ${writeExpression(writer, value)};`;
    return [...writeNote(variable.note), row];
  });
  const changing = program.functions.filter((callee) => !callee.fixed && writer.used.has(callee));
  const state = [
    ...variables.flatMap((one) => [...writeNote(one.note), declareBare(writer, one)]),
    ...changing.map((callee) => declareFunction(writer, callee, defining)),
  ];
  return [constants, state];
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
export function writeModule(writer: Writer, draft: Draft, columns?: number): string[] {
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
