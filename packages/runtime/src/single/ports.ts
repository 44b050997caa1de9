// The processor's ports and machine code, which only a host can supply.
import { hardware } from "../core/hardware.ts";
import { toByte } from "../core/whole.ts";

export function inp(port: number): number {
  return hardware("readPort", `INP(${port})`)(toByte(port));
}

export function out(port: number, value: number): void {
  hardware("writePort", `OUT ${port}`)(toByte(port), toByte(value));
}

export function usr(argument: number): number {
  return hardware("usr", "USR")(argument, 0);
}
