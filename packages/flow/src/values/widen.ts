import {
  constantOf,
  operandsOf,
  variableOf,
  type ActionOf,
  type Expression,
} from "@ungoto/lower/ir";
import { amountsOf } from "./counters/stepping.ts";
import { between, isWhole, type Numbers } from "./numbers.ts";
import { anyValue, includes, join, meet, numbersIn, type Contents, type Value } from "./value.ts";
import type { World } from "./world.ts";

/** Adding an ordinary number to this leaves it as it is, so sums stop here, short of overflow. */
const VAST = 2 ** 80;
const LADDER = [0, 2 ** 16, 2 ** 22];
const LAST_RUNGS = [VAST, -VAST, 2 ** 110, -(2 ** 110)];
/** How often a value may grow before it is widened, without and with a ceiling to fall back on. */
const PATIENCE = 5;
const PATIENCE_UNDER_CEILING = 12;
/** An assignment that does not feed itself grows only as long as others do. */
const PATIENCE_WITHOUT_FEEDBACK = 60;
/** How many widenings may stop at the listing's own constants. */
const CAREFUL_WIDENINGS = 5;

/**
 * All that one assignment gives. Values are widened here, not where paths meet: a variable that
 * only passes through a loop then loses nothing, and a second round can narrow all the others.
 */
export class Given {
  value: Value | undefined;
  /** A sound bound, from the round before. */
  private ceiling: Value | undefined;
  private growths = 0;
  /** What it adds to its own variable, if that is all it does. */
  private readonly amounts: Expression[] | undefined;
  private readonly action: ActionOf<"assign">;

  private readonly feedsBack: boolean;

  constructor(action: ActionOf<"assign">, feedsBack: boolean) {
    this.feedsBack = feedsBack;
    this.action = action;
    this.amounts = amountsOf(action);
  }

  /** Starts afresh, knowing that the assignment gives no more than `ceiling`. */
  restart(ceiling: Value | undefined): void {
    this.value = undefined;
    this.growths = 0;
    this.ceiling = (ceiling && this.ceiling && meet(ceiling, this.ceiling)) ?? ceiling;
  }

  /** Takes in a value, and gives all so far. `hurried` gives up on precision. */
  add(fresh: Value, world: World, hurried: boolean): Value {
    const { value: old, ceiling } = this;
    const bounded = (ceiling && meet(fresh, ceiling)) ?? fresh;
    if (!old) return (this.value = bounded);
    const joined = join(old, bounded);
    if (joined === old) return old;
    const overdue = ++this.growths - (hurried ? 0 : this.patience());
    if (overdue <= 0) return (this.value = joined);
    if (ceiling && includes(ceiling, joined)) return (this.value = ceiling);
    if (joined.kind === "string")
      return (this.value = anyValue("string", world.machine.stringLimit));
    const stops = overdue > CAREFUL_WIDENINGS || hurried ? [] : this.stopsFor(joined, world);
    return (this.value = widened(numbersIn(old), joined, stops, this.amounts !== undefined));
  }

  private patience(): number {
    if (!this.feedsBack) return PATIENCE_WITHOUT_FEEDBACK;
    if (this.amounts) return 0;
    return this.ceiling ? PATIENCE_UNDER_CEILING : PATIENCE;
  }

  private stopsFor(numbers: Numbers, world: World): number[] {
    const { target, value } = this.action;
    const landmarks = [...(world.landmarks.get(variableOf(target)) ?? [])];
    const counts = this.amounts?.every((amount) => constantOf(amount) !== undefined);
    if (counts && isWhole(numbers)) return [0, ...landmarks];
    const constants = constantsIn(value).flatMap((constant) => [constant - 1, constant]);
    return [...landmarks, ...constants, ...LADDER, ...LADDER.map((rung) => -rung)];
  }
}

export function joinWidely(old: Contents, fresh: Contents): Contents {
  const joined = join(old, fresh);
  return joined !== old && joined.kind === "number" ? widened(numbersIn(old), joined, [0]) : joined;
}

function constantsIn(expression: Expression): number[] {
  const constant = constantOf(expression);
  return constant === undefined ? operandsOf(expression).flatMap(constantsIn) : [constant];
}

function widened(old: Numbers, joined: Numbers, stops: number[], keepsGrain = false): Numbers {
  const all = [...stops.filter(Number.isInteger), ...LAST_RUNGS];
  const min = all.reduce((best, it) => (it <= joined.min && it > best ? it : best), -Infinity);
  const max = all.reduce((best, it) => (it >= joined.max && it < best ? it : best), Infinity);
  return between(
    joined.min < old.min ? min : joined.min,
    joined.max > old.max ? max : joined.max,
    joined.grain < old.grain && !keepsGrain ? 0 : joined.grain,
    joined.nonZero,
  );
}
