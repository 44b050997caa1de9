import { Spelling, type Model, type Suspicion } from "@ungoto/diagram";

import { tellOtherBasic } from "@ungoto/syntax/read";
import type { Analysis } from "./analysis.ts";
import { choiceOf, type Reading } from "./load-listing.ts";
import { namesFileOf } from "./names-option.ts";
import type { Options } from "./options.ts";

/** The first step of `graph` and `explain`: the listing, with the converted code's names put in. */
export function spellListing(
  analysis: Analysis,
  options: Options,
): { spelling: Spelling; reading: Reading } {
  const { listing, lines } = analysis;
  const named = analysis.converted(namesFileOf(options)).naming;
  const diagnostics = [...listing.diagnostics, ...named.diagnostics];
  return {
    spelling: new Spelling(listing, lines, named.entries),
    reading: { ...choiceOf(listing), diagnostics },
  };
}

export function suspicionsOf({ faults }: Analysis): Suspicion[] {
  return faults.flatMap(({ jump, message }) => (jump ? { ...jump, message } : []));
}

/** Adds the statements that cannot run, which a reader of the result should know of. */
export function withFaults(reading: Reading, { program }: Model): Reading {
  const faults = program.diagnostics.filter(({ severity }) => severity === "error");
  return {
    ...reading,
    diagnostics: tellOtherBasic(program.listing, [...reading.diagnostics, ...faults]).diagnostics,
  };
}
