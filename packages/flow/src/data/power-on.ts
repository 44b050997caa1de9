import {
  actionOf,
  addStep,
  evaluatedBy,
  numberLiteral,
  reference,
  somePart,
  targetsOf,
  zeroOf,
  type Action,
  type Expression,
  type ExpressionOf,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { DataState, Web } from "./webs.ts";

/** What a machine makes of an array that is used without a DIM. */
export function undimensionedArray({ type }: Variable, rank: number): ExpressionOf<"newArray"> {
  return { kind: "newArray", type, bounds: Array.from({ length: rank }, () => numberLiteral(10)) };
}

/** Spells out, after each `clear`, the power-on values that something can read. */
export function spellOutClears({ program, webs }: DataState): void {
  const addAfter = (clear: Step, action: Action): Step => {
    const step = addStep(program, { kind: "act", action }, clear.next, clear.origin);
    clear.next = [step];
    return step;
  };
  for (const clear of program.steps.filter(({ operation }) => operation.kind === "clear")) {
    clear.operation = { kind: "clear", expanded: true };
    for (const callee of program.functions) {
      if (!callee.fixed) addAfter(clear, { kind: "undefine", callee });
    }
  }
  for (const web of webs.toReversed()) {
    if (web.clears.length === 0) continue;
    const target = reference(web.variable);
    const value = usualArray(program, web) ?? zeroOf(web.variable);
    for (const clear of web.clears)
      web.stores.push(addAfter(clear, { kind: "assign", target, value }));
    web.clears = [];
  }
}

/** An array that is never dimensioned, and always has as many subscripts, has a known size. */
function usualArray({ machine }: Program, { variable, reads }: Web): Expression | undefined {
  if (!variable.isArray || machine.lowestSubscript !== 0) return undefined;
  const ranks = new Set<number>();
  for (const { operation } of reads) {
    const action = actionOf(operation);
    if (action?.kind === "dim" && action.array === variable) return undefined;
    for (const expression of [...evaluatedBy(operation), ...(action ? targetsOf(action) : [])]) {
      somePart(expression, (part) => {
        if (part.kind === "element" && part.array === variable) ranks.add(part.subscripts.length);
        return false;
      });
    }
  }
  const [rank] = ranks;
  return ranks.size === 1 && rank <= 3 ? undimensionedArray(variable, rank) : undefined;
}
