import { replacedAt } from "@ungoto/flow";
import { actionOf, isSame, type ExpressionOf, type Step, type Variable } from "@ungoto/lower/ir";
import { at, nameOf, note, spotOf } from "../findings.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

const FARTHEST_INPUT = 100;

export const siblingMismatch: Rule = {
  name: "sibling-mismatch",
  severity: "warning",
  what: "Two adjacent statements fill one array in the same way, by two answers to one INPUT, but look them up in different arrays.",
  why: "Answers that are given together usually pick from the same array. The rule cannot tell which of the two statements is wrong.",
  example: {
    listing: [
      "10 M(1)=5: Y(1)=7: PRINT M(1)",
      "20 INPUT A,B",
      "30 C(1)=M(A)",
      "40 C(2)=Y(B)",
      "50 PRINT C(1);C(2)",
    ],
    patch: ["30 C(1)=Y(A)"],
  },
  *check(subject) {
    for (const { step, value } of subject.mentions.lets) {
      if (value.kind !== "element") continue;
      const first = copyAt(step);
      const [next] = step.next;
      const second = first && copyAt(next);
      if (!first || !second || first.into !== second.into) continue;
      const [one, other] = [first.source, second.source];
      if (one.array === other.array || one.subscripts.length !== other.subscripts.length) continue;
      const [pair, ...more] = one.subscripts
        .map((each, index) => [each, other.subscripts[index]])
        .filter(([a, b]) => !isSame(a, b));
      const answers = pair?.flatMap((each) => (each.kind === "variable" ? each.variable : []));
      if (more.length > 0 || answers?.length !== 2) continue;
      const input = inputOf(subject, step, answers);
      if (!input) continue;
      yield {
        ...at(spotOf(one, step)),
        message: `${answers[0].name} and ${answers[1].name} come from one INPUT, but this looks in ${nameOf(one.array)} and the next statement in ${nameOf(other.array)}.`,
        related: [
          note(spotOf(other, next), "This is its twin."),
          note(input.origin, "Both are read here."),
        ],
      };
    }
  },
};

function copyAt({
  operation,
}: Step): { into: Variable; source: ExpressionOf<"element"> } | undefined {
  const action = actionOf(operation);
  if (
    action?.kind !== "assign" ||
    action.target.kind !== "element" ||
    action.value.kind !== "element"
  )
    return undefined;
  return { into: action.target.array, source: action.value };
}

/** The INPUT of both variables, if it is the last store to either that every path passes. */
function inputOf({ dominators }: Subject, step: Step, variables: Variable[]): Step | undefined {
  for (let count = 0; count < FARTHEST_INPUT; count++) {
    step = dominators.parent(step);
    const stored = replacedAt(step).filter((variable) => variables.includes(variable));
    if (stored.length > 0) return stored.length === variables.length ? step : undefined;
  }
  return undefined;
}
