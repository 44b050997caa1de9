// Where a name's type depends on the way taken, flags record what DEFINT and its like have set.
import type { ValueType } from "@ungoto/syntax";
import { FAIL } from "@ungoto/syntax/dialects";
import type { StatementOf } from "@ungoto/syntax/parse";
import { call, constant, joined } from "../build.ts";
import { StatementFault, type Context } from "../context.ts";
import { reference, type Expression, type Target } from "../ir/expression.ts";
import { ONWARD, type Destination } from "../step-builder.ts";
import { MOST_TYPINGS, type TypeTest, type Typing } from "../survey/defined-types.ts";
import { leaveUnconverted } from "./values.ts";

function flagOf({ names }: Context, { letters, type }: TypeTest): Target {
  const note = `Whether a name that starts with ${spanned(letters)} and has no mark is of type ${type}.`;
  const name = `${letters[0].toLowerCase()}Is${type[0].toUpperCase()}${type.slice(1)}`;
  return reference(names.control(name, "boolean", note));
}

/** `ABCX` is "A-C, X". */
function spanned(letters: string): string {
  const isNext = (place: number): boolean =>
    letters.charCodeAt(place) === letters.charCodeAt(place - 1) + 1;
  const marks = [...letters].map((letter, place) => {
    if (!isNext(place)) return place === 0 ? letter : `, ${letter}`;
    return isNext(place + 1) ? "" : `-${letter}`;
  });
  return marks.join("");
}

export function lowerDefineType(context: Context, statement: StatementOf<"defineType">): void {
  for (const test of context.survey.types.tested.values()) {
    if (!statement.letters.includes(test.letters[0])) continue;
    const value = constant(test.type === statement.type);
    context.steps.assign(flagOf(context, test), value);
  }
}

export function testsOf(context: Context, { tests }: Typing): Expression[] {
  return tests.map((test) => flagOf(context, test));
}

/** Stands for a value where the machine raises an error. */
export function failure(result: ValueType, message: string, evaluated: Expression[]): Expression {
  return call({ ...FAIL, result }, constant(message), ...evaluated);
}

/** One expression for several ways to read a formula. It is faulty only if all of them are. */
export function firstThatApplies(
  choices: { tests: Expression[]; lower(): Expression }[],
  result: ValueType,
): Expression {
  const faults: StatementFault[] = [];
  const values = choices.map(({ lower }) => {
    try {
      return lower();
    } catch (error) {
      if (!(error instanceof StatementFault)) throw error;
      faults.push(error);
      return failure(result, error.raises, []);
    }
  });
  if (faults.length === choices.length) throw faults[0];
  return values.reduceRight((otherwise, then, index) => {
    return { kind: "conditional", condition: joined("and", choices[index].tests), then, otherwise };
  });
}

/** Lowers the statement once for each way in which its names can be typed. */
export function forEachTyping(context: Context, typings: Typing[], lower: () => void): void {
  const { steps, survey, entry, diagnostics } = context;
  if (typings.length > MOST_TYPINGS) {
    const message =
      "Its names can be typed in too many ways, so a run that reaches it stops there.";
    return leaveUnconverted(context, "A statement of so many types", message);
  }
  if (entry.statement.kind === "while") return lower();
  const reported = typings.map((typing) => {
    const before = diagnostics.length;
    let otherwise: Destination = entry.following;
    if (typing.tests.length > 0) {
      const condition = joined("and", testsOf(context, typing));
      steps.branch(condition, ONWARD, () => otherwise);
    }
    survey.types.assuming(typing, lower);
    otherwise = steps.afterNext();
    steps.jump(entry.following);
    return diagnostics.splice(before);
  });
  // A typing may be one that never occurs, so only what holds for all of them is said.
  const isCommon = ({ rule }: (typeof diagnostics)[number]): boolean =>
    reported.every((others) => others.some((other) => other.rule === rule));
  diagnostics.push(...reported[0].filter(isCommon));
}
