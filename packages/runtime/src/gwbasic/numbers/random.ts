import { inputNumber } from "../../core/input.ts";
import { machine, perSession } from "../../core/machine.ts";
import { firstState } from "../../core/seed.ts";
import type { Numeric } from "../../double/double.ts";
import { cvi } from "../../double/bytes.ts";
import { mkd, mks } from "./convert.ts";
import { cint } from "./integers.ts";
import { divide } from "./native.ts";
import { add, div, mantissaOf, mul, sub } from "./single.ts";

const AT_POWER_ON = 0x4fc752;
const STATE_MASK = 0xffffff;

const generator = /* @__PURE__ */ perSession(() => ({ state: firstState(AT_POWER_ON, 24) }));

function following(state: number): number {
  return (Math.imul(state, 214013) + 2531011) & STATE_MASK;
}

export function resetRandom(): void {
  generator().state = firstState(AT_POWER_ON, 24);
}

/** The next fraction, or the last one for 0. A negative argument's mantissa seeds it first. */
export function rnd(argument = 1): number {
  const current = generator();
  if (argument !== 0)
    current.state = following(argument < 0 ? mantissaOf(argument) : current.state);
  return current.state / 2 ** 24;
}

/** RANDOMIZE of an integer. The state's low byte survives, so the same seed twice does not repeat. */
export function randomizeInteger(seed: number): void {
  const current = generator();
  current.state = (following(current.state & 255) + Math.imul(cint(seed), 0x43fd00)) & STATE_MASK;
}

/** RANDOMIZE of a single or a double, whose top four bytes are folded into two. */
export function randomize(seed: Numeric): void {
  const bytes = typeof seed === "number" ? mks(seed) : mkd(seed).slice(4);
  randomizeInteger(cvi(bytes) ^ cvi(bytes.slice(2)));
}

/** RANDOMIZE alone. */
export async function askSeed(): Promise<void> {
  randomizeInteger(await inputNumber("Random number seed (-32768 to 32767)? "));
}

/** INT(RND*count+first): one of `count` whole numbers, from `first` up. */
export function randomInt(count: number, first = 0): number {
  return Math.floor(machine.native ? rnd() * count + first : add(mul(rnd(), count), first));
}

/** X-INT(X/N)*N. */
export function modulo(value: number, divisor: number): number {
  if (machine.native) return value - Math.floor(divide(value, divisor)) * divisor;
  return sub(value, mul(Math.floor(div(value, divisor)), divisor));
}
