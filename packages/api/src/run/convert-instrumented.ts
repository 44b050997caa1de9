import { Instruments, type Plan, type Request } from "@ungoto/flow";
import type { Listing } from "@ungoto/syntax";
import { convertListing, type ConvertOptions, type ConvertResult } from "../convert.ts";

export interface Instrumented {
  program: ConvertResult;
  plan: Plan;
  /** For a line that is not the listing's own, what it was added to do. */
  topicOf(line: number | undefined): string | undefined;
}

/** Converts a listing to code that reports on itself. */
export function convertInstrumented(
  listing: Listing,
  options: ConvertOptions,
  request: Request,
): Instrumented {
  const instruments = new Instruments(listing, request);
  let plan: Plan | undefined;
  const program = convertListing(instruments.listing, { ...options, check: false }, (lowered) => {
    plan = instruments.insert(lowered);
  });
  return { program, plan: plan as Plan, topicOf: (line) => instruments.extra.topicOf(line) };
}
