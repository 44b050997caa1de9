import type { Formula, Statement } from "@ungoto/syntax/parse";
import { within, type Spot } from "../findings.ts";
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

/** Each use of a function that the pattern names, and its first argument. */
export function callsOf(
  { lines }: Port,
  keywords: RegExp,
): { keyword: string; spot: Spot; argument: Spot }[] {
  return lines.flatMap((parsed) => {
    const pending = parsed.statements.flatMap(formulasIn);
    for (const formula of pending) pending.push(...formulasIn(formula));
    return pending.flatMap((call) => {
      if (call.kind !== "call" || !keywords.test(call.keyword)) return [];
      const { keyword, args } = call;
      return { keyword, spot: within(parsed, call), argument: within(parsed, args[0] ?? call) };
    });
  });
}

/** The value of a plain number. */
export function literalOf(formula: Formula | undefined): number | undefined {
  const value = formula?.kind === "number" ? Number(formula.text) : NaN;
  return Number.isNaN(value) ? undefined : value;
}
