import { exponentOf, twoTo } from "../core/exponents.ts";
import { machine, perMachine } from "../core/machine.ts";
import { add, mul, toSingle } from "../single/arithmetic.ts";
import { scaleDraw } from "../single/idioms.ts";

const MULTIPLIERS = [
  -26514538, 16129081, -11769122, 13098250, -20161190, -10426890, -13483109, 12482518,
];
const ADDENDS = [0, 4.6261817e-8, -6.841146e-8, 5.723365e-8];
const AT_POWER_ON = 0.81163514;
/** The largest of the draws that follow power-on, which start to repeat after 172,368. */
const LARGEST_UNSEEDED = 1 - 318 / 2 ** 24;
/** Every so many draws the bytes are jogged, to break up short cycles. */
const JOG_INTERVAL = 171;

interface Generator {
  last: number;
  multiplier: number;
  addend: number;
  draws: number;
  /** A host's seed must give no larger draw than the machine can, since conversion relies on that. */
  largest: number;
}

const generator = /* @__PURE__ */ perMachine((): Generator => {
  const { seed } = machine.host;
  // The odd multiplier spreads out neighbouring seeds.
  const last = seed === undefined ? AT_POWER_ON : (Math.imul(seed + 1, 0x9e3779b1) >>> 0) / 2 ** 32;
  return { last: Math.fround(last), multiplier: 0, addend: 0, draws: 0, largest: LARGEST_UNSEEDED };
});

/** Reverses the stored bytes of a number to make the next fraction. */
function mix(state: Generator, value: number): number {
  const exponent = value === 0 ? -128 : exponentOf(value);
  const mantissa = Math.abs(value) * twoTo(24 - exponent);
  let high = (mantissa & 255) ^ 79;
  let middle = (mantissa >> 8) & 255;
  let low = ((mantissa >> 16) & 127) | (value < 0 ? 128 : 0);
  state.draws = (state.draws + 1) & 255;
  if (state.draws === JOG_INTERVAL) {
    state.draws = 0;
    high = (high + 1) & 255;
    middle = (middle - 1) & 255;
    low = (low + 1) & 255;
  }
  return toSingle((((high << 16) | (middle << 8) | low) * 256 + exponent + 128) / 2 ** 32);
}

/** The next fraction for a positive argument, and the last one for 0. A negative one seeds. */
export function rnd(argument: number): number {
  const state = generator();
  if (argument > 0) {
    state.multiplier = (state.multiplier + 1) & 7;
    state.addend = (state.addend + 1) & 3 || 1;
    const product = mul(state.last, MULTIPLIERS[state.multiplier]);
    state.last = mix(state, add(product, Math.fround(ADDENDS[state.addend])));
  } else if (argument < 0) {
    state.multiplier = state.addend = state.draws = 255;
    state.last = mix(state, toSingle(argument));
    state.largest = 1;
  }
  return Math.min(state.last, state.largest);
}

/** INT(RND(1)*count+first): one of `count` whole numbers, from `first` up. */
export function randomInt(count: number, first = 0): number {
  return scaleDraw(rnd(1), count, first);
}
