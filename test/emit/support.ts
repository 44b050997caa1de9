import { Analysis } from "../../packages/api/src/analysis.ts";
import * as pipeline from "../../packages/api/src/pipeline.ts";
import type { EmitOptions } from "../../packages/emit/src/draft.ts";
import { accountForNames, type NamesFile } from "../../packages/names/src/index.ts";
import type { DialectName, NumberMode } from "../../packages/syntax/src/listing.ts";
import { readListing } from "../../packages/syntax/src/read/read-listing.ts";

type Options = EmitOptions & {
  names?: NamesFile;
  dialect?: DialectName;
  numbers?: NumberMode;
  patch?: string;
  columns?: number;
};

export function convert(source: string | Uint8Array, options: Options = {}) {
  const { dialect = "altair", numbers = "exact", patch, columns, names, ...rest } = options;
  const patches = patch === undefined ? [] : [{ name: "fix.bas", content: patch }];
  const listing = readListing({ name: "game.bas", content: source }, { dialect, patches });
  const analysis = new Analysis({ ...listing, columns }, { numbers });
  const { structured, naming } = analysis.converted(names);
  const emitted = pipeline.emit(structured, naming, rest);
  const { starter, diagnostics } = accountForNames(naming.entries, emitted.code, names);
  return {
    ...emitted,
    diagnostics: [...naming.diagnostics, ...diagnostics],
    starterNames: starter,
  };
}

/** The emitted code with no indentation, so that a test can quote several rows of it. */
export function emit(source: string | Uint8Array, options?: Options) {
  return convert(source, options).code.replace(/^ +/gm, "");
}
