import type { Diagnostic } from "@ungoto/syntax/diagnostic";
import type { BasicType } from "@ungoto/syntax/dialects/dialect";
import type { Name, Statement } from "@ungoto/syntax/parse/tree";
import { specialOf } from "./command-parts.ts";
import type { Entry, Layout } from "./layout.ts";
import { markedType } from "./names.ts";
import { flowOf, type StatementFlow } from "./statement-flow.ts";

const TYPES: BasicType[] = ["single", "integer", "double", "string"];
const ALL_LETTERS = 2 ** 26 - 1;

/** For each of `TYPES`, the letters that may have it, as bits. */
type Table = number[];

const POWER_ON: Table = [ALL_LETTERS, 0, 0, 0];

function bitOf(name: string): number {
  return 1 << (name.charCodeAt(0) - "A".charCodeAt(0));
}

function tableAfter(statement: Statement, table: Table): Table {
  const clears = specialOf(statement) === "clear";
  if (clears || statement.kind === "run") return POWER_ON;
  if (statement.kind !== "defineType") return table;
  const bits = statement.letters.reduce((all, letter) => all | bitOf(letter), 0);
  return table.map((letters, index) =>
    TYPES[index] === statement.type ? letters | bits : letters & ~bits,
  );
}

/**
 * What type a name with no mark has at each statement. DEFINT and its like act when they run, so
 * this follows the flow of control; where paths disagree, the most direct one decides.
 */
export class DefinedTypes {
  private readonly possible: (Table | undefined)[] = [];
  private readonly likeliest: Table[] = [];
  private readonly doubted = new Set<string>();
  private readonly diagnostics: Diagnostic[];

  constructor(layout: Layout, diagnostics: Diagnostic[]) {
    this.diagnostics = diagnostics;
    if (!layout.entries.some(({ statement }) => statement.kind === "defineType")) return;
    const flow = flowOf(layout);
    this.possible = possibleTables(layout, flow);
    this.likeliest = likeliestTables(layout, flow);
  }

  of(name: Name, { source }: Entry): BasicType {
    const marked = markedType(name);
    if (marked || this.likeliest.length === 0) return marked ?? "single";
    const typesIn = (table: Table): BasicType[] =>
      TYPES.filter((_, index) => table[index] & bitOf(name.stem));
    const [chosen] = typesIn(this.likeliest[source.index]);
    const possible = typesIn(this.possible[source.index] ?? this.likeliest[source.index]);
    if (possible.length > 1 && !this.doubted.has(name.stem)) {
      this.doubted.add(name.stem);
      this.diagnostics.push({
        rule: "ambiguous-type",
        severity: "warning",
        line: source.line.number,
        message: `${name.spelling} is ${possible.join(" or ")} here, depending on which DEF statements have run. It is converted as ${chosen}.`,
        place: source.line.locate(name.start, name.end),
      });
    }
    return chosen;
  }
}

function possibleTables(
  { entries }: Layout,
  { edges, calls }: StatementFlow,
): (Table | undefined)[] {
  const tables = new Array<Table | undefined>(entries.length);
  tables[0] = POWER_ON;
  const pending = new Set([0]);
  for (const index of pending) {
    pending.delete(index);
    if (index >= entries.length) continue;
    const table = tableAfter(entries[index].statement, tables[index] ?? POWER_ON);
    for (const next of [...(edges.get(index) ?? []), ...(calls.get(index) ?? [])]) {
      const old = tables[next];
      if (old && table.every((letters, type) => (letters & ~old[type]) === 0)) continue;
      tables[next] = old ? old.map((letters, type) => letters | table[type]) : table;
      pending.add(next);
    }
  }
  return tables;
}

/**
 * The table on the shortest way to each statement. A subroutine takes that of its furthest
 * caller, and what is not reached (an error handler, say) that of the text above it.
 */
function likeliestTables({ entries }: Layout, { edges, calls }: StatementFlow): Table[] {
  const tables = new Array<Table>(entries.length);
  const starts: [number, Table][] = [[0, POWER_ON]];
  for (let start; (start = starts.pop());) {
    const queue = [start];
    for (const [index, table] of queue) {
      if (tables[index] || index >= entries.length) continue;
      tables[index] = table;
      const after = tableAfter(entries[index].statement, table);
      for (const next of edges.get(index) ?? []) queue.push([next, after]);
      for (const callee of calls.get(index) ?? []) starts.push([callee, after]);
    }
  }
  let above = POWER_ON;
  for (const { statement, source } of entries) {
    const table = (tables[source.index] ??= above);
    above = statement.kind === "defineType" ? tableAfter(statement, table) : table;
  }
  return tables;
}
