import {
  acting,
  actionOf,
  assigning,
  evaluatedBy,
  insertAfter,
  numberLiteral,
  somePart,
  targetsOf,
  zeroOf,
  type Expression,
  type ExpressionOf,
  type Program,
  type Variable,
} from "@ungoto/lower/ir";
import type { DataState, Web } from "./webs.ts";

/** What a machine makes of an array that is used without a DIM. */
export function undimensionedArray(array: Variable, rank: number): ExpressionOf<"newArray"> {
  const bounds = Array.from({ length: rank }, () => numberLiteral(10));
  return {
    kind: "newArray",
    type: array.type,
    bounds,
    plain: array.plainRank ? "proved" : undefined,
  };
}

/** Spells out, after each `clear`, the power-on values that something can read. */
export function spellOutClears({ program, webs }: DataState): void {
  for (const clear of program.steps.filter(({ operation }) => operation.kind === "clear")) {
    clear.operation = { kind: "clear", expanded: true };
    for (const callee of program.functions) {
      if (!callee.fixed) insertAfter(program, clear, acting({ kind: "undefine", callee }));
    }
  }
  for (const web of webs.toReversed()) {
    if (web.clears.length === 0) continue;
    const value = usualArray(program, web) ?? zeroOf(web.variable);
    const store = acting(assigning(web.variable, value));
    for (const clear of web.clears) web.stores.push(insertAfter(program, clear, store));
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
      });
    }
  }
  const [rank] = ranks;
  return ranks.size === 1 && rank <= 3 ? undimensionedArray(variable, rank) : undefined;
}
