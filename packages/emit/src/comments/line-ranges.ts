import type { Routine, SourceStatement } from "@ungoto/lower/ir";
import type { Statement } from "@ungoto/structure/tree";
import type { Draft } from "../draft.ts";
import { statementsIn } from "../tree/walk.ts";
import { originsOf } from "./anchors.ts";

const CLOSERS = new Set(["RETURN", "GOTO", "NEXT", "END", "STOP"]);

/** Such a loop has no code of its own: its origin may lie in a function that it calls. */
function isEndless(statement: Statement): boolean {
  return statement.kind === "loop" && !statement.test && !statement.init;
}

function sentenceFor(ranges: [SourceStatement, SourceStatement][]): string {
  const texts = new Set(
    ranges.map(([{ line: first }, { line: last }]) =>
      first === last ? `${first.number}` : `${first.number}-${last.number}`,
    ),
  );
  const list = [...texts].join(", ").replace(/, ([^,]*)$/, " and $1");
  const noun = ranges[0][0].line.isRow ? "Row" : "Line";
  return `${noun}${/^\d+$/.test(list) ? "" : "s"} ${list}.`;
}

/** For each function, a sentence that names the lines that it came from. */
export function describeLines({ program, functions }: Draft): Map<Routine, string> {
  const { statements } = program;
  const origins = functions.map(({ routine, body }) => {
    const own = statementsIn(body)
      .filter((one) => !isEndless(one))
      .flatMap(originsOf);
    return new Set([routine.origin, ...own.map(([origin]) => origin)]);
  });
  const written = new Set(origins.flatMap((own) => [...own]));
  // Counts only statements with code, so that a range runs on over remarks and plain jumps.
  let count = 0;
  const ranks = statements.map((statement) => (written.has(statement) ? count++ : count));

  return new Map(
    functions.map(({ routine }, index) => {
      const ranges: [SourceStatement, SourceStatement][] = [];
      for (const origin of [...origins[index]].sort((a, b) => a.index - b.index)) {
        const last = ranges.at(-1);
        const runsOn =
          last && (ranks[origin.index] <= ranks[last[1].index] + 1 || origin.line === last[1].line);
        if (runsOn) last[1] = origin;
        else ranges.push([origin, origin]);
      }
      for (const range of ranges) {
        for (let at = range[1].index + 1; at < statements.length; at++) {
          if (written.has(statements[at]) || !CLOSERS.has(statements[at].keyword)) break;
          range[1] = statements[at];
          if (statements[at].keyword !== "NEXT") break;
        }
      }
      return [routine, sentenceFor(ranges)];
    }),
  );
}
