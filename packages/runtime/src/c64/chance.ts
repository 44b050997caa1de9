import { machine, perMachine } from "../core/machine.ts";
import { firstState } from "../core/seed.ts";
import { fromBytes, roundMantissa } from "../float40/bits.ts";
import { Random } from "../float40/random.ts";

/** The timer that makes the interrupts counts down from this. */
const TIMER_PERIOD = 17045;

export const random = /* @__PURE__ */ perMachine(
  () =>
    new Random({
      atPowerOn: 0xcfc75258,
      multiplier: fromBytes(0x9835447a00),
      increment: fromBytes(0x6828b14600),
      shuffle: (bytes) =>
        (bytes << 24) | ((bytes & 0xff00) << 8) | ((bytes >> 8) & 0xff00) | (bytes >>> 24),
    }),
);

const jitter = /* @__PURE__ */ perMachine(() => ({ state: firstState(1) }));

/** Stands for a counter that runs too fast for BASIC to follow: a whole number under `count`. */
export function fastCounter(count: number): number {
  jitter().state = Math.imul(jitter().state, 1664525) + 1013904223;
  return Math.floor(((jitter().state >>> 0) / 2 ** 32) * count);
}

export function interruptTimer(): number {
  return fastCounter(TIMER_PERIOD);
}

/** RND(0) makes the timer's two bytes the first and third of a fraction, and goes on from that. */
export function rnd(x: number): number {
  if (x < 0) return random().startFrom(machine.native ? roundMantissa(x) : x);
  if (x > 0) return random().next();
  const timer = interruptTimer();
  return (random().last = (timer & 255) / 2 ** 8 + (timer >> 8) / 2 ** 24);
}
