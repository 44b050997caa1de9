import type { Decimal } from "decimal.js";
import { perMachine } from "../core/machine.ts";
import { stored, Wide } from "./numbers.ts";

const PI = "3.14159265358979323846264338";
const SIXTY = 60;

/** How many of the unit make a right angle; none for radians. */
const unit = /* @__PURE__ */ perMachine((): { rightAngle?: number } => ({ rightAngle: 90 }));

export function degree(): void {
  unit().rightAngle = 90;
}

export function grad(): void {
  unit().rightAngle = 100;
}

export function radian(): void {
  unit().rightAngle = undefined;
}

export function pi(): number {
  return stored(new Wide(PI));
}

/** The sine of an angle that is first turned on by some right angles. Those come out exactly. */
function sine(angle: number, quarters: 0 | 1): Decimal {
  const { rightAngle } = unit();
  if (!rightAngle) return quarters ? Wide.cos(angle) : Wide.sin(angle);
  const turned = Wide.mod(angle, 4 * rightAngle).add(quarters * rightAngle);
  if (turned.mod(2 * rightAngle).isZero()) return new Wide(0);
  return turned
    .mul(PI)
    .div(2 * rightAngle)
    .sin();
}

function fromRadians(angle: Decimal): number {
  const { rightAngle } = unit();
  return stored(rightAngle ? angle.mul(2 * rightAngle).div(PI) : angle);
}

export function sin(angle: number): number {
  return stored(sine(angle, 0));
}

export function cos(angle: number): number {
  return stored(sine(angle, 1));
}

export function tan(angle: number): number {
  return stored(sine(angle, 0).div(sine(angle, 1)));
}

export function asn(value: number): number {
  return fromRadians(Wide.asin(value));
}

export function acs(value: number): number {
  return fromRadians(Wide.acos(value));
}

export function atn(value: number): number {
  return fromRadians(Wide.atan(value));
}

/** Reads the fraction as minutes and seconds of one base, and writes them in another. */
function rebase(value: number, from: number, to: number): number {
  const whole = Math.trunc(value);
  const minutes = Wide.sub(value, whole).mul(from);
  const seconds = minutes.sub(minutes.trunc()).mul(from);
  return stored(seconds.div(to).add(minutes.trunc()).div(to).add(whole));
}

/** Decimal degrees as degrees, minutes and seconds: 12.5 gives 12.30. */
export function dms(value: number): number {
  return rebase(value, SIXTY, 100);
}

export function deg(value: number): number {
  return rebase(value, 100, SIXTY);
}
