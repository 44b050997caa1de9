import type { Formula, FormulaOf, Statement } from "@ungoto/syntax/parse";
import type { Spot } from "../findings.ts";
import type { Port } from "./port.ts";

const KINDS = new Set(["reference", "number", "string", "unary", "binary", "call", "userCall"]);

function isFormula(node: object): node is Formula {
  return "kind" in node && "start" in node && KINDS.has(node.kind as string);
}

/** The outermost formulas of a statement, or the operands of a formula. */
export function formulasIn(node: Statement | Formula): Formula[] {
  const inside = (owner: object): Formula[] =>
    Object.entries(owner).flatMap(([key, child]: [string, unknown]) => {
      if (typeof child !== "object" || child === null || key === "form") return [];
      return isFormula(child) ? [child] : inside(child);
    });
  return inside(node);
}

export interface Call {
  call: FormulaOf<"call">;
  spot: Spot;
  args: Spot[];
}

/** Each use of a function that the pattern names. */
export function callsOf({ lines }: Port, keywords: RegExp): Call[] {
  return lines.flatMap(({ line, statements }) => {
    const pending = statements.flatMap(formulasIn);
    for (const formula of pending) pending.push(...formulasIn(formula));
    const spotOf = ({ start, end }: Formula): Spot => ({ line, start, end });
    return pending
      .filter((formula) => formula.kind === "call")
      .filter(({ keyword }) => keywords.test(keyword))
      .map((call) => ({ call, spot: spotOf(call), args: call.args.map(spotOf) }));
  });
}

/** The value of a plain number. */
export function literalOf(formula: Formula | undefined): number | undefined {
  const value = formula?.kind === "number" ? Number(formula.text) : NaN;
  return Number.isNaN(value) ? undefined : value;
}
