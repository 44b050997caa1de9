import type { DialectName, Listing, SourceFile } from "../../packages/syntax/src/listing.ts";
import { readListing } from "../../packages/syntax/src/read/read-listing.ts";

export type Content = SourceFile["content"];

export function read(content: Content, dialect?: DialectName, ...patches: Content[]) {
  return readListing(
    { name: "game.bas", content },
    {
      dialect,
      patches: patches.map((patch, index) => ({ name: `fix${index + 1}.bas`, content: patch })),
    },
  );
}

/** One byte for each character. */
export function bytes(text: string) {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function linesOf(listing: Listing) {
  return listing.lines.map(({ number, text }) => `${number} ${text}`);
}

/** Each as "severity rule row:column". */
export function notesOf(listing: Listing) {
  return listing.diagnostics.map(
    ({ severity, rule, place }) => `${severity} ${rule} ${place?.row}:${place?.column}`,
  );
}
