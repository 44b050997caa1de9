import { append, cyclesIn } from "@ungoto/base";
import { writtenBy, type Variable } from "@ungoto/lower/ir";
import { isWhole, magnitudeOf, type Numbers } from "../numbers.ts";
import type { Place, Places } from "./places.ts";

/** What is proved from a program's waiting for its player holds for this many answers and keys. */
export const MOST_ANSWERS = 100_000;
/** A step this much smaller than its variable may be lost to rounding. */
const FINEST_STEP = 2 ** -18;

/** A loop of places. Without its gates, what is left of it is only its inner loops. */
export interface Ring {
  gates: Place[];
  /** How often its gates can be passed in one stay, or "answers" if they wait for the player. */
  passes: number | "answers";
  outer: Ring | undefined;
}

/** What a place adds to the variable that it assigns, and what that held before. */
export interface Move {
  from: Numbers;
  amounts: Numbers[];
}

/** The innermost loop of each place that is in one. `spend` says whether work may go on. */
export function ringsOf(
  { all, recurses }: Places,
  moveAt: (place: Place) => Move | undefined,
  spend: (work: number) => boolean,
): Map<Place, Ring> {
  /** How often these, which are all the loop's stores in a variable, can run before it is spent. */
  function runsOf(variable: Variable, stores: Place[], loop: Set<Place>): number {
    const startsAfresh = ({ call }: Place): boolean => recurses || (!!call && loop.has(call));
    if (variable.isArray || (variable.perCall && stores.some(startsAfresh))) return Infinity;
    const moves = stores.map(moveAt);
    if (!moves.every((move) => move?.amounts.length === 1)) return Infinity;
    return runsWithin(moves as Move[]);
  }

  function gatesOf(loop: Set<Place>): Pick<Ring, "gates" | "passes"> {
    const places = [...loop];
    const stores = new Map<Variable, Place[]>();
    if (!places.some(({ step }) => step.operation.kind === "clear")) {
      for (const place of places) {
        for (const variable of place.action ? writtenBy(place.action) : []) {
          append(stores, variable, place);
        }
      }
    }
    const [least] = [...stores]
      .map(([variable, gates]) => ({ gates, passes: runsOf(variable, gates, loop) }))
      .filter(({ passes }) => passes < Infinity)
      .sort((first, second) => first.passes - second.passes);
    const waits = places.filter((place) => place.waits);
    if (least && (least.passes <= MOST_ANSWERS || waits.length === 0)) return least;
    if (waits.length > 0) return { gates: waits, passes: "answers" };
    return { gates: places.slice(0, 1), passes: Infinity };
  }

  const rings = new Map<Place, Ring>();
  const parts: [Set<Place>, Ring | undefined][] = [[new Set(all), undefined]];
  for (const [part, outer] of parts) {
    for (const loop of cyclesIn(part, (place) => place.next)) {
      const found = spend(loop.size) ? gatesOf(loop) : { gates: [...loop], passes: Infinity };
      const ring = { ...found, outer };
      for (const place of loop) rings.set(place, ring);
      for (const gate of ring.gates) loop.delete(gate);
      parts.push([loop, ring]);
    }
  }
  return rings;
}

/** Moves that all go one way can be made only so often within their variable's bounds. */
function runsWithin(moves: Move[]): number {
  const isRising = moves[0].amounts[0].min > 0;
  let [least, min, max] = [Infinity, Infinity, -Infinity];
  let isExact = true;
  for (const { from, amounts } of moves) {
    const [amount] = amounts;
    least = Math.min(least, isRising ? amount.min : -amount.max);
    min = Math.min(min, from.min);
    max = Math.max(max, from.max);
    isExact &&= isWhole(from) && isWhole(amount) && magnitudeOf(from) < 2 ** 24;
  }
  if (least <= 0 || (!isExact && least < Math.max(-min, max) * FINEST_STEP)) return Infinity;
  return Math.floor(((max - min) / least) * (isExact ? 1 : 1.1)) + 1;
}

/** How often a place can run on a path that keeps to `region`, and if that rests on the player. */
export function timesWithin(
  ring: Ring | undefined,
  region: Set<Place>,
  known: Map<Ring, Times>,
): Times {
  const chain: Ring[] = [];
  for (; ring && !known.has(ring); ring = ring.outer) chain.push(ring);
  let times = (ring && known.get(ring)) ?? { count: 1, isPaced: false };
  for (const inner of chain.reverse()) {
    const { gates, passes } = inner;
    if (gates.some((gate) => region.has(gate))) {
      times =
        passes === "answers"
          ? { count: times.count + MOST_ANSWERS, isPaced: true }
          : { ...times, count: times.count * (passes + 1) };
    }
    known.set(inner, times);
  }
  return times;
}

export interface Times {
  count: number;
  isPaced: boolean;
}
