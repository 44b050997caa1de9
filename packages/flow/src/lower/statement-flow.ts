// A rough graph of the statements, for what must be known before they can be lowered.
import { specialOf } from "./command-parts.ts";
import type { Entry, Layout } from "./layout.ts";
import { append } from "./lists.ts";

/** Where the types in force at each statement are carried to. */
export interface StatementFlow {
  edges: Map<number, number[]>;
  /** The calls of subroutines that change no type, and so hand back their caller's own. */
  calls: Map<number, number[]>;
}

export function flowOf(layout: Layout): StatementFlow {
  const changing = leadingToDefinition(layout);
  const exits = new Map<number, number[]>();
  const flow: StatementFlow = { edges: new Map(), calls: new Map() };
  for (const entry of layout.entries) {
    const { index } = entry.source;
    const callees = callsOf(entry, layout);
    for (const callee of callees) {
      append(changing.has(callee) ? flow.edges : flow.calls, index, callee);
      if (!changing.has(callee)) continue;
      if (!exits.has(callee)) exits.set(callee, exitsOf(callee, layout));
      for (const exit of exits.get(callee) ?? []) append(flow.edges, exit, entry.following);
    }
    if (entry.statement.kind === "gosub" && changing.has(callees[0])) continue;
    for (const next of successorsOf(entry, layout)) append(flow.edges, index, next);
  }
  return flow;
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
