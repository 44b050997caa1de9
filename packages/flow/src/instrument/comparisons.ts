import {
  mayBeWide,
  typeOf,
  type Comparison,
  type Expression,
  type Program,
} from "@ungoto/lower/ir";
import { probeCall } from "./calls.ts";
import { rewriteAll } from "./rewrite-all.ts";

/** A call would lose the last bits of a wide number. */
function isPlain(operand: Expression): boolean {
  return ["number", "string"].includes(typeOf(operand)) && !mayBeWide(operand);
}

/** Has the probe make the comparisons that the listing writes, and gives each one's operator. */
export function reportComparisons(program: Program): Comparison[] {
  const operators: Comparison[] = [];
  rewriteAll(program, (part) => {
    if (part.kind !== "compare" || !part.span || ![part.left, part.right].every(isPlain))
      return part;
    const index = operators.push(part.operator) - 1;
    return probeCall("compare", "boolean", index, part.left, part.right);
  });
  return operators;
}
