import { listed } from "@ungoto/base";
import { isWhole, membersOf, type Numbers, type Value } from "@ungoto/flow/values";
import type { Listing } from "@ungoto/syntax";

/** A bound this far out is the machine's limit or the analysis's, and tells a reader nothing. */
const LARGEST_BOUND = 32000;
const MOST_LISTED = 8;

export function numberText(value: number): string {
  return String(Number(value.toPrecision(Number.isInteger(value) ? 15 : 6)));
}

/** All that something can be, to follow "holds". */
export function valueText(value: Value, listing: Listing): string {
  if (value.kind === "number") return numbersText(value);
  const { members, length } = value;
  if (members && members.length <= MOST_LISTED && members.join("").length <= 80) {
    const texts = members.map((text) => `"${listing.display(text)}"`);
    return `only ${listed(texts, "or")}`;
  }
  if (length.min === length.max) return `text of length ${length.max}`;
  return length.max < 200 ? `text of length ${length.min} to ${length.max}` : "any text";
}

function numbersText(numbers: Numbers): string {
  const { min, max } = numbers;
  const members = membersOf(numbers);
  if (members && members.length > 2 && members.length === max - min + 1 && isWhole(numbers)) {
    return `only ${min} to ${max}`;
  }
  const texts = members && [...new Set(members.map(numberText))];
  if (texts && texts.length <= MOST_LISTED) return `only ${listed(texts, "or")}`;
  const [low, high] = [min, max].map((bound) =>
    Math.abs(bound) < LARGEST_BOUND ? numberText(Number(bound.toFixed(3))) : undefined,
  );
  const kind = isWhole(numbers) ? "whole number" : "number";
  if (low && high) return low === high ? `only ${low}` : `${kind}s from ${low} to ${high}`;
  if (low) return `${kind}s from ${low} up`;
  return high ? `${kind}s up to ${high}` : `any ${kind}`;
}
