import { append, predecessorsIn, reach } from "@ungoto/base";
import {
  actionOf,
  variableOf,
  writtenBy,
  type CallFlow,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { fits } from "../arithmetic.ts";
import { afterChecks, checksOf } from "../checks.ts";
import { evaluateNumber } from "../evaluate.ts";
import { countingFor } from "../limits.ts";
import { ANY_NUMBER, between, joinNumbers, ZERO, type Numbers } from "../numbers.ts";
import type { Finding } from "../solve.ts";
import type { World } from "../world.ts";
import { ringsOf, timesWithin, type Move, type Ring, type Times } from "./passes.ts";
import { placesOf, type Place } from "./places.ts";
import { amountsOf, restoresIn } from "./stepping.ts";

/** A counter that waits for the player is given at least this much room, so no test rests on it. */
const LEAST_PACED_REACH = 2 ** 22;

interface History {
  region: Set<Place>;
  /** The places in it that add to the variable. */
  steppers: Place[];
  /** What the other stores can give it. */
  start: Numbers;
}

/**
 * Bounds for what `C=C+1` and its kind can give, where no test sets any: what the variable can
 * start from, and what each such step can add as often as it can run before the next fresh start.
 */
export function counterCeilings(
  program: Program,
  flow: CallFlow,
  findings: Map<Step, Finding>,
  world: World,
): Map<Step, Numbers> {
  const ceilings = new Map<Step, Numbers>();
  const moves = new Map<Step, Move>();
  const stored = new Map<Step, Numbers>();
  const wanted = new Map<Step, Variable>();
  const parameters = new Set(
    program.functions.flatMap(({ definitions }) => definitions.flatMap((it) => it.parameters)),
  );
  for (const [step, { before }] of findings) {
    const action = actionOf(step.operation);
    if (action?.kind !== "assign" || !before) continue;
    const variable = variableOf(action.target);
    if (variable.type !== "number" || parameters.has(variable)) continue;
    const store = afterChecks(checksOf(step.operation), before, world) ?? before;
    const amounts = amountsOf(action)?.map((it) => evaluateNumber(it, store, world));
    if (!amounts) {
      const { value } = action;
      const isFresh = value.kind === "newArray" && !value.contents;
      stored.set(step, isFresh ? ZERO : evaluateNumber(value, store, world));
      continue;
    }
    const from = evaluateNumber(action.target, store, world);
    moves.set(step, { from, amounts });
    const isOpen = from.grain > 0 && !fits(from, world) && !world.escaped.has(variable);
    if (isOpen && amounts.every((amount) => fits(amount, world))) wanted.set(step, variable);
  }
  const places = wanted.size > 0 ? placesOf(program.entry, flow, findings, world) : undefined;
  if (!places) return ceilings;

  let work = countingFor(findings.size);
  const moveAt = ({ step, action }: Place): Move | undefined => action && moves.get(step);
  const rings = ringsOf(places, moveAt, (size) => (work -= size * 4) > 0);
  const predecessors = predecessorsIn(places.all, (place) => place.next);
  const restored = restoresIn([...findings.keys()]);
  const copies = new Map<Step, Place[]>();
  for (const place of places.all) if (place.action) append(copies, place.step, place);

  /** All that can run between the variable's last fresh start and these places. */
  function historyOf(variable: Variable, ends: Place[]): History {
    const region = new Set(ends);
    const steppers: Place[] = [];
    const starts: Place[] = [];
    // A value that is saved and put back later outlives any fresh start.
    const restores = restored.get(variable);
    let start = ZERO;
    for (const place of region) {
      const { action, step } = place;
      const stores = action !== undefined && writtenBy(action).includes(variable);
      if (stores && moveAt(place)) {
        steppers.push(place);
      } else if (stores && !restores?.includes(step)) {
        start = joinNumbers(start, action.kind === "dim" ? ZERO : (stored.get(step) ?? ANY_NUMBER));
      }
      const isReplaced =
        stores && !restores && action.kind === "assign" && action.target.kind === "variable";
      if ((isReplaced && !moveAt(place)) || step.operation.kind === "clear") starts.push(place);
      else for (const from of predecessors(place)) region.add(from);
    }
    for (const place of starts) region.delete(place);
    return { region, steppers, start };
  }

  for (const [step, variable] of wanted) {
    if (work < 0) break;
    if (!wanted.has(step) || (variable.perCall && places.recurses)) continue;
    const { region, steppers, start } = historyOf(variable, copies.get(step) ?? []);
    work -= region.size;
    // Only a gate that lies between two steps can make them more.
    const onward = reach(steppers, ({ next }) => next.filter((place) => region.has(place)));
    const known = new Map<Ring, Times>();
    const ceiling = reachFrom(
      start,
      steppers.map((it) => [moveAt(it) as Move, timesWithin(rings.get(it), onward, known)]),
      world,
    );
    for (const stepper of steppers) {
      if (!copies.get(stepper.step)?.every((copy) => region.has(copy))) continue;
      if (wanted.delete(stepper.step) && ceiling) ceilings.set(stepper.step, ceiling);
    }
  }
  return ceilings;
}

/** Undefined unless every sum on the way is exact, since rounding could take it further. */
function reachFrom(start: Numbers, moves: [Move, Times][], world: World): Numbers | undefined {
  let { min, max, grain } = start;
  for (const [{ amounts }, { count }] of moves) {
    for (const amount of amounts) {
      if (amount.min < 0) min += amount.min * count;
      if (amount.max > 0) max += amount.max * count;
      grain = Math.min(grain, amount.grain);
    }
  }
  if (moves.some(([, { isPaced }]) => isPaced)) {
    const least = LEAST_PACED_REACH * grain;
    if (min < start.min) min = Math.min(min, -least);
    if (max > start.max) max = Math.max(max, least);
  }
  const ceiling = between(min, max, grain);
  return fits(ceiling, world) ? ceiling : undefined;
}
