import { buildModel } from "@ungoto/diagram/model/build-model";
import type { Model } from "@ungoto/diagram/model/model";
import { chooseNames } from "@ungoto/diagram/text/choose-names";
import { Spelling } from "@ungoto/diagram/text/spelling";
import { parseNames } from "@ungoto/emit/names/names-file";
import { loadListing, type Reading } from "./load-listing.ts";
import { asFile, type Options, type Source } from "./options.ts";
import { structureListing } from "./pipeline.ts";

/** The first step of `graph` and `explain`. */
export function studyListing(source: Source, options: Options): { model: Model; reading: Reading } {
  const file = options.names === undefined ? undefined : parseNames(asFile(options.names, "names"));
  const listing = loadListing(source, options);
  const named = file && chooseNames(structureListing(listing, "exact"), file);
  const model = buildModel(named?.spelling ?? new Spelling(listing));
  const faults = model.program.diagnostics.filter(({ severity }) => severity === "error");
  const diagnostics = [...listing.diagnostics, ...faults, ...(named?.diagnostics ?? [])];
  return {
    model,
    reading: { dialect: listing.dialect, detection: listing.detection, diagnostics },
  };
}
