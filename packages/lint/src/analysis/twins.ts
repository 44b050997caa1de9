import { actionOf, targetsOf, variableOf, type Step, type Variable } from "@ungoto/lower/ir";
import { spotOf, type Spot } from "../findings.ts";
import type { Subject } from "../subject.ts";
import { asPrinted, isOneSlipApart } from "./look-alikes.ts";
import { partsAt } from "./mentions.ts";

interface Twin {
  variable: Variable;
  spot: Spot;
  /** The names differ only in their type marks, or print alike. */
  isClose: boolean;
}

/** How many statements away to look. */
const NEARBY = 25;
const CLOSE = 3;

/**
 * The variable that a mistyped one most likely stands for: a look-alike that is stored before
 * this step, or read after it. The closer likeness wins, then the nearer place.
 */
export function twinNear(
  subject: Subject,
  variable: Variable,
  { origin }: Step,
  use: "stores" | "reads",
): Twin | undefined {
  const { text } = subject;
  const position = text.positionOf(origin);
  const nearby =
    use === "stores"
      ? text.code.slice(Math.max(position - NEARBY, 0), position).reverse()
      : text.code.slice(position, position + NEARBY);
  const overwritten = new Set<Variable>();
  let best: (Twin & { likeness: number }) | undefined;
  for (const step of nearby.flatMap((statement) => subject.stepsOf(statement))) {
    const action = actionOf(step.operation);
    for (const part of use === "reads" ? partsAt(step) : action ? targetsOf(action) : []) {
      if (part.kind !== "variable" && part.kind !== "element") continue;
      const other = variableOf(part);
      if (other === variable || overwritten.has(other) || !subject.mentions[use].has(other))
        continue;
      // Anywhere but in an INPUT, a name of another type would be a type mismatch.
      if (other.type !== variable.type && origin.keyword !== "INPUT") continue;
      const likeness = likenessOf(subject, variable, other);
      if (likeness > (best?.likeness ?? 0))
        best = { variable: other, spot: spotOf(part, step), isClose: likeness === CLOSE, likeness };
    }
    for (const replaced of subject.replacesAt(step)) overwritten.add(replaced);
  }
  return best;
}

function likenessOf({ text }: Subject, first: Variable, second: Variable): number {
  if (first.isArray !== second.isArray) return 0;
  const [one, other] = [first, second].map(({ name }) =>
    text.significant(name).replace(/[$%!#]$/, ""),
  );
  if (one === other) return CLOSE;
  if (first.type !== second.type) return 0;
  if (asPrinted(one) === asPrinted(other)) return CLOSE;
  if (
    !isOneSlipApart(one, other) ||
    (one.length > other.length && !first.isArray && first.name.length > 2)
  )
    return 0;
  // Any two single letters are one slip apart, which says little unless they are strings or arrays.
  return one.length + other.length > 2 ? 2 : Number(first.isArray || first.type === "string");
}
