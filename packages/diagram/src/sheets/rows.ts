import { groupBy, runsOf } from "@ungoto/base";
import type { SourceStatement } from "@ungoto/lower/ir";
import type { Block, Model } from "../model/model.ts";
import { wrapped } from "../text/words.ts";

const WIDTH = 46;
/** Runs of these are folded, since they take much room and do not bear on the flow. */
const FOLDED = new Set(["PRINT", "LPRINT", "DATA", "REM"]);
const SHORTEST_FOLD = 4;

interface TextRow {
  line: number;
  /** The block's share of the line. */
  text: string;
  /** The block starts in the middle of the line. */
  continues: boolean;
  /** The keyword of all its statements, if they have the same. */
  keyword?: string;
}

export function textRows({ program, spelling }: Model, block: Block): TextRow[] {
  return Array.from(groupBy(block.statements, ({ line }) => line).values(), (statements) => {
    const first = statements[0];
    const { line } = first;
    const continues = program.statements[first.index - 1]?.line === line;
    const following = program.statements[statements[statements.length - 1].index + 1];
    const end = following?.line === line ? following.start : undefined;
    const text = spelling.text(line, continues ? first.start : 0, end);
    const keyword = keywordOf(first);
    return {
      line: line.number,
      text: end === undefined ? text : text.replace(/\s*(:|:?\s*ELSE)$/i, ""),
      continues,
      keyword: statements.every((it) => keywordOf(it) === keyword) ? keyword : undefined,
    };
  });
}

function keywordOf({ keyword, remark }: SourceStatement): string {
  return remark === undefined ? keyword : "REM";
}

/** A block's text as it is drawn: long lines wrapped, and long runs of PRINT folded. */
export function drawnRows(model: Model, block: Block): string[] {
  const runs = runsOf(
    textRows(model, block),
    (last, { keyword = "" }) => FOLDED.has(keyword) && last.keyword === keyword,
  );
  return runs.flatMap((run) => {
    if (run.length < SHORTEST_FOLD) return run.flatMap(wrappedRow);
    const sample = run.find(({ text }) => /\p{L}{2}/u.test(text.slice(5))) ?? run[0];
    const [first, ...more] = wrappedRow(sample);
    const { line, keyword } = run[0];
    const summary = `… ${run.length} lines of ${keyword}, ${line}-${run[run.length - 1].line}`;
    return [more.length > 0 ? `${first}…` : first, summary];
  });
}

function wrappedRow({ line, text, continues }: TextRow): string[] {
  const margin = `${line} `;
  return wrapped(margin + (continues ? "… " : "") + text, WIDTH, " ".repeat(margin.length + 1));
}
