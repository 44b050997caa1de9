// The processor's ports and free memory.
import { hardware } from "../core/hardware.ts";
import { toByte } from "../core/whole.ts";

/** About what a full machine has to spare. Memory is not rationed, so it never goes down. */
const FREE_BYTES = 32767;

export function fre(...ignored: unknown[]): number;
export function fre(): number {
  return FREE_BYTES;
}

export function inp(port: number): number {
  return hardware("readPort", `INP(${port})`)(toByte(port));
}

export function out(port: number, value: number): void {
  hardware("writePort", `OUT ${port}`)(toByte(port), toByte(value));
}
