import { machine } from "../core/machine.ts";
import { nonZero } from "../core/native.ts";
import { add, div, mul, sub } from "./arithmetic.ts";

/** X-INT(X/N)*N. */
export function modulo(value: number, divisor: number): number {
  if (machine.native) return value - Math.floor(value / nonZero(divisor)) * divisor;
  return sub(value, mul(Math.floor(div(value, divisor)), divisor));
}

/** INT(draw*count+first). */
export function scaleDraw(draw: number, count: number, first: number): number {
  return Math.floor(machine.native ? draw * count + first : add(mul(draw, count), first));
}
