import type { Followed } from "@ungoto/flow";
import type { Spelling } from "../text/spelling.ts";
import { findBlocks } from "./blocks.ts";
import { inOrder, type Model } from "./model.ts";
import { findRegions } from "./regions.ts";
import { shareOutBlocks } from "./routines.ts";

/** A block starts at each of `leaders`, so that an arrow can be drawn to that very line. */
export function buildModel(followed: Followed, spelling: Spelling, leaders: number[] = []): Model {
  const { program, values } = followed;
  const blocks = findBlocks(followed, new Set(leaders));
  const routineOf = shareOutBlocks(blocks);
  const routines = [...new Set(routineOf.values())].sort((a, b) => inOrder(a.entry, b.entry));
  for (const routine of routines) routine.regions = findRegions(routine, blocks);
  return { program, values, spelling, blocks, routines, routineOf };
}
