import { append, IdSet } from "@ungoto/base";
import { actionOf, variableOf, type ActionOf, type Variable } from "@ungoto/lower/ir";
import { fits } from "../arithmetic.ts";
import { evaluateNumber } from "../evaluate.ts";
import { countingFor } from "../limits.ts";
import { ANY_NUMBER, between, joinNumbers, ZERO, type Numbers } from "../numbers.ts";
import type { Plan } from "../plan.ts";
import type { Round } from "../round.ts";
import type { Store } from "../store.ts";
import { numbersIn } from "../value.ts";
import type { World } from "../world.ts";
import { placesOf, type Place, type Places } from "./places.ts";
import { ringsOf, timesWithin, type Move, type Ring, type Times } from "./rings.ts";
import { restoresIn } from "./stepping.ts";

/** A counter that waits for the player is given at least this much room, so no test rests on it. */
const LEAST_PACED_REACH = 2 ** 22;

/**
 * Bounds for what `C=C+1` and its kind can give, where no test sets any: what the variable can
 * start from, and what each such step can add as often as it can run before the next fresh start.
 */
export function counterCeilings(plan: Plan, round: Round, world: World): Map<number, Numbers> {
  const ceilings = new Map<number, Numbers>();
  const moves = new Map<number, Move>();
  const wanted = new Map<number, Variable>();
  for (const [id, terms] of plan.steppers) {
    const { target } = plan.assignmentTried(id) as ActionOf<"assign">;
    const variable = variableOf(target);
    if (!round.before[id] || !isCountable(variable, plan)) continue;
    const store = round.passed(id) ?? (round.before[id] as Store);
    const amounts = terms.map((term) => evaluateNumber(term, store, world));
    const from = evaluateNumber(target, store, world);
    moves.set(id, { from, amounts });
    const isOpen = from.grain > 0 && !fits(from, world) && !world.escaped.has(variable);
    if (isOpen && amounts.every((amount) => fits(amount, world))) wanted.set(id, variable);
  }
  const places = wanted.size > 0 ? placesOf(plan, round, world) : undefined;
  if (!places) return ceilings;

  let work = countingFor(plan.order.length);
  const rings = ringsOf(places, moves, world, (size) => (work -= size * 4) > 0);
  if (!rings) return ceilings;
  const history = new History(places, plan, round, moves);
  const onward = new IdSet<Place>(places.all.length);
  const copies = new Map<number, Place[]>();
  for (const place of places.all)
    if (place.acts && wanted.has(place.step)) append(copies, place.step, place);

  for (const [id, variable] of wanted) {
    if (work < 0) break;
    if (variable.perCall && places.recurses) continue;
    const { steppers, start, size } = history.trace(variable, copies.get(id) ?? []);
    work -= size;
    // Only a gate that lies between two steps can make them more.
    onward
      .clear()
      .addAll(steppers)
      .spread(({ next }) => next, history.holds);
    const known = new Map<Ring, Times>();
    const ceiling = reachFrom(
      start,
      steppers.map((it) => [moves.get(it.step) as Move, timesWithin(rings[it.id], onward, known)]),
      world,
    );
    for (const { step } of steppers) {
      if (!copies.get(step)?.every(history.holds)) continue;
      if (wanted.delete(step) && ceiling) ceilings.set(step, ceiling);
    }
  }
  return ceilings;
}

function isCountable(variable: Variable, { parameters }: Plan): boolean {
  return variable.type === "number" && !parameters.has(variable);
}

/** All that can run between a variable's last fresh start and some places. */
class History {
  private readonly all: Place[];
  private readonly plan: Plan;
  private readonly round: Round;
  private readonly moves: Map<number, Move>;
  private readonly backward: Places["edges"];
  private readonly restores: Map<Variable, number[]>;
  private readonly met: IdSet<Place>;
  private readonly freshStarts: IdSet<Place>;

  constructor({ all, edges }: Places, plan: Plan, round: Round, moves: Map<number, Move>) {
    this.all = all;
    this.plan = plan;
    this.round = round;
    this.moves = moves;
    this.backward = edges.reversed();
    this.restores = restoresIn(plan.order, plan.steps, plan.world);
    this.met = new IdSet(all.length);
    this.freshStarts = new IdSet(all.length);
  }

  /** Whether the last trace took it in. */
  readonly holds = (place: Place): boolean => this.met.has(place) && !this.freshStarts.has(place);

  /** Gives the places on the way that add to the variable, and what the other stores can give it. */
  trace(variable: Variable, ends: Place[]): { steppers: Place[]; start: Numbers; size: number } {
    const { plan, met, freshStarts, backward } = this;
    const { writes, layout } = plan.world;
    const slot = layout.slots.get(variable);
    const steppers: Place[] = [];
    // A value that is saved and put back later outlives any fresh start.
    const restores = this.restores.get(variable);
    let start = ZERO;
    met.clear().addAll(ends);
    freshStarts.clear();
    for (let done = 0; done < met.size; done++) {
      const place = met.items[done];
      const { id, step } = place;
      let isFresh = place.clears;
      for (let at = writes.starts[step]; place.acts && at < writes.starts[step + 1]; at++) {
        if (writes.targets[at] !== slot) continue;
        if (this.moves.has(step)) {
          steppers.push(place);
          continue;
        }
        if (!restores?.includes(step)) start = joinNumbers(start, this.storedAt(step));
        isFresh = !restores && plan.assignmentTried(step)?.target.kind === "variable";
      }
      if (isFresh) freshStarts.add(place);
      for (let edge = backward.starts[id]; !isFresh && edge < backward.starts[id + 1]; edge++) {
        met.add(this.all[backward.targets[edge]]);
      }
    }
    return { steppers, start, size: met.size - freshStarts.size };
  }

  private storedAt(id: number): Numbers {
    const { operations, outcomes, world } = this.plan;
    const value = outcomes.valueIn(this.round.rows[id]);
    if (value !== 0) return numbersIn(world.layout.pool.at(value));
    const action = actionOf(operations[id]);
    const isBlank =
      action?.kind === "assign" && action.value.kind === "newArray" && !action.value.contents;
    return isBlank || action?.kind === "dim" ? ZERO : ANY_NUMBER;
  }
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
