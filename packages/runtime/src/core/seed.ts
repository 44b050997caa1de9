import { machine } from "./machine.ts";

/** The bits that RND starts from: the machine's own, unless the host has a seed. */
export function firstState(atPowerOn: number, bits = 32): number {
  const { seed } = machine.host;
  // The odd multiplier spreads out neighbouring seeds.
  return seed === undefined ? atPowerOn : Math.imul(seed + 1, 0x9e3779b1) >>> (32 - bits);
}
