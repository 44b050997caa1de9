import type { Plan } from "@ungoto/flow";

/** A variable's value. A string is in Unicode, and a wider number is cut to a JavaScript one. */
export type Value = number | string;

const MOST_DIGITS = 17;

export function plainValue(value: unknown, { glyphs }: Plan): Value {
  if (typeof value === "number") return value + 0;
  if (typeof value !== "string") return (value as { toNumber(): number }).toNumber();
  return Array.from(value, (byte) => glyphs[byte.charCodeAt(0)] ?? byte).join("");
}

export function nameOf(plan: Plan, variable: number, subscripts: string): string {
  const { name } = plan.variables[variable];
  return subscripts === "" ? name : `${name}(${subscripts})`;
}

/**
 * As BASIC would write it, with just the digits that tell it from its neighbours on the machine.
 * PRINT hides the last of these, and that is often where the trouble lies.
 */
export function spell(value: Value, exactLimit: number): string {
  if (typeof value === "string") return `"${value}"`;
  const halfGap = 2 ** Math.floor(Math.log2(Math.abs(value))) / exactLimit;
  let shortest = value;
  // One that the usual mantissa cannot hold is of a wider or a decimal type, and is shown whole.
  if (value % halfGap === 0 && (!Number.isInteger(value) || Math.abs(value) > exactLimit)) {
    for (let digits = 1; digits <= MOST_DIGITS; digits++) {
      shortest = Number(value.toPrecision(digits));
      if (Math.abs(shortest - value) < halfGap) break;
    }
  }
  return String(shortest)
    .toUpperCase()
    .replace(/^(-?)0\./, "$1.");
}
