import { emitProgram, type EmitOptions, type Emitted } from "@ungoto/emit/emit-program";
import { exposeVariables } from "@ungoto/flow/data/exposed-variables";
import { findFixedFunctions } from "@ungoto/flow/data/fixed-functions";
import { tidyData } from "@ungoto/flow/data/tidy-data";
import { pairLoops } from "@ungoto/flow/loops/pair-loops";
import { applyProofs } from "@ungoto/flow/prove/apply-proofs";
import { analyseValues } from "@ungoto/flow/values/analyse-values";
import { testUnroundedSums } from "@ungoto/flow/wide/loop-tests";
import { applyRefusal, type Program } from "@ungoto/lower/ir";
import { lowerListing } from "@ungoto/lower/lower-listing";
import { pinVariables } from "@ungoto/lower/memory/variable-pointers";
import { bindVariables } from "@ungoto/structure/bind/bind-variables";
import { countControlVariables } from "@ungoto/structure/control-variables";
import { restIdleLoops } from "@ungoto/structure/idle-loops";
import { structureProgram } from "@ungoto/structure/structure-program";
import type { StructuredProgram } from "@ungoto/structure/tree";
import type { DialectName, Listing, NumberMode } from "@ungoto/syntax/listing";
import type { Stats } from "./stats.ts";

export interface Compiled extends Emitted {
  dialect: DialectName;
  stats: Stats;
}

/** Every pass from a listing to nested functions, in order. */
export function structureListing(
  listing: Listing,
  numbers: NumberMode,
  instrument?: (program: Program) => void,
): StructuredProgram {
  const program = lowerListing(listing, numbers);
  applyRefusal(program);
  instrument?.(program);
  pinVariables(program);
  pairLoops(program);
  findFixedFunctions(program);
  let values = analyseValues(program);
  while (testUnroundedSums(program, values)) values = analyseValues(program);
  applyProofs(program, values);
  exposeVariables(program, values);
  tidyData(program);
  const structured = structureProgram(program);
  restIdleLoops(structured);
  bindVariables(structured);
  return structured;
}

export async function compile(
  listing: Listing,
  options: { numbers: NumberMode; instrument?: (program: Program) => void } & EmitOptions,
): Promise<Compiled> {
  const structured = structureListing(listing, options.numbers, options.instrument);
  const { program, copiedStatements } = structured;
  const emitted = await emitProgram(structured, options);
  return {
    ...emitted,
    dialect: listing.dialect,
    diagnostics: [...listing.diagnostics, ...program.diagnostics, ...emitted.diagnostics],
    stats: {
      statements: program.statements.length,
      flags: countControlVariables(structured),
      copiedStatements,
    },
  };
}
