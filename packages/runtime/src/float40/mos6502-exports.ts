// The numbers that the two 6502 dialects export. An Extended form keeps the rounding byte.
import { cachedLiterals } from "../core/literals.ts";
import { machine } from "../core/machine.ts";
import { nonZero } from "../core/native.ts";
import { addExtended, divExtended, mul, mulExtended, sub } from "./accumulator.ts";
import { readDecimal, readStored } from "./decimal.ts";
import { MOS_6502 } from "./mos6502.ts";
import { hasPlainRemainder } from "./operations.ts";

export * from "./accumulator.ts";
export * from "./mos6502-functions.ts";

export function val(text: string): number {
  return readStored(MOS_6502, text);
}

export function valExtended(text: string): number {
  return readDecimal(MOS_6502, text);
}

export const num = /* @__PURE__ */ cachedLiterals(val);
export const numExtended = /* @__PURE__ */ cachedLiterals(valExtended);

/** X-INT(X/N)*N. */
export function modulo(value: number, divisor: number): number {
  if (hasPlainRemainder(value, divisor)) return value % divisor;
  if (machine.native) return value - Math.floor(value / nonZero(divisor)) * divisor;
  return sub(value, mulExtended(Math.floor(divExtended(value, divisor)), divisor));
}

/** INT(draw*count+first). */
export function scaleDraw(draw: number, count: number, first?: number): number {
  if (machine.native) return Math.floor(draw * count + (first ?? 0));
  return Math.floor(
    first === undefined ? mulExtended(draw, count) : addExtended(mul(draw, count), first),
  );
}
