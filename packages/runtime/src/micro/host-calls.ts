// What cannot be converted, and so is asked of the host.
import { hardware } from "../core/hardware.ts";

type Operand = number | string | undefined;

export function usr(argument: number): number {
  return hardware("usr", "USR")(argument, 0);
}

/** USR0 to USR9. */
export function usrSlot(slot: number, argument: number): number {
  return hardware("usr", `USR${slot}`)(argument, slot);
}

/** A statement or function that needs a device, or the interpreter's own memory. */
export function device(keyword: string, ...operands: Operand[]): number {
  return Number(hardware("device", keyword)(keyword, ...operands) ?? 0);
}

/** A statement or function of pixel graphics. */
export function graphics(keyword: string, ...operands: Operand[]): number {
  return hardware("graphics", keyword)(keyword, ...operands) ?? 0;
}
