import type { LineReference } from "@ungoto/lower/ir";
import { oneDigitOff, oneSlipOff } from "./look-alikes.ts";
import type { Written } from "./written.ts";

/** A likeness of digits alone is no ground for a guess. */
const LEAST_LIKELIHOOD = 1;
const WIDEST_GAP = 20;

/** For each jump to a missing line, the likeliest lines that do exist. Several mean a tie. */
export function guessMissingLines({ jumps, text, listing }: Written): Map<LineReference, number[]> {
  const guesses = new Map<LineReference, number[]>();
  if (jumps.every(({ to }) => to)) return guesses;
  const landings = (calls: boolean): Set<number> =>
    new Set(
      jumps
        .filter((jump) => jump.to && jump.calls === calls)
        .map(({ target }) => text.landing(target.line)),
    );
  const [called, jumpedTo] = [landings(true), landings(false)];
  for (const { statement, target, calls, to } of jumps) {
    if (to) continue;
    const likelihood = (line: number): number => {
      const landing = text.landing(line);
      const isCutOff = text.isTerminator(text.code[landing - 1]);
      const isOrphan = isCutOff && !called.has(landing) && !jumpedTo.has(landing);
      const isOfItsKind = (calls ? called : jumpedTo).has(landing);
      const isClose = Math.abs(landing - text.positionOf(statement)) < 30;
      return 4 * +isOrphan + 2 * +isOfItsKind + +(isClose && !calls) + +(line === successor);
    };
    // When a line is deleted, jumps to it belong at the next.
    const after = lineAfter(listing.lines, target.line);
    const successor = after !== undefined && after - target.line <= WIDEST_GAP ? after : undefined;
    const candidates = new Set([
      ...oneDigitOff(target.line, text),
      ...oneSlipOff(target.line, text),
    ]);
    if (successor !== undefined) candidates.add(successor);
    const best = Math.max(LEAST_LIKELIHOOD, ...[...candidates].map(likelihood));
    guesses.set(
      target,
      [...candidates].filter((line) => likelihood(line) === best),
    );
  }
  return guesses;
}

function lineAfter(lines: { number: number }[], missing: number): number | undefined {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lines[middle].number < missing) low = middle + 1;
    else high = middle;
  }
  return lines[low]?.number;
}
