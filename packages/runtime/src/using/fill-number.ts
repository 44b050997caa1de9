import type { NumberField } from "./parse-format.ts";

/** A size in decimal: `digits`, taken as a whole number, times ten to the `power`. */
export interface Decimal {
  digits: string;
  power: number;
}

/** How many of its `count` digits, the last of which stands for 10^`power`, to round off. */
export type Surplus = (count: number, power: number) => number;

/** A number as its machine sees it, since each machine rounds by its own arithmetic. */
export interface Printable {
  sign: number;
  exponentLetter: string;
  /** Never asked of zero. */
  round(surplus: Surplus): Decimal;
  /** Its text as STR$ gives it, if it is too large for any field without an exponent. */
  oversize?: string;
}

export function fillNumber(field: NumberField, value: Printable): string {
  if (value.oversize !== undefined && field.exponent === 0) return `%${value.oversize}`;
  const [whole, rest] = field.exponent > 0 ? scientific(field, value) : fixed(field, value);
  const plus = field.sign === "leading" || field.sign === "trailing" ? "+" : "";
  const sign = value.sign < 0 ? "-" : plus;
  const prefix = (signTrails(field) ? "" : sign) + (field.dollar ? "$" : "");
  // The zero before the point is left out if there is no room for it, unless it is the only digit.
  const zero = prefix.length < field.before || !field.decimals ? "0" : "";
  const left = prefix + (whole || zero);
  const padded = left.padStart(field.before, field.asterisks ? "*" : " ");
  const suffix = signTrails(field) ? sign || " " : "";
  return (left.length > field.before ? "%" : "") + padded + rest + suffix;
}

function signTrails(field: NumberField): boolean {
  return field.sign === "trailing" || field.sign === "trailingMinus";
}

/** The digits before the point, with no leading zero, and the point with the digits after it. */
function split(digits: string, field: NumberField): [string, string] {
  const decimals = field.decimals ?? 0;
  const padded = digits.replace(/^0+/, "").padStart(decimals, "0");
  const point = padded.length - decimals;
  return [padded.slice(0, point), field.decimals === undefined ? "" : `.${padded.slice(point)}`];
}

function fixed(field: NumberField, value: Printable): [string, string] {
  if (value.sign === 0) return split("", field);
  const decimals = field.decimals ?? 0;
  const { digits, power } = value.round((_count, last) => -decimals - last);
  const [whole, fraction] = split(digits + "0".repeat(power + decimals), field);
  return [field.commas ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole, fraction];
}

function scientific(field: NumberField, value: Printable): [string, string] {
  const decimals = field.decimals ?? 0;
  // One column is kept for the sign, unless that trails.
  const wanted = Math.max(0, field.before - (signTrails(field) ? 0 : 1)) + decimals;
  let digits = "";
  let exponent = 0;
  if (value.sign !== 0) {
    const rounded = value.round((count) => count - wanted);
    digits = rounded.digits.padEnd(wanted, "0").slice(0, wanted);
    exponent = rounded.power + rounded.digits.replace(/^0/, "").length - wanted + decimals;
  }
  const [whole, fraction] = split(digits, field);
  const size = String(Math.abs(exponent)).padStart(field.exponent - 2, "0");
  return [whole, `${fraction}${value.exponentLetter}${exponent < 0 ? "-" : "+"}${size}`];
}
