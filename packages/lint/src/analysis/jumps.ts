import { groupBy } from "@ungoto/base";
import { shared } from "../subject.ts";
import type { Jump } from "./written.ts";

/** The GOTOs that can be taken, and that come to a line. */
export const liveGotos = shared(({ jumps, values }) =>
  jumps.filter(
    (jump): jump is Required<Jump> =>
      !jump.calls &&
      jump.from.next.some((next, index) => next === jump.to && values.canTake(jump.from, index)),
  ),
);

/** The jumps, by the place in the code at which they come down. */
export const arrivalsOf = shared(({ jumps, text }) =>
  groupBy(
    jumps.filter(({ to }) => to),
    ({ target }) => text.landing(target.line),
  ),
);

export function isBackward({ statement, target }: Jump): boolean {
  return target.line <= statement.line.number;
}
