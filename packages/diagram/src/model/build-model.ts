import { findFixedFunctions } from "@ungoto/flow/data/fixed-functions";
import { pairLoops } from "@ungoto/flow/loops/pair-loops";
import { analyseValues } from "@ungoto/flow/values/analyse-values";
import type { Program } from "@ungoto/lower/ir";
import { lowerListing } from "@ungoto/lower/lower-listing";
import type { Listing } from "@ungoto/syntax/listing";
import type { Spelling } from "../text/spelling.ts";
import { findBlocks } from "./blocks.ts";
import { inOrder, type Model } from "./model.ts";
import { findRegions } from "./regions.ts";
import { findRoutines } from "./routines.ts";

export function pairedProgram(listing: Listing): Program {
  const program = lowerListing(listing, "exact");
  pairLoops(program);
  findFixedFunctions(program);
  return program;
}

/** A block starts at each of `leaders`, so that an arrow can be drawn to that very line. */
export function buildModel(spelling: Spelling, leaders: number[] = []): Model {
  const program = pairedProgram(spelling.listing);
  const values = analyseValues(program, "reader");
  const blocks = findBlocks(program, values, new Set(leaders));
  const routineOf = findRoutines(blocks);
  const routines = [...new Set(routineOf.values())].sort((a, b) => inOrder(a.entry, b.entry));
  for (const routine of routines) routine.regions = findRegions(routine, blocks);
  return { program, values, spelling, blocks, routines, routineOf };
}
