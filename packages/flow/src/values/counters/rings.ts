import { append, Edges, type IdSet } from "@ungoto/base";
import { isWhole, magnitudeOf, type Numbers } from "../numbers.ts";
import type { World } from "../world.ts";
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

/** By id, the innermost loop of each place that is in one; undefined if `spend` says to stop. */
export function ringsOf(
  { all, edges, recurses }: Places,
  moves: Map<number, Move>,
  { writes, variables }: World,
  spend: (work: number) => boolean,
): (Ring | undefined)[] | undefined {
  const rings = new Array<Ring | undefined>(all.length).fill(undefined);

  /** How often these, which are all the ring's stores in a variable, can run before it is spent. */
  function runsOf(slot: number, stores: Place[], ring: Ring): number {
    const { isArray, perCall } = variables[slot];
    const startsAfresh = ({ call }: Place): boolean =>
      recurses || (!!call && rings[call.id] === ring);
    if (isArray || (perCall && stores.some(startsAfresh))) return Infinity;
    if (!stores.every(({ step }) => moves.get(step)?.amounts.length === 1)) return Infinity;
    return runsWithin(stores.map(({ step }) => moves.get(step) as Move));
  }

  function ringOf(loop: Place[], outer: Ring | undefined): Ring {
    const ring: Ring = { gates: [loop[0]], passes: Infinity, outer };
    const stores = new Map<number, Place[]>();
    const waits: Place[] = [];
    let clears = false;
    for (let at = 0; at < loop.length; at++) {
      const place = loop[at];
      const { step } = place;
      rings[place.id] = ring;
      clears ||= place.clears;
      if (place.waits) waits.push(place);
      for (let edge = writes.starts[step]; place.acts && edge < writes.starts[step + 1]; edge++) {
        append(stores, writes.targets[edge], place);
      }
    }
    let least = Infinity;
    for (const [slot, gates] of clears ? [] : stores) {
      const passes = runsOf(slot, gates, ring);
      if (passes >= least) continue;
      ring.gates = gates;
      ring.passes = least = passes;
    }
    if (least > MOST_ANSWERS && waits.length > 0) {
      ring.gates = waits;
      ring.passes = "answers";
    }
    return ring;
  }

  /** For each place of the part in hand, one more than its index there. */
  const numbers = new Int32Array(all.length);
  function loopsIn(part: Place[]): Place[][] {
    for (let at = 0; at < part.length; at++) numbers[part[at].id] = at + 1;
    const inside = Edges.of(part.length, (at, targets) => {
      const { id } = part[at];
      for (let edge = edges.starts[id]; edge < edges.starts[id + 1]; edge++) {
        const number = numbers[edges.targets[edge]];
        if (number > 0) targets.push(number - 1);
      }
    });
    for (let at = 0; at < part.length; at++) numbers[part[at].id] = 0;
    return inside.cycles().map((cycle) => cycle.map((at) => part[at]));
  }

  const isGate = new Uint8Array(all.length);
  const parts = [all];
  for (let part; (part = parts.pop());) {
    const outer = part === all ? undefined : rings[part[0].id];
    for (const loop of loopsIn(part)) {
      if (!spend(loop.length)) return undefined;
      for (const gate of ringOf(loop, outer).gates) isGate[gate.id] = 1;
      const rest = loop.filter(({ id }) => isGate[id] === 0);
      if (rest.length > 0) parts.push(rest);
    }
  }
  return rings;
}

/** Moves that all go one way can be made only so often within their variable's bounds. */
function runsWithin(moves: Move[]): number {
  const isRising = moves[0].amounts[0].min > 0;
  let least = Infinity;
  let min = Infinity;
  let max = -Infinity;
  let isExact = true;
  for (const { from, amounts } of moves) {
    const amount = amounts[0];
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
  region: IdSet<Place>,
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
