// On the Pocket Computer A(1) to A(26) are A to Z, and a cell holds either a number or a string.
import type { CellRules } from "@ungoto/syntax/dialects/dialect";
import type { Name, ParsedLine, Reference } from "@ungoto/syntax/parse/tree";
import type { Action } from "../../action.ts";
import { numberLiteral, type Expression } from "../../expression.ts";
import { addStep, type Program } from "../../program.ts";
import type { Context } from "../context.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** The letters whose cell may be reached in two ways. The others can be plain variables. */
export function findSharedLetters(lines: ParsedLine[]): Set<string> {
  const shared = new Set<string>();
  const names = new Set<string>();
  for (const { tokens } of lines) {
    for (const [index, { kind, text }] of tokens.entries()) {
      if (kind !== "name") continue;
      const [opening, subscript, closing] = tokens.slice(index + 1, index + 4);
      if (text[0] !== "A" || opening?.kind !== "symbol" || opening.text !== "(") names.add(text);
      else if (subscript?.kind !== "number" || closing?.text !== ")") return new Set(LETTERS);
      else shared.add(LETTERS[Math.trunc(Number(subscript.text)) - 1]);
    }
  }
  const hasBothTypes = (letter: string): boolean => names.has(letter) && names.has(`${letter}$`);
  return new Set(LETTERS.filter((letter) => shared.has(letter) || hasBothTypes(letter)));
}

/** The array and the subscript that stand for a plain name, if it has to be a cell. */
export function cellOf(
  { dialect: { cells: rules }, survey }: Context,
  { name, subscripts }: Reference,
): { array: Name; subscript: Expression } | undefined {
  const { stem, suffix } = name;
  const isNumbered = stem.length > 1;
  if (!rules || subscripts || !(isNumbered || survey.sharedLetters.has(stem))) return undefined;
  return {
    array: { ...name, stem: "A", spelling: `A${suffix}` },
    subscript: isNumbered
      ? numberLiteral(Number(stem.slice(1)))
      : { kind: "builtin", builtin: rules.letter(stem, LETTERS.indexOf(stem) + 1), args: [] },
  };
}

/** The cells need no DIM: they are all there at power-on, and again after CLEAR. */
export function dimensionCells(program: Program, { count }: CellRules): void {
  const arrays = program.variables.filter(({ isArray }) => isArray);
  for (const clear of program.steps.filter(({ operation }) => operation.kind === "clear")) {
    for (const array of arrays) {
      const action: Action = { kind: "dim", array, bounds: [numberLiteral(count)] };
      clear.next = [addStep(program, { kind: "act", action }, clear.next, clear.origin)];
    }
  }
}
