import { gatherTraps } from "@ungoto/diagram/pseudocode/gather-traps";
import { inlinePassages } from "@ungoto/diagram/pseudocode/inline-passages";
import { findFixedFunctions } from "@ungoto/flow/data/fixed-functions";
import { tidyData } from "@ungoto/flow/data/tidy-data";
import { trackExistence } from "@ungoto/flow/data/track-existence";
import type { Paired } from "@ungoto/flow/followed";
import { inlineLoopBounds } from "@ungoto/flow/loops/counted-loops";
import { pairLoops } from "@ungoto/flow/loops/pair-loops";
import { missingNexts } from "@ungoto/flow/loops/trace-loops";
import { analyseValues } from "@ungoto/flow/values/analyse-values";
import { possibleSubscripts } from "@ungoto/flow/values/subscripts";
import {
  awaitKeyboardFiles,
  beginLowering,
  dimensionCells,
  enterScopes,
  expandCalls,
  expandChains,
  expandEvents,
  expandKeys,
  expandTrappedReads,
  expandTraps,
  findSharedLetters,
  followMemory,
  hoistDeclarations,
  lowerStatements,
  passMacroVariables,
  pinVariables,
  shareStorage,
  type LoweringState,
} from "@ungoto/lower";
import { PROOF_PASSES, Proving } from "@ungoto/flow/prove/passes";
import { applyRefusal, type Program } from "@ungoto/lower/ir";
import { bindVariables } from "@ungoto/structure/bind/bind-variables";
import { restIdleLoops } from "@ungoto/structure/idle-loops";
import { structureProgram } from "@ungoto/structure/structure-program";
import type { StructuredProgram } from "@ungoto/structure/tree";
import type { Listing, NumberMode } from "@ungoto/syntax/listing";
import type { ParsedLine } from "@ungoto/syntax/parse/tree";

const LOWERING = {
  lowerStatements,
  passMacroVariables,
  hoistDeclarations,
  enterScopes,
  shareStorage,
  expandCalls,
  dimensionCells,
  followMemory,
  expandKeys,
  awaitKeyboardFiles,
  expandEvents,
  expandChains,
  expandTraps: (state) => expandTraps(state, missingNexts),
  expandTrappedReads,
  trackExistence: ({ program }) => trackExistence(program),
} satisfies Record<string, (state: LoweringState) => void>;

/** Turns a listing into steps in which nothing depends on the dialect. */
export function lower(listing: Listing, lines: ParsedLine[], numbers: NumberMode): Program {
  const lowerWith = (sharedLetters: Set<string>): Program => {
    const state = beginLowering(listing, lines, numbers, sharedLetters);
    for (const pass of Object.values(LOWERING)) pass(state);
    return state.program;
  };
  return lowerWith(
    findSharedLetters(listing, lines, (sharedLetters) => {
      const trial = lowerWith(sharedLetters);
      pairLoops(trial);
      return possibleSubscripts(trial, analyseValues(trial));
    }),
  );
}

export function pair(program: Program): Paired {
  const pairing = pairLoops(program);
  findFixedFunctions(program);
  return { program, pairing };
}

/** Whether `pairToRun` would do no more than `pair`. */
export function runsAsRead(program: Program): boolean {
  return !program.refusal && !program.hasVarptr;
}

export function pairToRun(program: Program, instrument?: (program: Program) => void): Program {
  applyRefusal(program);
  instrument?.(program);
  pinVariables(program);
  return pair(program).program;
}

export function structure(program: Program): StructuredProgram {
  const proving = new Proving(program);
  for (const pass of Object.values(PROOF_PASSES)) pass(proving);
  tidyData(program);
  const structured = structureProgram(program);
  restIdleLoops(structured);
  bindVariables(structured);
  return structured;
}

/** The emitter's tree, less the passes that split, retype and scope the listing's variables. */
export function structureForReading(program: Program): StructuredProgram {
  const proving = new Proving(program, "reader");
  for (const [name, pass] of Object.entries(PROOF_PASSES))
    if (name !== "testUnroundedSums" && name !== "exposeVariables") pass(proving);
  inlineLoopBounds(program);
  gatherTraps(program);
  const structured = structureProgram(program, { keepsWhole: true });
  inlinePassages(structured);
  return structured;
}
