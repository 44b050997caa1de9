import { GRAMMAR } from "@ungoto/syntax/dialects";
import type { Formula, FormulaOf } from "@ungoto/syntax/parse";

type Operation = FormulaOf<"unary" | "binary">;

/** Whether an operation needs brackets as an operand of another. */
type Bracketing = (inner: Operation, outer: Operation, isRight: boolean) => boolean;

export const ALL_BRACKETS: Bracketing = () => true;

/** Those that every Microsoft BASIC needs. */
export const USUAL_BRACKETS: Bracketing = (inner, outer, isRight) => {
  if (inner.kind === "unary" || outer.kind === "unary") return true;
  const { precedence } = GRAMMAR;
  const [mine, theirs] = [inner, outer].map(
    ({ operator }) => precedence[operator] ?? precedence["="],
  );
  return mine < theirs || (mine === theirs && (isRight || mine === precedence["="]));
};

/** A loop's limit and step may be wrapped in these, to drop their fractions. */
const CUTS = ["TO", "STEP"];

export function writeFormula(formula: Formula, bracketing: Bracketing): string {
  const list = (items: Formula[] = []): string =>
    items.length > 0 ? `(${items.map((item) => writeFormula(item, bracketing)).join()})` : "";
  switch (formula.kind) {
    case "number":
      return formula.text;
    case "string":
      return `"${formula.value}"`;
    case "reference":
      return formula.name.spelling + list(formula.subscripts);
    case "call": {
      const { keyword, args } = formula;
      return (CUTS.includes(keyword) ? "INT" : keyword.replace(/\($/, "")) + list(args);
    }
    case "userCall":
      return `FN${formula.name.spelling}${list(formula.args)}`;
    default:
      return writeOperation(formula, bracketing);
  }
}

function writeOperation(outer: Operation, bracketing: Bracketing): string {
  const side = (inner: Formula, isRight: boolean): string => {
    const text = writeFormula(inner, bracketing);
    const isOperation = inner.kind === "unary" || inner.kind === "binary";
    return isOperation && bracketing(inner, outer, isRight) ? `(${text})` : text;
  };
  const mark = /^[A-Z]/.test(outer.operator) ? ` ${outer.operator} ` : outer.operator;
  if (outer.kind === "unary") return mark.trimStart() + side(outer.operand, true);
  return side(outer.left, false) + mark + side(outer.right, true);
}
