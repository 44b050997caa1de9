// On the Pocket Computer A(1) to A(26) are A to Z, and a cell holds either a number or a string.
import { POCKET_BUILTINS } from "@ungoto/syntax/dialects";
import { ALPHABET, type Name, type Reference } from "@ungoto/syntax/parse";
import { acting, assigning, call, evaluating } from "../build.ts";
import type { Context } from "../context.ts";
import { numberLiteral, zeroOf, type Expression } from "../ir/expression.ts";
import { insertAfter, type Step } from "../ir/program.ts";
import { stepsOfKind } from "../steps.ts";

/** The array and the subscript that stand for a plain name, if it has to be a cell. */
export function cellOf(
  { dialect: { cells: rules }, sharedLetters }: Context,
  { name, subscripts }: Reference,
): { array: Name; subscript: Expression } | undefined {
  const { stem, suffix } = name;
  const isNumbered = stem.length > 1;
  if (!rules || subscripts || !(isNumbered || sharedLetters.has(stem))) return undefined;
  return {
    array: { ...name, stem: "A", spelling: `A${suffix}` },
    subscript: isNumbered
      ? numberLiteral(Number(stem.slice(1)))
      : call(rules.letter(stem, ALPHABET.indexOf(stem) + 1)),
  };
}

/** The cells need no DIM: they are all there at power-on. CLEAR empties them, and does no more. */
export function dimensionCells({ program, dialect: { cells } }: Context): void {
  if (!cells) return;
  const arrays = program.variables.filter(({ isArray }) => isArray);
  const bounds = [numberLiteral(cells.count)];
  program.machine.cellsAreMixed = arrays.length > 1;
  const clears: Step[] = stepsOfKind(program, "clear");
  for (const clear of clears) {
    for (const array of arrays) insertAfter(program, clear, acting({ kind: "dim", array, bounds }));
    if (clear === program.entry) continue;
    // An array that is not used again is not made afresh, but the other one would meet its cells.
    clear.operation = program.machine.cellsAreMixed
      ? acting(evaluating(POCKET_BUILTINS.clearCells))
      : { kind: "skip" };
    for (const variable of program.variables.filter(({ role }) => role === "listing").reverse())
      insertAfter(program, clear, acting(assigning(variable, zeroOf(variable))));
  }
}
