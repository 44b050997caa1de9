import { mantissaOf } from "../core/exponents.ts";
import { machine, perMachine } from "../core/machine.ts";
import { firstState } from "../core/seed.ts";
import { roundMantissa } from "../float40/bits.ts";
import { add, mul } from "./arithmetic.ts";

const MULTIPLIER = 0x40e64dab;
const INCREMENT = 0x05b0658b;

export const generator = /* @__PURE__ */ perMachine(() => ({ state: firstState(0x4fc75259) }));

function drawFrom(state: number): number {
  // Bits 40 to 47 of the product are left in the rounding byte. In halves, to stay exact.
  const upper = (state >>> 16) * MULTIPLIER + Math.floor(((state & 0xffff) * MULTIPLIER) / 2 ** 16);
  const roundingByte = (upper / 2 ** 24) & 255;
  const next = (Math.imul(state, MULTIPLIER) + INCREMENT) >>> 0;
  generator().state = next;
  return roundMantissa((next + roundingByte / 256) / 2 ** 32);
}

/** RND(0) is a fraction, RND(n) a whole number from 1 to n, and RND(-n) starts a sequence. */
export function rnd(x: number): number {
  if (x < 0) return drawFrom(mantissaOf(roundMantissa(x)));
  return x === 0 ? drawFrom(generator().state) : randomInt(Math.floor(x), 1);
}

/** INT(RND(0)*count+first). */
export function randomInt(count: number, first = 0): number {
  const draw = rnd(0);
  return Math.floor(machine.native ? draw * count + first : add(mul(draw, count), first));
}
