import { append } from "@ungoto/base";
import {
  actionOf,
  call,
  constantOf,
  evaluatedBy,
  isHarmless,
  mapDeep,
  mapOperation,
  mapTargets,
  numberLiteral,
  partsOf,
  rewriteAction,
  targetsOf,
  typeOf,
  writtenAt,
  type Expression,
  type ExpressionOf,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { total } from "@ungoto/syntax/dialects";
import { DEFAULT_BOUND } from "../values/checks.ts";
import type { Facts } from "../values/facts.ts";
import { between, isWhole, joinNumbers, liesIn, type Numbers } from "../values/numbers.ts";
import type { Proving } from "./proof.ts";
import { WithinSize } from "./within-size.ts";

const FLOOR = total("Math.floor", "number", { meaning: "floor" });

/** Every machine has room for this many elements, and a runaway recursion for the smaller number. */
const MOST_ELEMENTS = 32_768;
const MOST_LOCAL_ELEMENTS = 512;

/** Something met in the program, with what is known there. It has no `facts` if it is never run. */
interface Sighting {
  indexes: Expression[];
  facts: Facts | undefined;
  /** There is none in the body of a DEF FN. */
  step?: Step;
}

/**
 * Finds the arrays whose every subscript is within every size that they are given. There, a
 * subscript that may have a fraction loses it in plain sight.
 *
 *     IF X>=0 AND X<9 THEN PRINT A(X)    =>    if (x >= 0 && x < 9) println(a[Math.floor(x)]);
 */
export function proveSubscripts({ program, values, resumes }: Proving): void {
  const { machine, steps } = program;
  if (machine.cellsAreMixed) return;
  // An answer that is an expression can read any cell.
  if (machine.idioms.expose && steps.some((step) => actionOf(step.operation)?.kind === "input"))
    return;
  const uses = new Map<Variable, Sighting[]>();
  const sizes = new Map<Variable, Sighting[]>();
  const fractional = new Map<Step, Set<Variable>>();
  const refused = new Set(values.world.escaped);

  function note({ array, subscripts }: ExpressionOf<"element">, facts?: Facts, step?: Step): void {
    append(uses, array, { indexes: subscripts, facts, step });
    if (!facts || subscripts.every((one) => isWhole(facts.numbersOf(one)))) return;
    if (!step || machine.toWhole !== "floor") refused.add(array);
    else fractional.set(step, (fractional.get(step) ?? new Set<Variable>()).add(array));
  }

  for (const step of steps) {
    const action = actionOf(step.operation);
    const parts = partsOf(evaluatedBy(step.operation), action ? targetsOf(action) : []);
    for (const part of parts) if (part.kind === "element") note(part, values.at(step), step);
    if (action?.kind === "dim")
      append(sizes, action.array, { indexes: action.bounds, facts: values.at(step), step });
    if (action?.kind !== "assign" || action.target.kind !== "variable") continue;
    const { target, value } = action;
    if (value.kind === "newArray" && value.bounds.length > 0)
      append(sizes, target.variable, { indexes: value.bounds, facts: values.at(step) });
  }
  for (const definition of program.functions.flatMap(({ definitions }) => definitions)) {
    for (const part of partsOf([definition.body]))
      if (part.kind === "element") note(part, values.inside(definition));
  }

  let withinSize: WithinSize | undefined;
  /** Whether each subscript is within the array's only DIM, though that may be of any size. */
  function followsDim(
    [made, ...others]: Sighting[],
    sightings: Sighting[],
    reach: Numbers[],
  ): boolean {
    const { indexes: bounds, facts: atDim, step: dim } = made;
    if (resumes || others.length > 0 || !atDim || !dim || bounds.length !== reach.length)
      return false;
    return bounds.every((bound, at) => {
      const [from, to] = endsOf(bound);
      const lowest = from ? (constantOf(from) ?? NaN) : machine.lowestSubscript;
      if (!(lowest >= 0 && reach[at].min >= lowest)) return false;
      const least = Math.max(atDim.wholeOf(to).min, 0);
      return sightings.every(({ indexes, facts, step }) => {
        if (!facts || facts.wholeOf(indexes[at]).max <= least) return true;
        if (
          !step ||
          to.kind !== "variable" ||
          (actionOf(step.operation)?.kind === "input" &&
            writtenAt(step).some((one) => !one.isArray))
        )
          return false;
        withinSize ??= new WithinSize(program, values);
        return withinSize.holds(indexes[at], step, { dim, variable: to.variable, least });
      });
    });
  }

  const highest = (program.highestSubscripts = new Map<Variable, number[]>());
  for (const [array, sightings] of uses) {
    const reach = refused.has(array) ? undefined : reachOf(sightings);
    if (!reach) continue;
    const usual = {
      indexes: reach.map(() => numberLiteral(DEFAULT_BOUND)),
      facts: values.anywhere,
    };
    const most = array.perCall ? MOST_LOCAL_ELEMENTS : MOST_ELEMENTS;
    // With no DIM that is ever run, an array has the usual size.
    const made = sizes.get(array)?.filter(({ facts }) => facts) ?? [];
    if ((made.length > 0 ? made : [usual]).every((size) => holds(size, reach, most))) {
      highest.set(
        array,
        reach.map(({ max }) => max),
      );
    } else if (followsDim(sizes.get(array) ?? [usual], sightings, reach)) {
      highest.set(
        array,
        reach.map(() => Infinity),
      );
    }
  }

  for (const [step, arrays] of fractional) {
    const facts = values.at(step) as Facts;
    const floored = <Part extends Expression>(part: Part): Part => {
      if (part.kind !== "element" || !arrays.has(part.array) || !highest.has(part.array))
        return part;
      const subscripts = part.subscripts.map((one) =>
        isWhole(facts.numbersOf(one)) ? one : call(FLOOR, one),
      );
      return { ...part, subscripts };
    };
    step.operation = mapOperation(step.operation, (whole) => mapDeep(whole, floored));
    rewriteAction(step, (action) => mapTargets(action, floored));
  }
}

/** All that each subscript can come to, if there are always as many. */
function reachOf(sightings: Sighting[]): Numbers[] | undefined {
  const rank = sightings[0].indexes.length;
  let reach: Numbers[] | undefined;
  for (const { indexes, facts } of sightings) {
    if (indexes.length !== rank) return undefined;
    const own = facts && indexes.map((one) => facts.wholeOf(one));
    if (own) reach = reach?.map((known, at) => joinNumbers(known, own[at])) ?? own;
  }
  return reach;
}

/** Whether an array of these bounds is sure to be made, and to have those elements. */
function holds({ indexes, facts }: Sighting, reach: Numbers[], most: number): boolean {
  if (!facts || indexes.length !== reach.length) return false;
  const { lowestSubscript } = facts.world.machine;
  let count = 1;
  return indexes.every((bound, at) => {
    const [from, to] = endsOf(bound);
    const lower = from ? facts.numbersOf(from) : between(0, lowestSubscript, 1);
    const upper = facts.numbersOf(to);
    count *= upper.max + 1;
    const isSound = isWhole(lower) && isWhole(upper) && lower.min >= 0 && count <= most;
    return (
      isSound &&
      (!from || isHarmless(from)) &&
      liesIn(reach[at], { min: lower.max, max: upper.min, whole: true })
    );
  });
}

/** The two ends of `1 TO 9`, or the one of `9`. */
export function endsOf(bound: Expression): [Expression | undefined, Expression] {
  const isRange = bound.kind === "builtin" && typeOf(bound) === "opaque";
  return isRange ? [bound.args[0], bound.args[1]] : [undefined, bound];
}
