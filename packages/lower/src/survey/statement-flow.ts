// A rough graph of the statements, for what must be known before they can be lowered.
import { append, memoize, predecessorsIn, reach } from "@ungoto/base";
import { specialOf, type Entry, type Layout } from "./layout.ts";

/** No more loops than this are counted inside one; a jump out of a loop leaves it open. */
const DEEPEST_LOOP = 8;

/**
 * For each statement, where the machine's settings are carried to from it. A subroutine that
 * reaches none of the `changers` is stepped over, and so hands back its caller's own.
 */
export function flowOf(layout: Layout, changers: number[]): Map<number, number[]> {
  const before = predecessorsIn(layout.entries.keys(), (index) =>
    waysFrom(layout.entries[index], layout),
  );
  const changing = reach(changers, before);
  const exitsOf = memoize((start: number) =>
    [...onwardFrom([start], layout, successorsOf)].filter(
      (index) => layout.entries[index]?.statement.kind === "return",
    ),
  );
  const edges = new Map<number, number[]>();
  for (const entry of layout.entries) {
    const { index } = entry.source;
    const callees = callsOf(entry, layout);
    for (const callee of callees) {
      append(edges, index, callee);
      if (changing.has(callee))
        for (const exit of exitsOf(callee)) append(edges, exit, entry.following);
    }
    if (entry.statement.kind === "gosub" && changing.has(callees[0])) continue;
    for (const next of successorsOf(entry, layout)) append(edges, index, next);
    if (changing.has(index))
      for (const [from, to] of loopEdges(entry, layout)) append(edges, from, to);
  }
  return edges;
}

/** The statements that can run after these, unless an error or a RETURN comes first. */
export function onwardFrom(starts: number[], layout: Layout, ways = waysFrom): Set<number> {
  return reach(starts, (index) =>
    layout.entries[index] ? ways(layout.entries[index], layout) : [],
  );
}

export function destinationsOf({ statement }: Entry, { lineStarts }: Layout): number[] {
  return statement.jumps.flatMap(({ line }) => lineStarts.get(line) ?? []);
}

function waysFrom(entry: Entry, layout: Layout): number[] {
  return [...successorsOf(entry, layout), ...callsOf(entry, layout)];
}

function callsOf(entry: Entry, layout: Layout): number[] {
  const { statement } = entry;
  const calls = statement.kind === "gosub" || (statement.kind === "on" && statement.calls);
  return calls ? destinationsOf(entry, layout) : [];
}

/** Where control can go within one subroutine, but for errors and the repeating of loops. */
function successorsOf(entry: Entry, layout: Layout): number[] {
  const { statement, following } = entry;
  const jumps = destinationsOf(entry, layout);
  switch (statement.kind) {
    case "if":
      return [following, entry.otherwise];
    case "run":
      return statement.target ? jumps : [0];
    case "goto":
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

/** For a FOR or WHILE: back from each statement that can close it, and past the loop unentered. */
function loopEdges(opener: Entry, layout: Layout): [number, number][] {
  const { statement: head, source } = opener;
  if (head.kind !== "for" && head.kind !== "while") return [];
  const stem = head.kind === "for" ? head.variable.stem : undefined;
  const edges: [number, number][] = [];
  const stateOf = (index: number, depth: number): number => index * (DEEPEST_LOOP + 1) + depth;
  reach([stateOf(opener.following, 0)], (state) => {
    const entry = layout.entries[Math.floor(state / (DEEPEST_LOOP + 1))];
    if (!entry || entry === opener) return [];
    const { statement } = entry;
    let depth = state % (DEEPEST_LOOP + 1);
    if (statement.kind === "for" && statement.variable.stem === stem) return [];
    if (statement.kind === head.kind) depth++;
    if (statement.kind === (stem ? "next" : "wend")) {
      const names = statement.kind === "next" ? statement.variables : [];
      if (names.length === 0 ? depth === 0 : names.some((name) => name.stem === stem)) {
        // A WHILE's condition is worked out again, but a FOR's values are not.
        edges.push([entry.source.index, stem ? opener.following : source.index]);
        edges.push([source.index, entry.following]);
        return [];
      }
      depth = Math.max(depth - (names.length || 1), 0);
    }
    return successorsOf(entry, layout).map((next) => stateOf(next, Math.min(depth, DEEPEST_LOOP)));
  });
  return edges;
}
