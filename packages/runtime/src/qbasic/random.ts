import { perSession } from "../core/machine.ts";
import { firstState } from "../core/seed.ts";
import { inputInteger } from "./input.ts";

const AT_POWER_ON = 0x50000;
const STATE_MASK = 0xffffff;

const generator = /* @__PURE__ */ perSession(() => ({ state: firstState(AT_POWER_ON, 24) }));

const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The next fraction, or the last one for 0. A negative argument's bits seed it first. */
export function rnd(argument = 1): number {
  const current = generator();
  if (argument < 0) {
    scratch.setFloat32(0, argument);
    current.state = scratch.getUint32(0) + scratch.getUint8(0);
  }
  if (argument !== 0) current.state = (Math.imul(current.state, 0xfd43fd) + 0xc39ec3) & STATE_MASK;
  return current.state / 2 ** 24;
}

/** The state's low byte survives, so the same seed twice does not repeat. */
function reseed(word: number): void {
  generator().state = (generator().state & 0xff) | ((word & 0xffff) << 8);
}

export function randomize(seed: number): void {
  scratch.setFloat64(0, seed + 0);
  reseed(scratch.getUint16(0) ^ scratch.getUint16(2));
}

/** RANDOMIZE alone. */
export async function askSeed(): Promise<void> {
  reseed(await inputInteger("Random-number seed (-32768 to 32767)? "));
}

/** INT(RND*count+first): one of `count` whole numbers, from `first` up. */
export function randomInt(count: number, first = 0): number {
  return Math.floor(rnd() * count + first);
}
