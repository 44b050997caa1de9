import {
  constantOf,
  numberLiteral,
  opposite,
  signedLiteral,
  type Expression,
  type ExpressionOf,
  type Machine,
} from "@ungoto/lower/ir";

/** `factor * (c ? 2 : 0)` as one conditional, if that is exact. */
function scale(choice: Expression, factor: number | undefined): Expression | undefined {
  if (choice.kind !== "conditional" || factor === undefined) return undefined;
  const [then, otherwise] = [constantOf(choice.then), constantOf(choice.otherwise)];
  if (then === undefined || otherwise !== 0) return undefined;
  if (Math.abs(then) !== 1 && Math.abs(factor) !== 1) return undefined;
  return { ...choice, then: signedLiteral(then * factor) };
}

function foldProduct(product: ExpressionOf<"arithmetic">, machine: Machine): Expression {
  const { left, right, helper } = product;
  const factorOf = (operand: Expression): number | undefined => {
    const factor = constantOf(operand);
    return factor !== undefined && Math.abs(factor) <= machine.exactLimit ? factor : undefined;
  };
  if (helper && helper.result !== "number") return product;
  return scale(left, factorOf(right)) ?? scale(right, factorOf(left)) ?? product;
}

/** `n - (c ? -1 : 0)` as `n + (c ? 1 : 0)`. */
function foldSum(sum: ExpressionOf<"arithmetic">): Expression {
  const { operator, right, helper } = sum;
  if (helper || (operator !== "+" && operator !== "-")) return sum;
  const isNegative = right.kind === "conditional" && (constantOf(right.then) ?? 0) < 0;
  const flipped = isNegative ? scale(right, -1) : undefined;
  return flipped ? { ...sum, operator: operator === "+" ? "-" : "+", right: flipped } : sum;
}

/**
 * The form in which an expression is written, given operands already in theirs.
 * `-3*(A>B)` becomes `a > b ? 3 : 0`.
 */
export function foldExpression(part: Expression, machine: Machine): Expression {
  switch (part.kind) {
    case "truth": {
      const [then, otherwise] = [signedLiteral(machine.trueValue), numberLiteral(0)];
      return { kind: "conditional", condition: part.operand, then, otherwise, span: part.span };
    }
    case "negate":
      if (constantOf(part.operand) === 0) return part.operand;
      return part.operand.kind === "negate"
        ? part.operand.operand
        : (scale(part.operand, -1) ?? part);
    case "not":
      return part.operand.kind === "logical" ? part : opposite(part.operand);
    case "arithmetic":
      return part.operator === "*" ? foldProduct(part, machine) : foldSum(part);
    default:
      return part;
  }
}
