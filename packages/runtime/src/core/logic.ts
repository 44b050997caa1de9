import { toByte, toInteger } from "./whole.ts";

/** AND, OR and NOT work on the bits of 16-bit integers. */
export function and(left: number, right: number): number {
  return toInteger(left) & toInteger(right);
}

export function or(left: number, right: number): number {
  return toInteger(left) | toInteger(right);
}

export function not(value: number): number {
  return ~toInteger(value);
}

/** AND on conditions. Unlike `&&`, it has both sides evaluated. */
export function both(left: boolean, right: boolean): boolean {
  return left && right;
}

/** OR on conditions. Unlike `||`, it has both sides evaluated. */
export function either(left: boolean, right: boolean): boolean {
  return left || right;
}

/** Which of its targets ON takes, counting from 1. */
export function onIndex(value: number): number {
  return toByte(value);
}

/** NEXT's test. With a step of 0 the loop ends only on its limit. */
export function pastLimit(value: number, limit: number, step: number): boolean {
  return step > 0 ? value > limit : step < 0 ? value < limit : value === limit;
}

/** The same for a machine on which a loop with a step of 0 never ends. */
export function beyondLimit(value: number, limit: number, step: number): boolean {
  return step !== 0 && pastLimit(value, limit, step);
}

/** The limit for a loop that counts up from `start`, and makes one pass even if that is past `limit`. */
export function atLeastOnce(start: number, limit: number): number {
  return Math.max(start, limit);
}

/** The same for one that counts down. */
export function atLeastOnceDown(start: number, limit: number): number {
  return Math.min(start, limit);
}
