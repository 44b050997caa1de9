import type { Diagnostic } from "@ungoto/base";
import { RECORDS } from "../../dialects/registry.ts";
import type { Listing, ListingLine } from "../../listing.ts";
import type { Located } from "../tree.ts";
import { StandardGrammar, type Outline } from "./grammar.ts";
import { DeclaredNames } from "./names.ts";

type Nonconformity = Pick<Diagnostic, "line" | "place" | "message">;

/** What the reader puts right, by its rule, and the standard's own rule. */
const REPAIRS: Record<string, string> = {
  "repeated-line": "no two lines have the same number.",
  "line-order": "lines are in the order of their numbers.",
  "deleted-line": "every line has a statement.",
  "wrapped-line": "a line is one row of the file.",
  "unnumbered-row": "every row starts with a line number.",
  "skipped-text": "every row is a line number and a statement.",
};

interface Row extends Outline {
  line: ListingLine;
  /** The innermost FOR whose body, from the next row to its NEXT, holds this row. */
  inside?: Row;
}

function complain({ number, locate }: ListingLine, message: string, at?: Located): Nonconformity {
  const whole = locate(0, 0);
  const { start = 0, end = whole.text.length } = at ?? {};
  return { line: number, place: { ...whole, column: start + 1, length: end - start }, message };
}

let grammar: StandardGrammar | undefined;

/** Every way in which a listing as it was typed departs from its dialect's standard, if there is one. */
export function findDepartures(listing: Listing): Nonconformity[] {
  if (!RECORDS[listing.dialect].traits.isStandard) return [];
  const found: Nonconformity[] = listing.diagnostics.flatMap(({ rule, line, place }) =>
    rule in REPAIRS ? { line, place, message: `In Minimal BASIC ${REPAIRS[rule]}` } : [],
  );
  const names = new DeclaredNames();
  const rows = listing.lines.map((line): Row => {
    grammar ??= new StandardGrammar().analyse();
    const outline = grammar.check(line.locate(0, 0).text, names);
    const { departure } = outline;
    if (departure) found.push(complain(line, departure.message, departure));
    return { ...outline, line };
  });
  return [...found, ...checkEnd(rows), ...checkBlocks(rows), ...checkJumps(rows)];
}

function* checkEnd(rows: Row[]): Generator<Nonconformity> {
  for (const row of rows) {
    const isEnd = row.keyword?.text === "END";
    if (!row.keyword || isEnd === (row === rows.at(-1))) continue;
    const message = isEnd
      ? "END can only be the last line; use STOP."
      : "The last line must be END.";
    yield complain(row.line, message);
  }
}

/** Also notes which block each row is in. */
function* checkBlocks(rows: Row[]): Generator<Nonconformity> {
  const open: Row[] = [];
  const openCounts = new Map<string, number>();
  for (const row of rows) {
    const { keyword, counter, line } = row;
    row.inside = open.at(-1);
    if (!counter) continue;
    if (keyword?.text === "FOR") {
      const count = openCounts.get(counter.text) ?? 0;
      if (count > 0)
        yield complain(line, `An outer FOR already counts with ${counter.text}.`, counter);
      openCounts.set(counter.text, count + 1);
      open.push(row);
      continue;
    }
    const opener = open.pop();
    const name = opener?.counter?.text ?? "";
    openCounts.set(name, (openCounts.get(name) ?? 1) - 1);
    if (!opener) yield complain(line, "This NEXT has no FOR.", keyword);
    else if (name !== counter.text) {
      const message = `This must be NEXT ${name}, to close the FOR in line ${opener.line.number}.`;
      yield complain(line, message, counter);
    }
  }
  for (const { line, keyword } of open) yield complain(line, "This FOR has no NEXT.", keyword);
}

function* checkJumps(rows: Row[]): Generator<Nonconformity> {
  const byNumber = new Map(rows.map((row) => [row.line.number, row]));
  const blockEnds = new Map(rows.map(({ inside, line }) => [inside, line.number]));
  for (const { line, jumps } of rows) {
    for (const jump of jumps) {
      const target = byNumber.get(Number(jump.text));
      const missing = `A jump must name a line of the program, and there is no ${jump.text}.`;
      if (!target) yield complain(line, missing, jump);
      if (!target?.inside) continue;
      const start = target.inside.line.number;
      if (line.number < start || line.number > (blockEnds.get(target.inside) ?? 0))
        yield complain(line, `This jumps into the body of the FOR in line ${start}.`, jump);
    }
  }
}
