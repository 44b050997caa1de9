// The question that a function which only tests answers.
import { partsOf, variableOf, type Comparison, type Expression } from "@ungoto/lower/ir";
import { evaluatedIn, statementsIn, type Statement } from "@ungoto/structure/tree";
import { singular } from "../english/inflect.ts";
import { numberIn, unwrapped, variableIn } from "../evidence/facts.ts";
import type { Context } from "./context.ts";

const RELATIONS: Record<Comparison, string> = {
  "=": "at",
  "<>": "not",
  "<": "below",
  "<=": "at most",
  ">": "above",
  ">=": "at least",
};

/** "canRaiseRow" for a look at the next cell, "isBetInRange", "isFuelAboveReserve". */
export function questionIn(body: Statement[], context: Context): string[] | undefined {
  const parts = partsOf(statementsIn(body).flatMap(evaluatedIn));
  const wordsFor = (side: Expression): string[] | undefined => {
    const bare = unwrapped(side);
    if (bare.kind === "variable" || bare.kind === "element")
      return context.wordsFor(variableOf(bare)).slice(-2).map(singular);
    return numberIn(bare) === 0 ? ["zero"] : undefined;
  };
  const cells = parts.filter((part) => part.kind === "element");
  const steps = cells.flatMap(({ subscripts }) =>
    subscripts.map(unwrapped).flatMap((one) => {
      const index =
        one.kind === "arithmetic" &&
        "+-".includes(one.operator) &&
        numberIn(one.right) === 1 &&
        variableIn(one.left);
      return index
        ? [[one.operator === "+" ? "raise" : "lower", ...context.wordsFor(index).slice(-1)]]
        : [];
    }),
  );
  const tests = parts.filter((part) => part.kind === "compare");
  if (cells.length === 1 && cells[0].subscripts.length === 2 && steps.length === 1)
    return ["can", ...steps[0]];

  // Which way round it answers is known only of a single `return`.
  const [only] = body;
  const whole = body.length === 1 && only.kind === "return" ? only.value : undefined;
  if (!whole || tests.length === 0) return undefined;
  const subject = wordsFor(tests[0].left);
  const other = wordsFor(tests[0].right);
  if (whole.kind === "compare")
    return (
      subject && other && ["is", ...subject, ...RELATIONS[whole.operator].split(" "), ...other]
    );
  const links = new Set(
    parts.flatMap((part) =>
      part.kind === "logical" ? part.operator : part.kind === "not" ? "not" : [],
    ),
  );
  const signs = new Set(tests.map(({ operator }) => operator[0] + (operator === "<>" ? ">" : "")));
  const isOneSubject = tests.every(({ left }) => wordsFor(left)?.join() === subject?.join());
  if (links.size !== 1 || links.has("not") || !subject) return undefined;
  if (
    signs.size === 2 &&
    signs.has("<") &&
    signs.has(">") &&
    tests.length % 2 === 0 &&
    (isOneSubject || tests.length === 4)
  )
    return [
      "is",
      ...(isOneSubject ? subject : []),
      ...(links.has("and") ? ["in"] : ["out", "of"]),
      "range",
    ];
  const isYes = tests.every(
    ({ operator, right }) =>
      operator === "=" && right.kind === "string" && /^y(es)?$/i.test(right.value),
  );
  return isYes && links.has("or") ? ["is", "yes"] : undefined;
}
