import { HOLDS, type Comparison } from "@ungoto/lower/ir";
import {
  above,
  below,
  between,
  meetNumbers,
  onlyMemberOf,
  without,
  type Numbers,
} from "./numbers.ts";
import {
  meet,
  numbersIn,
  ofLength,
  oneOfTexts,
  stringsIn,
  type Strings,
  type Value,
} from "./value.ts";

/** The comparison with its sides exchanged. */
export const MIRROR: Record<Comparison, Comparison> = {
  "=": "=",
  "<>": "<>",
  "<": ">",
  ">": "<",
  "<=": ">=",
  ">=": "<=",
};

/** The part of `left` for which `left operator right` can hold; undefined if it never does. */
export function satisfying(left: Value, operator: Comparison, right: Value): Value | undefined {
  if (operator === "=") return meet(left, right);
  return left.kind === "number"
    ? numbersSatisfying(left, operator, numbersIn(right))
    : stringsSatisfying(left, operator, stringsIn(right));
}

type Inequality = Exclude<Comparison, "=">;

function numbersSatisfying(
  left: Numbers,
  operator: Inequality,
  right: Numbers,
): Numbers | undefined {
  switch (operator) {
    case "<>": {
      const only = onlyMemberOf(right);
      return only === undefined ? left : without(left, only);
    }
    case "<":
      return left.max < right.max ? left : meetNumbers(left, below(right.max));
    case "<=":
      return left.max <= right.max ? left : meetNumbers(left, between(-Infinity, right.max));
    case ">":
      return left.min > right.min ? left : meetNumbers(left, above(right.min));
    case ">=":
      return left.min >= right.min ? left : meetNumbers(left, between(right.min, Infinity));
  }
}

function stringsSatisfying(
  left: Strings,
  operator: Inequality,
  right: Strings,
): Strings | undefined {
  const others = right.members;
  if (left.members && others) {
    const kept = left.members.filter((text) => others.some((it) => HOLDS[operator](text, it)));
    if (kept.length === left.members.length) return left;
    return kept.length > 0 ? oneOfTexts(kept) : undefined;
  }
  if (operator !== ">" && !(operator === "<>" && right.length.max === 0)) return left;
  const length = without(left.length, 0);
  if (length === left.length || left.members) return length && left;
  return length && ofLength(length);
}
