import { trackExistence } from "@ungoto/flow/data/track-existence";
import { pairLoops } from "@ungoto/flow/loops/pair-loops";
import { missingNexts } from "@ungoto/flow/loops/trace-loops";
import { analyseValues } from "@ungoto/flow/values/analyse-values";
import { possibleSubscripts } from "@ungoto/flow/values/subscripts";
import type { Listing, NumberMode } from "@ungoto/syntax/listing";
import { parseListing } from "@ungoto/syntax/parse/parse-listing";
import * as lower from "./index.ts";
import type { Program } from "./ir/program.ts";

const LOWERING = {
  lowerStatements: lower.lowerStatements,
  passMacroVariables: lower.passMacroVariables,
  hoistDeclarations: lower.hoistDeclarations,
  enterScopes: lower.enterScopes,
  shareStorage: lower.shareStorage,
  expandCalls: lower.expandCalls,
  dimensionCells: lower.dimensionCells,
  followMemory: lower.followMemory,
  expandKeys: lower.expandKeys,
  awaitKeyboardFiles: lower.awaitKeyboardFiles,
  expandEvents: lower.expandEvents,
  expandChains: lower.expandChains,
  expandTraps: (state) => lower.expandTraps(state, missingNexts),
  expandTrappedReads: lower.expandTrappedReads,
  trackExistence: ({ program }) => trackExistence(program),
} satisfies Record<string, (state: lower.LoweringState) => void>;

/** Parses a listing, and turns it into steps in which nothing depends on the dialect. */
export function lowerListing(listing: Listing, numbers: NumberMode): Program {
  const lines = parseListing(listing);
  const lowerWith = (sharedLetters: Set<string>): Program => {
    const state = lower.beginLowering(listing, lines, numbers, sharedLetters);
    for (const pass of Object.values(LOWERING)) pass(state);
    return state.program;
  };
  return lowerWith(
    lower.findSharedLetters(listing, lines, (sharedLetters) => {
      const trial = lowerWith(sharedLetters);
      pairLoops(trial);
      return possibleSubscripts(trial, analyseValues(trial));
    }),
  );
}
