import type { Probe } from "@ungoto/flow";

/** So few bits are exact on every machine, and so is their product with a number up to 256. */
const STEPS = 2 ** 16;

/** Random numbers that do not depend on the machine, though what its argument means does. */
export function sharedDraws(seed: number): Pick<Probe, "argument" | "draw"> {
  let state = seed | 0;
  let noted: number | undefined;
  let last: { own: number; shared: number } | undefined;

  /** A counter, scrambled by multiplying and shifting. */
  function next(): number {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits >>> 16 || 1) / STEPS;
  }

  return {
    argument: (value) => (noted = value),
    draw(own, countsUpTo) {
      const argument = noted ?? 1;
      noted = undefined;
      if (argument < 0) [state] = new Int32Array(Float32Array.of(argument).buffer);
      if (countsUpTo && argument > 0) return Math.floor(next() * Math.floor(argument)) + 1;
      // On some machines RND(0) gives the last draw again.
      if (argument !== 0 || last?.own !== own) last = { own, shared: next() };
      return last.shared;
    },
  };
}
