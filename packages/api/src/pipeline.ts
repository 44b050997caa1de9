import { gatherTraps } from "@ungoto/diagram/pseudocode/gather-traps";
import { inlinePassages } from "@ungoto/diagram/pseudocode/inline-passages";
import { Draft, EMIT_PASSES, type EmitOptions, type Emitted } from "@ungoto/emit/emit-program";
import { findFixedFunctions } from "@ungoto/flow/data/fixed-functions";
import { DATA_PASSES } from "@ungoto/flow/data/tidy-data";
import { trackExistence } from "@ungoto/flow/data/track-existence";
import type { Paired } from "@ungoto/flow/followed";
import { inlineLoopBounds } from "@ungoto/flow/loops/counted-loops";
import { PAIRING_PASSES, pairLoops, type Pairing } from "@ungoto/flow/loops/pair-loops";
import type { PairingState } from "@ungoto/flow/loops/pairing";
import { missingNexts } from "@ungoto/flow/loops/trace-loops";
import { PROOF_PASSES, Proving } from "@ungoto/flow/prove/passes";
import { analyseValues, type Values } from "@ungoto/flow/values/analyse-values";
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
import { applyRefusal, type Program } from "@ungoto/lower/ir";
import {
  BINDING_PASSES,
  BLOCK_PASSES,
  nestFunctions,
  TREE_PASSES,
} from "@ungoto/structure/structure-program";
import type { StructuredProgram } from "@ungoto/structure/tree";
import type { Listing, NumberMode } from "@ungoto/syntax/listing";
import type { ParsedLine } from "@ungoto/syntax/parse/tree";
import { runPasses, type Form, type Passes } from "./run-passes.ts";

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
  trackExistence: ({ program, asksExistence }) => asksExistence && trackExistence(program),
} satisfies Passes<LoweringState>;

/** Turns a listing into steps in which nothing depends on the dialect. */
export function lower(listing: Listing, lines: ParsedLine[], numbers: NumberMode): Program {
  const lowerWith = (sharedLetters: Set<string>): Program => {
    const state = beginLowering(listing, lines, numbers, sharedLetters);
    return runPasses(LOWERING, state, asUnpaired).program;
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
  const { pairing } = runPasses<PairingState>(
    PAIRING_PASSES,
    { program, stackUsers: [] },
    asUnpaired,
  );
  runPasses({ findFixedFunctions }, program, () => asPaired({ program }));
  return { program, pairing: pairing as Pairing };
}

/** Whether `pairToRun` would do no more than `pair`. */
export function runsAsRead(program: Program): boolean {
  return !program.refusal && !program.hasVarptr;
}

export function pairToRun(
  program: Program,
  instrument: (program: Program) => void = () => {},
): Program {
  runPasses({ applyRefusal, instrument, pinVariables }, program, () => asUnpaired({ program }));
  return pair(program).program;
}

/** `known` are the values of this very program, or of the one that it is a fresh copy of. */
export function prove(program: Program, known?: Values): Program {
  return runPasses(PROOF_PASSES, new Proving(program, "proofs", known), asPaired).program;
}

export function tidyData(program: Program): Program {
  return runPasses(DATA_PASSES, { program, webs: [] }, asPaired).program;
}

export function structure(program: Program): StructuredProgram {
  return runPasses(BINDING_PASSES, nest(program), asTree);
}

/** Throws an InputError if a chosen name clashes. */
export function emit(structured: StructuredProgram, options: EmitOptions): Emitted {
  return runPasses(EMIT_PASSES, new Draft(structured, options), asTree).emitted;
}

/** The emitter's tree, less the passes that split, retype and scope the listing's variables. */
export function structureForReading(program: Program, known: Values): StructuredProgram {
  const proofs = Object.entries(PROOF_PASSES).filter(
    ([name]) => name !== "testUnroundedSums" && name !== "exposeVariables",
  );
  runPasses(Object.fromEntries(proofs), new Proving(program, "reader", known), asPaired);
  runPasses({ inlineLoopBounds, gatherTraps }, program, () => asPaired({ program }));
  return runPasses({ inlinePassages }, nest(program, true), asTree);
}

function nest(program: Program, keepsWhole?: boolean): StructuredProgram {
  const structured = nestFunctions(
    program,
    (state) => runPasses(BLOCK_PASSES, state, ({ graph }) => ({ kind: "blocks", graph })),
    keepsWhole,
  );
  return runPasses(TREE_PASSES, structured, asTree);
}

function asUnpaired({ program }: { program: Program }): Form {
  return { kind: "steps", program, isPaired: false };
}

function asPaired({ program }: { program: Program }): Form {
  return { kind: "steps", program, isPaired: true };
}

function asTree(structured: StructuredProgram): Form {
  return { kind: "tree", structured };
}
