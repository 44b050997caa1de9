import { machine, perMachine } from "../core/machine.ts";

/** An odd step visits every 32-bit state once. */
const STEP = 0x9e3779b9;

const generator = /* @__PURE__ */ perMachine(() => ({ state: scramble(machine.host.seed ?? 0) }));

/** The constants are those of MurmurHash3's finalizer. */
function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

export function rnd(): number {
  const current = generator();
  current.state = (current.state + STEP) | 0;
  return scramble(current.state) / 2 ** 32;
}

/** Mixes in the host's clock, unless the host has chosen a seed. */
export function randomize(): void {
  const { host } = machine;
  const time = host.seed === undefined ? (host.now?.() ?? 0) : 0;
  generator().state = scramble(generator().state + 1) ^ scramble(time);
}

/** INT(RND*count+first): one of `count` whole numbers, from `first` up. */
export function randomInt(count: number, first = 0): number {
  return Math.floor(rnd() * count + first);
}
