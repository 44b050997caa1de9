import {
  isHarmless,
  isSame,
  operandsOf,
  opposite,
  partCount,
  partsOf,
  somePart,
  typeOf,
  variablesIn,
  type ActionOf,
  type Expression,
} from "@ungoto/lower/ir";
import { replaceIn, type Statement, type StatementOf } from "../tree.ts";
import { differenceOf, isLiteral } from "./alike.ts";

/** A choice of values with more parts than this, or longer texts, reads better as an `if`. */
const MOST_PARTS = 16;
const LONGEST_TEXTS = 44;

/**
 * Chooses between values, not between statements.
 *
 *     if (c) x = 1; else x = 2;              =>    x = c ? 1 : 2;
 *     if (c) print("A"); else print("B");    =>    print(c ? "A" : "B");
 *     x = ""; if (c) x = "S";                =>    x = c ? "S" : "";
 */
export function chooseValues(body: Statement[]): void {
  for (let at = body.length - 1; at > 0; at--) {
    const joined = overwritten(body[at - 1], body[at]) ?? eitherResult(body[at - 1], body[at]);
    if (joined) body.splice(at - 1, 2, joined);
  }
  replaceIn(body, (statement) => {
    if (statement.kind !== "if" || statement.then.length !== 1 || statement.otherwise.length !== 1)
      return;
    const joined = eitherOf(statement, statement.then[0], statement.otherwise[0]);
    return joined && [joined];
  });
}

function choice(
  condition: Expression,
  then: Expression,
  otherwise: Expression,
  longest = LONGEST_TEXTS,
): Expression | undefined {
  if (then.kind === "boolean" && otherwise.kind === "boolean" && then.value !== otherwise.value) {
    return then.value ? condition : opposite(condition);
  }
  const value: Expression = { kind: "conditional", condition, then, otherwise };
  const texts = partsOf([then, otherwise]).map((part) =>
    part.kind === "string" && !part.word ? part.value : "",
  );
  const isShort = partCount(value) <= MOST_PARTS && texts.join("").length <= longest;
  const isFlat = then.kind !== "conditional" && condition.kind !== "conditional";
  const calls = somePart(value, ({ kind }) => kind === "routineCall");
  return isShort && isFlat && !calls && typeOf(then) === typeOf(otherwise) ? value : undefined;
}

function storeIn(statement: Statement): ActionOf<"assign"> | undefined {
  return statement.kind === "act" && statement.action.kind === "assign"
    ? statement.action
    : undefined;
}

function eitherOf(
  { condition, origin }: StatementOf<"if">,
  then: Statement,
  otherwise: Statement,
): Statement | undefined {
  const [first, second] = [storeIn(then), storeIn(otherwise)];
  if (first && second && isSame(first.target, second.target)) {
    const value = choice(condition, first.value, second.value, 2 * LONGEST_TEXTS);
    const target = checkedTarget(first, condition);
    const isFit =
      target?.kind === "variable" || (isLiteral(first.value) && isLiteral(second.value));
    return value && target && isFit
      ? { kind: "act", action: { ...first, target, value }, origin }
      : undefined;
  }
  const difference = first ? undefined : differenceOf([then, otherwise]);
  if (!difference || !difference.parts.every(isPlain)) return undefined;
  const value = choice(condition, difference.parts[0], difference.parts[1]);
  // A test that can fail, or that draws, must still come before all else.
  const canMove = difference.isFirst || isHarmless(condition);
  return value && canMove ? { ...difference.with(value), origin } : undefined;
}

/** Within a call, one choice at most is easily read. A result may be a row of them. */
function isPlain(part: Expression): boolean {
  return part.kind === "conditional"
    ? part.then.kind === "string" && !!part.then.word
    : partCount(part) <= 3;
}

/** The target, if storing in it cannot fail once the test has been made. */
function checkedTarget(
  { target }: ActionOf<"assign">,
  condition: Expression,
): ActionOf<"assign">["target"] | undefined {
  if (target.kind === "variable") return target;
  if (!target.subscripts.every(isHarmless)) return undefined;
  const isRead =
    condition.kind === "compare" && operandsOf(condition).some((one) => isSame(one, target));
  return target.safe && isHarmless(condition)
    ? target
    : isRead
      ? { ...target, safe: true }
      : undefined;
}

function overwritten(before: Statement, test: Statement): Statement | undefined {
  if (test.kind !== "if" || test.then.length !== 1 || test.otherwise.length > 0) return undefined;
  const [usual, other] = [storeIn(before), storeIn(test.then[0])];
  if (usual?.target.kind !== "variable" || !other || !isSame(usual.target, other.target)) return;
  // A power-on value stands far from the line that it is put down to.
  const isWritten = usual.value.span || usual.value.kind === "boolean";
  if (!isWritten || partCount(usual.value) > 2 || !isHarmless(usual.value)) return undefined;
  if (variablesIn(other.value, variablesIn(test.condition)).has(usual.target.variable)) return;
  const value = choice(test.condition, other.value, usual.value);
  return value && { kind: "act", action: { ...usual, value }, origin: before.origin };
}

function eitherResult(test: Statement, after: Statement): Statement | undefined {
  if (test.kind !== "if" || test.otherwise.length > 0 || test.then.length !== 1) return undefined;
  const [first] = test.then;
  return first.kind === "return" && after.kind === "return"
    ? eitherOf(test, first, after)
    : undefined;
}
