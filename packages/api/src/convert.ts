import type { Diagnostic } from "@ungoto/base";

import type { Program } from "@ungoto/lower/ir";
import { accountForNames } from "@ungoto/names";
import { countControlVariables } from "@ungoto/structure/passes";
import type { Listing } from "@ungoto/syntax";
import { tellOtherBasic } from "@ungoto/syntax/read";
import { Analysis } from "./analysis.ts";
import { findingsFor, keyOf } from "./convert-findings.ts";
import { choiceOf, loadListing, type Reading } from "./load-listing.ts";
import { namesFileOf } from "./names-option.ts";
import { checkStyle, isWidth, WIDTHS, type Options, type Source } from "./options.ts";
import { emit } from "./pipeline.ts";
import type { Stats } from "./stats.ts";

export interface ConvertOptions extends Options {
  /** Shows each BASIC line above its code. */
  lineComments?: boolean;
  /** @internal For a project's module: exports the functions that work on their arguments alone. */
  exportPure?: boolean;
  /** False leaves out the work of `check`: its errors, and the comments at suspect jumps. */
  check?: boolean;
  /** The screen's width, where a dialect serves several machines: 22 for a VIC-20, 80 for some PETs. */
  columns?: number;
  /** For a program that CHAIN loads: it inherits its caller's variables, and may start at a line. */
  chained?: { line?: number };
}

export interface ConvertResult extends Reading {
  code: string;
  /** As JSON. Each mapping's name is its BASIC line. */
  sourceMap: string;
  stats: Stats;
  /** The text of a names file that holds every name in the code. */
  starterNames: string;
  /** How many warnings `check` has, if it was run. */
  checkWarnings?: number;
  /** Those of them that are not among `diagnostics`. */
  warnings?: Diagnostic[];
}

/** Turns a listing into a TypeScript module. */
export async function convert(
  source: Source,
  options: ConvertOptions = {},
): Promise<ConvertResult> {
  return convertListing(loadListing(source, options), options);
}

/** @internal `instrument` may change the program as soon as it is lowered. */
export function convertListing(
  listing: Listing,
  options: ConvertOptions,
  instrument?: (program: Program) => void,
): ConvertResult {
  const { numbers, modern, columns, chained } = options;
  checkStyle(options);
  if (columns !== undefined && !isWidth(columns)) throw new TypeError(`columns must be ${WIDTHS}`);
  const setting = { numbers, modern, instrument, endsWithStructure: true };
  return convertAnalysed(new Analysis({ ...listing, chained, columns }, setting), options);
}

/** @internal The analysis has settled the listing's numbers and its screen. */
export function convertAnalysed(
  analysis: Analysis,
  options: Pick<ConvertOptions, "names" | "check" | "lineComments" | "exportPure">,
): ConvertResult {
  const { lineComments, exportPure } = options;
  const names = namesFileOf(options);
  const findings = options.check === false ? undefined : findingsFor(analysis);
  const { listing } = analysis;
  const { structured, naming } = analysis.converted(names);
  const { program, copiedStatements } = structured;

  const emitted = emit(structured, naming, { notes: findings?.notes, lineComments, exportPure });
  const account = accountForNames(naming.entries, emitted.code, names);
  const own = [
    ...listing.diagnostics,
    ...program.diagnostics,
    ...naming.diagnostics,
    ...account.diagnostics,
  ];
  const found = findings?.addedTo(own) ?? own;
  const { diagnostics, isReplaced } = tellOtherBasic(listing, found);
  const warnings = isReplaced ? [] : findings?.warnings;
  const known = new Set(diagnostics.map(keyOf));
  return {
    ...emitted,
    starterNames: account.starter,
    diagnostics,
    ...choiceOf(listing),
    stats: {
      statements: program.statements.length,
      flags: countControlVariables(structured),
      copiedStatements,
    },
    checkWarnings: warnings?.length,
    warnings: warnings?.filter((warning) => !known.has(keyOf(warning))),
  };
}
