import { writtenBy, type Purpose, type Variable } from "@ungoto/lower/ir";
import type { Item } from "../blocks/graph.ts";
import { closesOwnLoops } from "../blocks/regions.ts";
import type { Structuring } from "../structuring.ts";
import { deedsOf, onlyDecides } from "./deeds.ts";
import { itemsIn, stepsIn, type Region } from "./region.ts";
import type { Crossing } from "./traffic.ts";

/** A reader takes in this many without effort. */
const FEW_INPUTS = 3;
const FEW_OUTPUTS = 1;
/** The cost of each value more, in the units of `repair/cost.ts`, and of one that is state anyway. */
const VALUE = 2.5;
const STATE_VALUE = 0.5;

/** A region that may be a function, with the values that go in and out of it. */
export interface Cut extends Crossing {
  region: Region;
  purpose: Purpose;
  /** What those values cost a reader. */
  price: number;
}

function steers({ action, step }: Item): boolean {
  return !step && writtenBy(action).some(({ role }) => role === "control");
}

/**
 * Every function but a `piece` is chosen through this. With no `purpose` given, the region's ways out
 * decide it, and a region that acts and then has several ways on is no function.
 */
export function cutOf(
  region: Region,
  structuring: Structuring,
  purpose?: Purpose,
): Cut | undefined {
  const { traffic, wishes } = structuring;
  const { blocks, from, ways } = region;
  const [entry] = blocks;
  const { number } = (from === undefined ? entry : (entry.items.at(from) ?? entry.exit)).origin
    .line;
  if (wishes.inline.some(([first, last]) => first <= number && number <= last)) return undefined;
  purpose ??= ways.length === 0 ? "ending" : ways.length === 1 ? "step" : "choice";
  if (purpose === "choice" && !onlyDecides(deedsOf(region))) return undefined;
  if (!closesOwnLoops(blocks)) return undefined;
  // A flag is set and tested in one function.
  if (purpose !== "choice" && purpose !== "command" && itemsIn(region).some(steers))
    return undefined;
  const crossing = traffic.across(stepsIn(region));
  const { inputs } = crossing;
  const outputs = ways.length > 0 ? crossing.outputs : [];
  // Its result is the choice. A test leaves nothing else behind, and a longer choice one note at most.
  if (purpose === "choice" && outputs.length > Number(ways.length > 2)) return undefined;
  const priceOf = (variables: Variable[], few: number): number => {
    const state = variables.filter((variable) => traffic.isState(variable)).length;
    const others = variables.length - state;
    return variables.length <= few ? 0 : Math.max(0, others - few) * VALUE + state * STATE_VALUE;
  };
  const changed = outputs.filter((variable) => inputs.includes(variable));
  const price =
    priceOf(inputs, FEW_INPUTS) +
    priceOf(outputs, FEW_OUTPUTS) +
    (outputs.length > 1 ? priceOf(changed, 0) / 2 : 0);
  return { region, purpose, inputs, outputs, price };
}
