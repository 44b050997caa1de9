// Random formulas, over a few variables so that their values meet.
import fc from "fast-check";
import type { Formula, Target } from "./language.ts";

export const number = (value: number | string): Formula => ({
  kind: "number",
  text: String(value),
});
export const variable = (name: string): Target => ({ kind: "variable", name });
export const apply = (name: string, argument: Formula): Formula => ({
  kind: "function",
  name,
  argument,
});
export const binary = (left: Formula, operator: string, right: Formula): Formula => {
  return { kind: "binary", operator, left, right };
};
export const roll = (sides: number, lowest: number) =>
  apply("INT", binary(binary({ kind: "draw" }, "*", number(sides)), "+", number(lowest)));
export const modulo = (value: Formula, size: number) =>
  binary(value, "-", binary(apply("INT", binary(value, "/", number(size))), "*", number(size)));

export function weighted<Value>(...choices: [number, fc.Arbitrary<Value>][]) {
  return fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}

export const small = fc.integer({ min: 0, max: 4 });
export const counter = fc.constantFrom("I", "J", "K");
const name = weighted([3, fc.constantFrom("A", "B", "C", "D")], [1, counter]);
export const scalar = name.map(variable);
const element = fc
  .tuple(fc.constantFrom("A", "T"), weighted([2, small.map(number)], [3, counter.map(variable)]))
  .map(([array, index]): Target => ({ kind: "element", name: array, index }));
export const target = weighted<Target>([5, scalar], [1, element]);
export const atom = weighted<Formula>(
  [6, target],
  [3, small.map(number)],
  [1, fc.constantFrom(".1", ".5", "1.7", "4097").map(number)],
  [1, small.map((sides) => roll(sides + 1, 0))],
);

const call = (name: string, ...operands: Formula[]): Formula => {
  return { kind: "stringFunction", name, operands };
};
export const stringTarget = weighted<Target>(
  [5, fc.constantFrom("P$", "Q$").map(variable)],
  [1, element.map((cell) => ({ ...cell, name: "W$" }))],
);
const word = fc
  .constantFrom("", "A", "B", "AB", "2", "1.5X", "CABBAGE")
  .map((text): Formula => ({ kind: "string", text }));
const stringAtom = weighted<Formula>([3, stringTarget], [2, word]);
const place = weighted<Formula>(
  [4, small.map((at) => number(at + 1))],
  [2, counter.map(variable)],
  [1, atom],
);
export const stringFormula = weighted<Formula>(
  [4, stringAtom],
  [3, fc.tuple(stringAtom, stringAtom).map(([left, right]) => binary(left, "+", right))],
  [
    2,
    fc.tuple(fc.constantFrom("LEFT$", "RIGHT$", "MID$"), stringAtom, place).map((p) => call(...p)),
  ],
  [2, fc.tuple(stringAtom, place, place).map((parts) => call("MID$", ...parts))],
  [1, atom.map((code) => call("CHR$", binary(code, "+", number(65))))],
  [1, scalar.map((value) => call("STR$", value))],
);
const measure = fc
  .tuple(fc.constantFrom("LEN", "LEN", "VAL", "ASC"), stringFormula)
  .map((parts) => call(...parts));

const relation = fc.constantFrom("=", "<>", "<", ">=");
export const comparison = weighted<[Formula, string, Formula]>(
  [10, fc.tuple(atom, relation, atom)],
  [2, fc.tuple(stringFormula, relation, stringAtom)],
  [1, fc.tuple(measure, relation, atom)],
).map((parts) => binary(...parts));
export const condition = weighted<Formula>(
  [5, comparison],
  [3, small.map((sides) => binary(roll(sides + 2, 0), "=", number(1)))],
  [2, fc.constantFrom("=", "<>").map((operator) => binary(variable("F"), operator, number(1)))],
  [2, fc.tuple(comparison, fc.constantFrom("AND", "OR"), comparison).map((p) => binary(...p))],
  [1, fc.oneof(atom, comparison).map((operand) => apply("NOT", operand))],
  [1, atom],
);
const sum = fc.tuple(atom, fc.constantFrom("+", "+", "-", "*"), atom).map((p) => binary(...p));
export const formula = weighted<Formula>(
  [4, atom],
  [5, sum],
  [2, fc.tuple(scalar, small).map(([value, size]) => modulo(value, size + 2))],
  [1, fc.tuple(sum, small).map(([value, size]) => binary(value, "/", number(size + 2)))],
  [2, fc.tuple(fc.constantFrom("INT", "ABS", "SGN", "-", "FNA"), sum).map((p) => apply(...p))],
  [1, condition],
  [1, measure],
);
