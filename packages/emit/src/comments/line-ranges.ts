import { listed } from "@ungoto/base";
import type { SourceStatement } from "@ungoto/lower/ir";

const CLOSERS = new Set(["RETURN", "GOTO", "NEXT", "END", "STOP"]);

function sentenceFor(ranges: [SourceStatement, SourceStatement][]): string {
  const texts = new Set(
    ranges.map(([{ line: first }, { line: last }]) =>
      first === last ? `${first.number}` : `${first.number}-${last.number}`,
    ),
  );
  const list = listed([...texts], "and", Infinity);
  const noun = ranges[0][0].line.isRow ? "Row" : "Line";
  return `${noun}${/^\d+$/.test(list) ? "" : "s"} ${list}.`;
}

/** For each function, given the indexes of its statements, a sentence that names their lines. */
export function describeLines(statements: SourceStatement[], ofFunctions: number[][]): string[] {
  const written = new Uint8Array(statements.length);
  for (const indexes of ofFunctions) for (const index of indexes) written[index] = 1;
  // Counts only statements with code, so that a range runs on over remarks and plain jumps.
  let count = 0;
  const ranks = statements.map(({ index }) => (written[index] ? count++ : count));

  return ofFunctions.map((indexes) => {
    const ranges: [SourceStatement, SourceStatement][] = [];
    for (const index of new Int32Array(indexes).sort()) {
      const origin = statements[index];
      const last = ranges.at(-1);
      const runsOn =
        last && (ranks[index] <= ranks[last[1].index] + 1 || origin.line === last[1].line);
      if (runsOn) last[1] = origin;
      else ranges.push([origin, origin]);
    }
    for (const range of ranges) {
      for (let at = range[1].index + 1; at < statements.length; at++) {
        if (written[at] || !CLOSERS.has(statements[at].keyword)) break;
        range[1] = statements[at];
        if (statements[at].keyword !== "NEXT") break;
      }
    }
    return sentenceFor(ranges);
  });
}
