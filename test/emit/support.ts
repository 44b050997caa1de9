import { Analysis } from "@ungoto/api/analysis";
import * as pipeline from "@ungoto/api/pipeline";
import type { EmitOptions } from "@ungoto/emit/emit-program";
import type { DialectName, NumberMode } from "@ungoto/syntax/listing";
import { readListing } from "@ungoto/syntax/read/read-listing";

type Options = EmitOptions & {
  dialect?: DialectName;
  numbers?: NumberMode;
  patch?: string;
  columns?: number;
};

export function convert(source: string | Uint8Array, options: Options = {}) {
  const { dialect = "altair", numbers = "exact", patch, columns, ...rest } = options;
  const patches = patch === undefined ? [] : [{ name: "fix.bas", content: patch }];
  const listing = readListing({ name: "game.bas", content: source }, { dialect, patches });
  return pipeline.emit(new Analysis({ ...listing, columns }, { numbers }).structured, rest);
}

/** The emitted code with no indentation, so that a test can quote several rows of it. */
export function emit(source: string | Uint8Array, options?: Options) {
  return convert(source, options).code.replace(/^ +/gm, "");
}
