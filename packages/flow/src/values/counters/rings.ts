import { append, Edges, type IdSet } from "@ungoto/base";
import { isWhole, magnitudeOf, type Numbers } from "../numbers.ts";
import type { World } from "../world.ts";
import type { Place, Places } from "./places.ts";

/** What is proved from a program's waiting for its player holds for this many answers and keys. */
const MOST_ANSWERS = 100_000;
/** A step this much smaller than its variable may be lost to rounding. */
const FINEST_STEP = 2 ** -18;

/** A loop of places. Without its gates, what is left of it is only its inner loops. */
interface Ring {
  gates: Place[];
  /** How often its gates can be passed in one stay, or "answers" if they wait for the player. */
  passes: number | "answers";
  outer: Ring | undefined;
  /** All its places, until its inner loops have been looked for. */
  places: Place[] | undefined;
}

/** How often a place can run, and whether that rests on the player. */
interface Times {
  count: number;
  isPaced: boolean;
}

/** What a place adds to the variable that it assigns, and what that held before. */
export interface Move {
  from: Numbers;
  amounts: Numbers[];
}

/** The loops among the places, each looked into only when that can matter. */
export class Rings {
  private readonly recurses: boolean;
  private readonly moves: Map<number, Move>;
  private readonly world: World;
  private readonly spend: (work: number) => boolean;
  /** By the places' ids, the innermost that is known so far. */
  private readonly rings: Ring[];
  /** For each place of the part in hand, one more than its index there. */
  private readonly numbers: Int32Array;

  /** `spend` says whether work may go on. */
  constructor(places: Places, moves: Map<number, Move>, world: World, spend: Rings["spend"]) {
    const whole: Ring = { gates: [], passes: 0, outer: undefined, places: places.all };
    this.recurses = places.recurses;
    this.moves = moves;
    this.world = world;
    this.spend = spend;
    this.rings = places.all.map(() => whole);
    this.numbers = new Int32Array(places.all.length);
  }

  /** For paths that keep to `region`. */
  timesWithin(region: IdSet<Place>): (place: Place) => Times {
    const known = new Map<Ring, Times>();
    const timesOf = (innermost: Ring): Times => {
      const chain: Ring[] = [];
      let ring: Ring | undefined = innermost;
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
    };
    return ({ id }) => {
      for (;;) {
        const ring = this.rings[id];
        const times = timesOf(ring);
        if (!ring.places || times.count === Infinity) return times;
        this.lookInto(ring, ring.places);
      }
    };
  }

  private lookInto(outer: Ring, places: Place[]): void {
    const { numbers } = this;
    const gates = new Set(outer.gates);
    const part = places.filter((place) => !gates.has(place));
    for (let at = 0; at < part.length; at++) numbers[part[at].id] = at + 1;
    const inside = Edges.of(part.length, (at, targets) => {
      const { next } = part[at];
      for (let way = 0; way < next.length; way++) {
        if (numbers[next[way].id] > 0) targets.push(numbers[next[way].id] - 1);
      }
    });
    for (let at = 0; at < part.length; at++) numbers[part[at].id] = 0;
    outer.places = undefined;
    for (const cycle of inside.cycles()) {
      const loop = cycle.map((at) => part[at]);
      const ring: Ring = { gates: loop, passes: Infinity, outer, places: loop };
      for (let at = 0; at < loop.length; at++) this.rings[loop[at].id] = ring;
      if (this.spend(loop.length)) Object.assign(ring, this.gatesOf(loop, ring));
    }
  }

  private gatesOf(loop: Place[], ring: Ring): Pick<Ring, "gates" | "passes"> {
    const stores = new Map<number, Place[]>();
    for (const place of loop.some(({ clears }) => clears) ? [] : loop) {
      if (place.acts) for (const slot of this.world.writes[place.step]) append(stores, slot, place);
    }
    let least = { gates: loop.slice(0, 1), passes: Infinity };
    stores.forEach((gates, slot) => {
      const passes = this.runsOf(slot, gates, ring);
      if (passes < least.passes) least = { gates, passes };
    });
    const waits = least.passes > MOST_ANSWERS ? loop.filter((place) => place.waits) : [];
    return waits.length > 0 ? { gates: waits, passes: "answers" } : least;
  }

  /** How often these, which are all the ring's stores in a slot, can run before it is spent. */
  private runsOf(slot: number, stores: Place[], ring: Ring): number {
    const { isArray, perCall } = this.world.variables[slot];
    const startsAfresh = ({ call }: Place): boolean =>
      this.recurses || (!!call && this.rings[call.id] === ring);
    if (isArray || (perCall && stores.some(startsAfresh))) return Infinity;
    if (!stores.every(({ step }) => this.moves.get(step)?.amounts.length === 1)) return Infinity;
    return runsWithin(stores.map(({ step }) => this.moves.get(step) as Move));
  }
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
