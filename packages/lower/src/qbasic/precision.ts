// QBasic works out a formula with 64 bits. Doubles, with 29 bits to spare, stand in for those in
// sums and products of SINGLEs and whole numbers, and in a quotient of such that goes no further.
import type { Builtin } from "@ungoto/syntax";
import { between, partial, total } from "@ungoto/syntax/dialects";
import { arithmetic } from "../build.ts";
import { isSame } from "../ir/effects.ts";
import { constantOf, type Expression, type ExpressionOf } from "../ir/expression.ts";
import type { WideRules } from "../ir/wide-rules.ts";
import { isWhole, kindOf, type Precision, type Typed } from "./data-types.ts";
import type { Scoped } from "./scope.ts";

const WIDE = { takesWide: true, givesWide: true };
const NOT_NEGATIVE = between(0, Infinity);
const ANGLES = between(-(2 ** 31), 2 ** 31);
const WAVE = { ...WIDE, domain: [ANGLES], range: between(-1.001, 1.001) };

export const WIDE_RULES: WideRules = {
  operators: {
    "+": total("addWide", "number", WIDE),
    "-": total("subWide", "number", WIDE),
    "*": total("mulWide", "number", WIDE),
    "/": partial("divWide", "number", WIDE),
  },
  functions: {
    absolute: total("absWide", "number", WIDE),
    floor: total("intWide", "number", WIDE),
    truncate: total("fixWide", "number", WIDE),
  },
  compare: total("compareWide", "number"),
  toNumber: total("narrow", "number"),
  toDouble: partial("cdbl", "number", { meaning: "narrow", takesWide: true }),
  nextSingle: partial("nextSingle", "number"),
  nextDouble: partial("nextDouble", "number"),
  loopEnd: total("loopEnd", "number"),
};

/** The original's results are its own in the last few of the 64 bits. */
export const WIDE_FUNCTIONS: Record<string, Builtin | undefined> = {
  "^": partial("powWide", "number", { ...WIDE, meaning: "power" }),
  SQR: partial("sqrWide", "number", { ...WIDE, meaning: "squareRoot", domain: [NOT_NEGATIVE] }),
  LOG: partial("logWide", "number", { ...WIDE, domain: [between(Number.MIN_VALUE, Infinity)] }),
  EXP: partial("expWide", "number", {
    ...WIDE,
    domain: [between(-Infinity, 22_000)],
    range: NOT_NEGATIVE,
  }),
  SIN: partial("sinWide", "number", WAVE),
  COS: partial("cosWide", "number", WAVE),
  TAN: partial("tanWide", "number", { ...WIDE, domain: [ANGLES] }),
  ATN: total("atnWide", "number", { ...WIDE, range: between(-1.571, 1.571) }),
};

export function precisionOf(value: Typed): Precision {
  return value.precision ?? (kindOf(value) === "double" ? "full" : "spare");
}

/** With all its bits. */
export function widened(value: Typed): Typed {
  return value.wide
    ? { ...value, expression: value.wide, wide: undefined, precision: "full" }
    : value;
}

/** As it is passed to a function, or printed. */
export function handedOn(value: Typed): Typed {
  return kindOf(value) === "double" ? widened(value) : value;
}

function hasTerm(expression: Expression, term: Expression): boolean {
  if (expression.kind !== "arithmetic" || !"+-".includes(expression.operator)) return false;
  return [expression.left, expression.right].some(
    (part) => isSame(part, term) || hasTerm(part, term),
  );
}

/** As in `1 + tiny > 1`: what is left of a sum when one of its own terms is taken away. */
function cancels(left: Typed, right: Typed): boolean {
  return hasTerm(left.expression, right.expression) || hasTerm(right.expression, left.expression);
}

/** As a comparison must see its two sides. */
export function compared(left: Typed, right: Typed): Typed[] {
  const sides = [left, right];
  // Equal quotients round alike, but not once something is added to one of them.
  const roundApart =
    sides.every((side) => precisionOf(side) === "last") &&
    !sides.every(
      ({ expression }) => expression.kind === "arithmetic" && expression.operator === "/",
    );
  const needsAll =
    sides.some((side) => precisionOf(side) === "full") || roundApart || cancels(left, right);
  return needsAll ? sides.map(widened) : sides;
}

function isSimple(value: Typed): boolean {
  const meaning = value.expression.kind === "builtin" && value.expression.builtin.meaning;
  const isTruncated = meaning === "floor" || meaning === "truncate";
  const isPlain =
    isWhole(kindOf(value)) || isTruncated || constantOf(value.expression) !== undefined;
  return isPlain && precisionOf(value) === "spare";
}

function precisionAfter(operator: string, operands: [Typed, Typed]): Precision {
  if (operator === "-" && cancels(...operands)) return "full";
  const precisions = operands.map(precisionOf);
  if (precisions.every((precision) => precision === "spare")) {
    const halves = Number.isInteger(Math.log2(constantOf(operands[1].expression) ?? 0));
    return operator === "/" && !halves ? "last" : "spare";
  }
  // A quotient that is not exact is not brought to a whole number or a half by adding one.
  const shifts = "+-".includes(operator) && precisions.includes("last") && operands.some(isSimple);
  return shifts ? "last" : "full";
}

/** `plain` is the operation as doubles would do it. */
export function precisely(
  { hasExtremes }: Scoped,
  plain: ExpressionOf<"arithmetic">,
  operands: [Typed, Typed],
): Pick<Typed, "expression" | "wide" | "precision" | "toStore"> {
  const { operator } = plain;
  const wide = arithmetic(
    operator,
    operands[0].wide ?? plain.left,
    operands[1].wide ?? plain.right,
    WIDE_RULES.operators[operator],
    plain.span,
  );
  const areShort = operands.every(
    (one) =>
      kindOf(one) === "integer" ||
      (kindOf(one) === "single" && one.isRounded && precisionOf(one) === "spare"),
  );
  if (areShort && operator === "*") return { expression: plain, precision: "spare" };
  const precision = hasExtremes ? "full" : precisionAfter(operator, operands);
  if (precision !== "full") return { expression: plain, wide, precision };
  // One operation on SINGLEs always rounds to the right SINGLE, whatever their sizes.
  return { expression: wide, precision, toStore: areShort ? plain : undefined };
}
