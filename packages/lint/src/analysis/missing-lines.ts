import type { LineReference } from "@ungoto/lower/ir";
import { oneDigitOff, oneSlipOff } from "./look-alikes.ts";
import type { Written } from "./written.ts";

/** A likeness of digits alone is no ground for a guess. */
const LEAST_LIKELIHOOD = 1;
const WIDEST_GAP = 20;

/** For each jump to a missing line, the likeliest lines that do exist. Several mean a tie. */
export function guessMissingLines(written: Written): Map<LineReference, number[]> {
  const { jumps, text } = written;
  const guesses = new Map<LineReference, number[]>();
  if (jumps.every(({ to }) => to)) return guesses;
  const called = written.byLanding(jumps.filter(({ calls }) => calls));
  const jumpedTo = written.byLanding(jumps.filter(({ calls }) => !calls));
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
    const successor = following(target.line).find((line) => text.hasLine(line));
    const lookAlikes = [...oneDigitOff(target.line, text), ...oneSlipOff(target.line, text)];
    const candidates = [...new Set(lookAlikes.concat(successor ?? []))];
    const best = Math.max(LEAST_LIKELIHOOD, ...candidates.map(likelihood));
    const likeliest = candidates.filter((line) => likelihood(line) === best);
    guesses.set(target, likeliest);
  }
  return guesses;
}

function following(line: number): number[] {
  return Array.from({ length: WIDEST_GAP }, (_, gap) => line + 1 + gap);
}
