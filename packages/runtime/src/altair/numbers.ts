import { raise } from "../core/errors.ts";
import { cachedLiterals } from "../core/literals.ts";
import { machine } from "../core/machine.ts";
import { singleValue } from "../single/decimal.ts";
import { nearestValue, PLAIN_NUMERAL, scanNumeral, type Numeral } from "../single/numeral.ts";

function valueOf(numeral: Numeral): number {
  if (!machine.native) return singleValue(numeral);
  const value = nearestValue(numeral);
  return Math.abs(value) < 2 ** 127 ? value : raise("overflow");
}

/** A literal as the machine reads its spelling. */
export const num = /* @__PURE__ */ cachedLiterals((spelling) =>
  singleValue(scanNumeral(spelling, PLAIN_NUMERAL)),
);

export function val(text: string): number {
  return valueOf(scanNumeral(text, PLAIN_NUMERAL));
}

export function parseNumber(text: string): number | undefined {
  const numeral = scanNumeral(text.trimStart(), PLAIN_NUMERAL);
  const value = valueOf(numeral);
  return numeral.complete ? value : undefined;
}

export function toInteger(value: number): number {
  return value >= -32768 && value < 32768 ? Math.floor(value) : raise("illegalArgument");
}
