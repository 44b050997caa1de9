import type { StatementOf } from "@ungoto/syntax/parse";
import { arithmetic, assigning } from "../build.ts";
import { mismatch } from "../context.ts";
import { hold } from "../formulas/formulas.ts";
import { isLiteral } from "../formulas/operators.ts";
import { canFail, isHarmless, isRepeatable } from "../ir/effects.ts";
import { numberLiteral, type Variable } from "../ir/expression.ts";
import { variableOf, variablesIn } from "../ir/walk.ts";
import { counterOf, testOf, unplaced } from "../statements/loops.ts";
import { ONWARD } from "../step-builder.ts";
import { addSetup, scopesFor } from "./bindings.ts";
import { after } from "./control.ts";
import { typed } from "./data-types.ts";
import { held, locateTarget, lowerValue, scalarAt } from "./formulas.ts";
import { calculated, convert } from "./numbers.ts";
import type { Block } from "./outline.ts";
import type { Scoped } from "./scope.ts";

/** Whether a statement outside the loop names a label inside it. */
function isJumpedInto({ jumpers }: Scoped, { opener, closer }: Block): boolean {
  const [first, last] = [opener.source.index + 1, closer.source.index];
  const isOutside = (source: number): boolean => source < first || source > last;
  for (let index = first; jumpers.size > 0 && index <= last; index++)
    if (jumpers.get(index)?.some(isOutside)) return true;
  return false;
}

/** Whether two variables are one, or a call may make them so. */
function mayShare({ procedure }: Scoped, ...pair: [Variable, Variable]): boolean {
  const isParameter = ({ position }: Variable): boolean => (position ?? -1) >= 0;
  const isOuter = (variable: Variable): boolean =>
    isParameter(variable) || !procedure?.scope.variables.includes(variable);
  return pair[0] === pair[1] || (pair.some(isParameter) && pair.every(isOuter));
}

function keyOf({ opener }: Block): string {
  return `FOR@${opener.source.index}`;
}

export function lowerFor(context: Scoped, block: Block, statement: StatementOf<"for">): void {
  const { variable: name } = statement;
  const location = locateTarget(context, counterOf(name));
  const type = scalarAt(context, location, name);
  if (type.kind === "string") throw mismatch(context, "FOR cannot count with a string.", name);
  const [target] = location.targets;
  const [first, ...written] = [statement.from, statement.limit, statement.step].map((formula) =>
    formula ? convert(context, lowerValue(context, formula), type) : numberLiteral(1),
  );
  const nameFor = (role: string): string =>
    variableOf(target)
      .name.replace(/\W/g, "")
      .replace(/^[A-Z]+/, (head) => head.toLowerCase()) + role;
  // The machine sets the counter last. In a procedure, another name may be the counter's too.
  const setsLast = written.some(
    (value) =>
      !isRepeatable(value) ||
      (context.survey.hasHandler && canFail(value)) ||
      [...variablesIn(value)].some((read) => mayShare(context, read, variableOf(target))),
  );
  // Until the FOR has run, its limit and step are 0. Only an INTEGER's implied step is built in.
  const isEntered = isJumpedInto(context, block);
  const mayBeUnset = (index: number): boolean =>
    isEntered && (index === 0 || statement.step !== undefined || type.kind !== "integer");
  if (!setsLast) context.steps.assign(target, first);
  const canWait = isLiteral(first) || (isHarmless(first) && written.every(isRepeatable));
  const from = setsLast && !canWait ? held(context, nameFor("Start"), first) : first;
  const bounds: Variable[] = [];
  const [limit, step] = written.map((value, index) => {
    if (isLiteral(value) && !mayBeUnset(index)) return value;
    // A later call could change what the limit is read from, if it were read in place.
    if (index === 0 && !isHarmless(written[1]) && !mayBeUnset(index))
      return held(context, nameFor("Limit"), value, "bound");
    const bound = hold(context, nameFor(index === 0 ? "Limit" : "Step"), value, "bound");
    if (!mayBeUnset(index)) bounds.push(bound.variable);
    else {
      const { home } = scopesFor(context);
      home.variables.push(bound.variable);
      addSetup(context, home, assigning(bound.variable, numberLiteral(0)));
    }
    return bound;
  });
  if (setsLast) context.steps.assign(target, from);

  const counter = unplaced(target);
  const right = step.kind === "negate" ? step.operand : step;
  const plain = arithmetic(step.kind === "negate" ? "-" : "+", counter, right);
  const sum = calculated(context, type.kind, plain, [
    typed(type.kind, counter, true),
    typed(type.kind, right, true),
  ]);
  const advance = { kind: "assign", target: counter, value: convert(context, sum, type) } as const;
  block.loop = { key: keyOf(block), advance, test: testOf(counter, limit, step, "<="), bounds };
  context.steps.add({ kind: "for", loop: block.loop }, [ONWARD, after(context, block)]);
}

export function lowerNext({ steps, landings }: Scoped, block: Block): void {
  landings.set(block, steps.afterNext());
  steps.add({ kind: "next", key: keyOf(block), own: block.loop });
}
