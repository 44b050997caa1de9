import { counterCeilings } from "./counters/ceilings.ts";
import type { Numbers } from "./numbers.ts";
import type { Plan } from "./plan.ts";
import { Round } from "./round.ts";
import { Given } from "./widen.ts";
import type { World } from "./world.ts";

const MOST_ROUNDS = 3;

/**
 * The last round that settled within the budget. Each after the first holds every assignment to what
 * it was seen to give. `common` has the first rounds, for as long as they are the same whether or not
 * the world is ideal: they are taken from there, or put there.
 */
export function solve(plan: Plan, world: World, common: Round[]): Round | undefined {
  let best: Round | undefined;
  let given: Given | undefined = new Given(plan);
  let isCommon = true;
  for (let count = 0; given; count++) {
    const known: Round | undefined = isCommon ? common[count] : undefined;
    const round: Round = known ?? new Round(plan, world, given, best);
    if (!known && !round.run()) break;
    best = round;
    isCommon &&= !round.dependsOnDraws;
    if (isCommon) common[count] = round;
    if (count + 1 === MOST_ROUNDS || !round.affordsAnother) break;
    const counted = world.isIdeal
      ? new Map<number, Numbers>()
      : counterCeilings(plan, round, world);
    isCommon &&= counted.size === 0;
    given = round.given.narrowed((id) => plan.outcomes.valueIn(round.rows[id]), counted);
  }
  return best;
}
