import { append } from "@ungoto/base";
import { assigning } from "../build.ts";
import { isSame } from "../ir/effects.ts";
import { reference, typeOf, type Expression, type Variable } from "../ir/expression.ts";
import { insertBefore, type Program, type Step } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import { assignmentAt, mapOperands, variableOf, variablesIn } from "../ir/walk.ts";
import type { Aliases } from "./aliases.ts";
import type { Lowering } from "./scope.ts";

/** The statements that find their elements first, and can then make several stores. */
const MOVES = /^(LET|SWAP|GET|LSET)$/;

/**
 * In `q = r(q.nxt)`, a store in one leaf changes the subscript for the next. Whether it can is
 * known only once it is known which names share their storage.
 */
export function pinSubscripts(program: Program, { context }: Lowering, aliases: Aliases): void {
  const statements = new Map<SourceStatement, Step[]>();
  for (const step of program.steps)
    if (assignmentAt(step) && MOVES.test(step.origin.keyword))
      append(statements, step.origin, step);
  const namesOf = (variables: Iterable<Variable>): Variable[] =>
    [...variables].flatMap((variable) => [...aliases.namesOf(variable)]);

  for (const steps of statements.values()) {
    if (steps.length < 2) continue;
    const moves = steps.flatMap((step) => assignmentAt(step) ?? []);
    const first = moves.findIndex(({ target }) => variableOf(target).role === "listing");
    const changed = new Set<Variable>();
    const pins: { subscript: Expression; copy: Variable }[] = [];
    const pin = (subscript: Expression): Expression => {
      if (!namesOf(variablesIn(subscript)).some((name) => changed.has(name))) return subscript;
      let copy = pins.find((one) => isSame(one.subscript, subscript))?.copy;
      if (!copy) {
        copy = context.names.create("index", typeOf(subscript), "temporary");
        pins.push({ subscript, copy });
      }
      return reference(copy);
    };
    const inElement = <Part extends Expression>(part: Part): Part =>
      part.kind === "element" ? (mapOperands(part, pin) as Part) : part;
    moves.forEach((move, index) => {
      if (first < 0 || index < first) return;
      const action = { ...move, target: inElement(move.target), value: inElement(move.value) };
      steps[index].operation = { kind: "act", action };
      for (const name of namesOf([variableOf(move.target)])) changed.add(name);
    });
    for (const { subscript, copy } of pins)
      insertBefore(program, steps[first], { kind: "act", action: assigning(copy, subscript) });
  }
}
