import { procedure } from "@ungoto/syntax/dialects/builtins";
import type { Statement } from "@ungoto/syntax/parse/tree";
import { specialOf } from "./command-parts.ts";
import type { Context } from "./context.ts";
import type { Entry, Layout } from "./layout.ts";
import { followSettings, type Change } from "./settings.ts";
import { call, constant, evaluate } from "./values.ts";

const [OFF, ON] = [1n, 2n];
const TRACE = procedure("traceLine", { fails: false });

function changeOf(statement: Statement): Change | undefined {
  const does = specialOf(statement);
  if (does !== "traceOn" && does !== "traceOff") return undefined;
  return { clears: OFF | ON, sets: does === "traceOn" ? ON : OFF };
}

/** The statements that can start while TRON is in force. */
export function findTraced(layout: Layout, start: number): Set<Entry> {
  const { entries } = layout;
  if (!entries.some(({ statement }) => specialOf(statement) === "traceOn")) return new Set();
  const settings = followSettings(layout, { powerOn: OFF, changeOf }, start);
  return new Set(entries.filter((_, index) => (settings[index] ?? OFF) & ON));
}

/** Lowers a statement, with what the machine shows on coming to it and to any empty ones beside it. */
export function withTrace(context: Context, lower: () => void): void {
  const { dialect, entry, layout, survey } = context;
  if (!dialect.tracing || !survey.traced.has(entry)) return lower();
  const { marks, eachStatement } = dialect.tracing;
  const { line, index, start, end } = entry.source;
  const show = (times: number): void => {
    for (let done = 0; done < times; done++)
      evaluate(context, call(TRACE, constant(marks.join(String(line.number)))));
  };
  const isFirst = layout.lineStarts.get(line.number) === index;
  if (isFirst) show(1 + (eachStatement ? colonsIn(line.text.slice(0, start)) : 0));
  else if (eachStatement && !entry.statement.isClause) show(1);
  lower();
  const [, gap, more] = /^([ :]*)(.?)/.exec(line.text.slice(end)) as RegExpExecArray;
  if (eachStatement) show(colonsIn(gap) - more.length);
}

function colonsIn(text: string): number {
  return text.split(":").length - 1;
}
