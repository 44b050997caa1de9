import { callOf } from "@ungoto/flow/values";
import {
  assignmentAt,
  constantOf,
  isSame,
  reference,
  type Expression,
  type Step,
} from "@ungoto/lower/ir";
import type { Subject } from "../subject.ts";
import { loopsOutward } from "./loops.ts";
import { leadUp } from "./paths.ts";

/**
 * Positive if `place` is above `other` at a step, and negative if below, going by how they are
 * written and by the FOR loops around it.
 */
export function sideOf(
  subject: Subject,
  step: Step,
  place: Expression,
  other: Expression,
): number | undefined {
  const recent = [...leadUp(subject, step)].flatMap((earlier) => assignmentAt(earlier) ?? []);
  const spelt = (part: Expression): Expression => {
    const value = recent.find(({ target }) => isSame(target, part))?.value;
    return value && offsetOf(value, part) === undefined && termsOf(value).length > 1 ? value : part;
  };
  const written =
    offsetOf(place, other) ?? offsetOf(spelt(place), other) ?? offsetOf(place, spelt(other));
  const [inner, outer] = loopsOutward(subject, step.origin);
  if (written !== undefined || !inner?.limit || !inner.stride) return written;
  const counter = reference(inner.counter);
  const sign = isSame(place, counter) ? 1 : isSame(other, counter) ? -1 : 0;
  const fixed = sign > 0 ? other : place;
  const [low, high] = inner.stride > 0 ? [inner.from, inner.limit] : [inner.limit, inner.from];
  if ((offsetOf(low, fixed) ?? -1) >= 0) return sign;
  if ((offsetOf(high, fixed) ?? 1) <= 0) return -sign;
  // Where two loops make the same sweep, only what is done behind the outer counter lasts.
  const isSameSweep =
    outer?.stride === inner.stride &&
    isSame(fixed, reference(outer.counter)) &&
    isSame(inner.from, outer.from);
  return isSameSweep ? -sign * inner.stride : undefined;
}

type Term = [part: Expression, sign: number];

function termsOf(sum: Expression, sign = 1): Term[] {
  const part = callOf(sum, "whole", "narrow")?.args[0] ?? sum;
  if (part.kind !== "arithmetic" || !"+-".includes(part.operator)) return [[part, sign]];
  return [
    ...termsOf(part.left, sign),
    ...termsOf(part.right, part.operator === "+" ? sign : -sign),
  ];
}

/** How far one sum is above another that starts with the same term. A variable gap counts as 1. */
function offsetOf(first: Expression, second: Expression): number | undefined {
  const [[[base], ...added], [[same], ...taken]] = [termsOf(first), termsOf(second, -1)];
  const rest = [...added, ...taken];
  const gaps = rest.filter(([part]) => part.kind !== "number");
  if (!isSame(base, same) || gaps.length > 1 || gaps.some(([gap]) => isSame(gap, base))) return;
  return (
    gaps[0]?.[1] ?? rest.reduce((sum, [part, sign]) => sum + sign * (constantOf(part) ?? 0), 0)
  );
}
