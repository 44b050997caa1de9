import { hardware } from "../core/hardware.ts";
import { machine } from "../core/machine.ts";
import { pause } from "../core/time.ts";
import { toByte, toInteger } from "../core/whole.ts";
import { inp } from "../single/system.ts";

/** The upper half of memory is reached with negative numbers, or with the plain address. */
function toAddress(value: number): number {
  return toInteger(value >= 32768 ? value - 65536 : value) & 0xffff;
}

export function peek(address: number): number {
  return hardware("peek", `PEEK(${address})`)(toAddress(address));
}

export function poke(address: number, value: number): void {
  hardware("poke", `POKE ${address}`)(toAddress(address), toByte(value));
}

/** Waits until the port, with the bits of `flip` inverted, has one of the bits of `mask` set. */
export async function wait(port: number, mask: number, flip = 0): Promise<void> {
  while (((inp(port) ^ toByte(flip)) & toByte(mask)) === 0)
    await pause(machine.dialect.timing.poll);
}
