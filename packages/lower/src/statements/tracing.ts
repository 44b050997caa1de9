import { procedure } from "@ungoto/syntax/dialects";
import { constant } from "../build.ts";
import type { Context } from "../context.ts";

const TRACE = procedure("traceLine", { fails: false });

/** Lowers a statement, with what the machine shows on coming to it and to any empty ones beside it. */
export function withTrace(context: Context, lower: (context: Context) => void): void {
  const { dialect, entry, layout } = context;
  if (!dialect.tracing) return lower(context);
  const { marks, eachStatement } = dialect.tracing;
  const { line, index, start, end } = entry.source;
  const show = (times: number): void => {
    for (let done = 0; done < times; done++)
      context.steps.perform(TRACE, constant(marks.join(String(line.number))));
  };
  const isFirst = layout.lineStarts.get(line.number) === index;
  if (isFirst) show(1 + (eachStatement ? colonsIn(line.text.slice(0, start)) : 0));
  else if (eachStatement && !entry.statement.isClause) show(1);
  lower(context);
  const [, gap, more] = /^([ :]*)(.?)/.exec(line.text.slice(end)) as RegExpExecArray;
  if (eachStatement) show(colonsIn(gap) - more.length);
}

function colonsIn(text: string): number {
  return text.split(":").length - 1;
}
