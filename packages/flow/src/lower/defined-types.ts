import type { Diagnostic } from "@ungoto/syntax/diagnostic";
import type { BasicType } from "@ungoto/syntax/dialects/dialect";
import type { Name, Statement } from "@ungoto/syntax/parse/tree";
import { specialOf } from "./command-parts.ts";
import type { Entry, Layout } from "./layout.ts";
import { append } from "./lists.ts";
import { markedType } from "./names.ts";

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
 * this follows the flow of control; where paths disagree, the text above the statement decides.
 */
export class DefinedTypes {
  private readonly byFlow: (Table | undefined)[] = [];
  private readonly byText: Table[] = [];
  private readonly doubted = new Set<string>();
  private readonly diagnostics: Diagnostic[];

  constructor(layout: Layout, diagnostics: Diagnostic[]) {
    this.diagnostics = diagnostics;
    if (!layout.entries.some(({ statement }) => statement.kind === "defineType")) return;
    this.byFlow = followFlow(layout);
    let table = POWER_ON;
    for (const { statement, source } of layout.entries) {
      this.byText.push(table);
      const reached = this.byFlow[source.index];
      const isSettled = reached && reached.reduce((sum, letters) => sum + letters) === ALL_LETTERS;
      if (statement.kind !== "run") table = tableAfter(statement, isSettled ? reached : table);
    }
  }

  of(name: Name, { source }: Entry): BasicType {
    const marked = markedType(name);
    if (marked || this.byText.length === 0) return marked ?? "single";
    const typesIn = (table: Table): BasicType[] =>
      TYPES.filter((_, index) => table[index] & bitOf(name.stem));
    const [written] = typesIn(this.byText[source.index]);
    const possible = typesIn(this.byFlow[source.index] ?? this.byText[source.index]);
    const chosen = possible.includes(written) ? written : possible[possible.length - 1];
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

function callsOf({ statement }: Entry, { lineStarts }: Layout): number[] {
  const calls = statement.kind === "gosub" || (statement.kind === "on" && statement.calls);
  return calls ? statement.jumps.flatMap(({ line }) => lineStarts.get(line) ?? []) : [];
}

/** Where control can go within one subroutine. Error handlers are left to the text. */
function successorsOf(entry: Entry, layout: Layout): number[] {
  const { statement, following } = entry;
  const jumps = statement.jumps.flatMap(({ line }) => layout.lineStarts.get(line) ?? []);
  switch (statement.kind) {
    case "if":
      return [following, entry.otherwise];
    case "goto":
    case "run":
    case "return":
    case "resume":
      return jumps;
    case "on":
      return statement.calls ? [following] : [following, ...jumps];
    case "command": {
      const does = specialOf(statement);
      return does === "end" || does === "chain" || does === "chainAll" ? [] : [following];
    }
    default:
      return [following];
  }
}

/** The RETURNs of the subroutine that starts here. */
function exitsOf(start: number, layout: Layout): number[] {
  const seen = new Set([start]);
  for (const index of seen) {
    const entry = layout.entries[index];
    if (entry) for (const next of successorsOf(entry, layout)) seen.add(next);
  }
  return [...seen].filter((index) => layout.entries[index]?.statement.kind === "return");
}

/** The statements from which a DEFINT or its like can run before their subroutine returns. */
function leadingToDefinition(layout: Layout): Set<number> {
  const before = new Map<number, number[]>();
  const found = new Set<number>();
  for (const entry of layout.entries) {
    const { index } = entry.source;
    if (entry.statement.kind === "defineType") found.add(index);
    for (const next of [...successorsOf(entry, layout), ...callsOf(entry, layout)]) {
      append(before, next, index);
    }
  }
  for (const index of found) for (const earlier of before.get(index) ?? []) found.add(earlier);
  return found;
}

function followFlow(layout: Layout): (Table | undefined)[] {
  const changing = leadingToDefinition(layout);
  const exits = new Map<number, number[]>();
  const edges = new Map<number, number[]>();
  for (const entry of layout.entries) {
    const { index } = entry.source;
    const callees = callsOf(entry, layout);
    for (const callee of callees) {
      append(edges, index, callee);
      if (!changing.has(callee)) continue;
      if (!exits.has(callee)) exits.set(callee, exitsOf(callee, layout));
      for (const exit of exits.get(callee) ?? []) append(edges, exit, entry.following);
    }
    // A subroutine that changes no type hands its caller's own table back.
    if (entry.statement.kind === "gosub" && changing.has(callees[0])) continue;
    for (const next of successorsOf(entry, layout)) append(edges, index, next);
  }
  const tables: (Table | undefined)[] = new Array(layout.entries.length);
  tables[0] = POWER_ON;
  const pending = new Set([0]);
  for (const index of pending) {
    pending.delete(index);
    if (index >= layout.entries.length) continue;
    const table = tableAfter(layout.entries[index].statement, tables[index] ?? POWER_ON);
    for (const next of edges.get(index) ?? []) {
      const old = tables[next];
      if (old && table.every((letters, type) => (letters & ~old[type]) === 0)) continue;
      tables[next] = old ? old.map((letters, type) => letters | table[type]) : table;
      pending.add(next);
    }
  }
  return tables;
}
