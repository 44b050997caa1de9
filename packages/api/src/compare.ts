import { compareText } from "./compare/compare-text.ts";
import { compareWatches } from "./compare/compare-watches.ts";
import { contendersOf, isOneListing } from "./compare/contenders.ts";
import { findCauses } from "./compare/find-causes.ts";
import type { CompareOptions } from "./compare/options.ts";
import { both, recordSide, type Run } from "./compare/record-side.ts";
import type { CompareResult, Pair, Side } from "./compare/result.ts";
import { checkChoice, DIALECTS, IGNORABLE, type Source } from "./options.ts";
import { checkStrings } from "./run/script.ts";

const USUAL_LIMIT = 1_000_000;

function checkOptions(options: CompareOptions): void {
  const { ignore = [], watch = [], at, tolerance = 0, limit = 1 } = options;
  checkChoice("with", options.with ?? "", [...DIALECTS, "native"]);
  checkChoice("random", options.random, ["shared", "own"]);
  checkStrings("watch", watch);
  checkStrings("ignore", ignore);
  for (const what of ignore) checkChoice("ignore", what, IGNORABLE);
  if (watch.length > 0 !== (at !== undefined)) throw new TypeError("watch and at go together");
  if (!(tolerance >= 0)) throw new TypeError("tolerance must be a number from 0 up");
  if (!Number.isInteger(limit) || limit < 1) throw new TypeError("limit must be a whole number");
}

/** Two machines word one error differently, so one listing must only fail in the same line. */
function endAlike([first, second]: Pair<Side>, isOneListing: boolean): boolean {
  return first.end === second.end && (!isOneListing || first.error?.line === second.error?.line);
}

/** Runs a listing on two machines, or two listings, and finds where they first part. */
export async function compare(source: Source, options: CompareOptions): Promise<CompareResult> {
  checkOptions(options);
  const { ignore = [], at, tolerance, limit = USUAL_LIMIT, signal } = options;
  signal?.throwIfAborted();
  const [first, second] = contendersOf(source, options);
  const runs: Pair<Run> = [
    await recordSide(first, limit, signal),
    await recordSide(second, limit, signal),
  ];
  const sides = both(runs, ({ side }) => side);
  if (at !== undefined) {
    const watched = compareWatches(runs, tolerance);
    return { same: !watched.difference, sides, ...watched, causes: [] };
  }
  const isOne = isOneListing(options);
  const text = compareText(runs, ignore);
  const causes = isOne ? findCauses(runs, text?.moment ?? Infinity) : [];
  if (!text && endAlike(sides, isOne)) return { same: true, sides, causes };
  return { same: false, sides, difference: text?.difference ?? { kind: "ending" }, causes };
}
