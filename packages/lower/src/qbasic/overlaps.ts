import { groupBy } from "@ungoto/base";
import { CINT, total } from "@ungoto/syntax/dialects";
import { assigning, call, equals, joined } from "../build.ts";
import type { Context } from "../context.ts";
import { isRepeatable, isSame } from "../ir/effects.ts";
import { reference, typeOf, type Expression, type Variable } from "../ir/expression.ts";
import { insertBefore } from "../ir/program.ts";
import { assignmentAt, mapOperands, variableOf, variablesIn } from "../ir/walk.ts";
import type { Aliases } from "./aliases.ts";

const IS_SAME_ARRAY = total("Object.is", "boolean");

/** `MID$(a$, n) = b$` runs over its own source if two elements, or cells, turn out to be one. */
export function findOverlaps({ program, dialect }: Context, aliases: Aliases): void {
  const mid = dialect.commands.find(({ inPlace }) => inPlace);
  for (const step of program.steps) {
    const action = assignmentAt(step);
    const plain = action?.value;
    if (!action || plain?.kind !== "builtin" || plain.builtin !== mid?.builtin) continue;
    const [old, source] = [plain.args[0], plain.args[plain.args.length - 1]];
    if (old.kind !== "element" || source.kind !== "element" || !mid.inPlace) continue;
    const names = aliases.namesOf(old.array);
    const mayShare = [...aliases.namesOf(source.array)].some((name) => names.has(name));
    if (!mayShare || !isRepeatable(source)) continue;
    const tests = old.subscripts.flatMap((one, index): Expression[] => {
      const other = source.subscripts[index];
      if (!other || isSame(one, other)) return [];
      return [equals(call(CINT, one), call(CINT, other))];
    });
    if (old.array !== source.array || tests.length === 0)
      tests.unshift(call(IS_SAME_ARRAY, reference(old.array), reference(source.array)));
    const value: Expression = {
      kind: "conditional",
      condition: joined("and", tests),
      then: call(mid.inPlace, ...plain.args.slice(0, -1)),
      otherwise: plain,
    };
    step.operation = { kind: "act", action: { ...action, value } };
  }
}

/** The statements that find their elements first, and can then make several stores. */
const MOVES = /^(LET|SWAP|GET|LSET)$/;

/**
 * In `q = r(q.nxt)`, a store in one leaf changes the subscript for the next. Whether it can is
 * known only once it is known which names share their storage.
 */
export function pinSubscripts({ program, names }: Context, aliases: Aliases): void {
  const stores = program.steps.filter(
    (step) => assignmentAt(step) && MOVES.test(step.origin.keyword),
  );
  const namesOf = (variables: Iterable<Variable>): Variable[] =>
    [...variables].flatMap((variable) => [...aliases.namesOf(variable)]);

  for (const steps of groupBy(stores, ({ origin }) => origin).values()) {
    if (steps.length < 2) continue;
    const moves = steps.flatMap((step) => assignmentAt(step) ?? []);
    const first = moves.findIndex(({ target }) => variableOf(target).role === "listing");
    const changed = new Set<Variable>();
    const pins: { subscript: Expression; copy: Variable }[] = [];
    const pin = (subscript: Expression): Expression => {
      if (!namesOf(variablesIn(subscript)).some((name) => changed.has(name))) return subscript;
      let copy = pins.find((one) => isSame(one.subscript, subscript))?.copy;
      if (!copy) {
        copy = names.create("index", typeOf(subscript), "temporary");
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
