// Ports, machine code and devices, which only a host can supply.
import { hardware } from "../core/hardware.ts";
import { machine } from "../core/machine.ts";
import { showChange } from "../core/output.ts";
import { pause } from "../core/time.ts";
import { toByte } from "../core/whole.ts";
import { device } from "../micro/host-calls.ts";
import { addressOf } from "./memory.ts";
import { toWord } from "./numbers/integers.ts";
import { pcScreen } from "./screen/pc-screen.ts";

/** The two display adapters' modes, of which a host needs to know only the blinking. */
const MODE_PORTS = [0x3b8, 0x3d8];
const BLINKS = 0x20;
const BORDER_PORT = 0x3d9;

export function inp(port: number): number {
  return hardware("readPort", `INP(${port})`)(toWord(port));
}

export function out(port: number, value: number): void {
  const isMode = MODE_PORTS.includes(toWord(port));
  if (isMode) {
    pcScreen().setBlinking((toByte(value) & BLINKS) !== 0);
    showChange();
  }
  if ((isMode || toWord(port) === BORDER_PORT) && !machine.host.hardware?.writePort) return;
  hardware("writePort", `OUT ${port}`)(toWord(port), toByte(value));
}

/** WAIT: until the port, with the bits of `flip` inverted, has one of the bits of `mask`. */
export async function waitPort(port: number, mask: number, flip = 0): Promise<void> {
  while (((inp(port) ^ toByte(flip)) & toByte(mask)) === 0)
    await pause(machine.dialect.timing.poll);
}

/** DEF USR. Only a host can run the code, so only a host needs to know where it is. */
export function defUsr(slot: number, offset: number): void {
  machine.host.hardware?.device?.("DEF USR", slot, addressOf(offset));
}

/** CALL. */
export function callMachineCode(offset: number, ...values: (number | string)[]): void {
  hardware("call", "CALL")(addressOf(offset), ...values);
}

export function stick(axis: number): number {
  return device("STICK", axis);
}

export function strig(button: number): number {
  return device("STRIG", button);
}

export function pen(reading: number): number {
  return device("PEN", reading);
}

export function shell(command?: string): void {
  device("SHELL", command);
}

/** ERDEV. It tells of a drive that is not ready and the like, which no host's disk can be. */
export function deviceError(): number {
  return 0;
}

/** ERDEV$. */
export function deviceAtFault(): string {
  return "";
}
