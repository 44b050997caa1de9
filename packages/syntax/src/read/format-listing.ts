import type { Listing, ListingLine } from "../listing.ts";

/** The whole program, a row for each line, safe to print on a terminal. */
export function formatListing(listing: Listing): string {
  return listing.lines.map((line) => `${formatLine(listing, line)}\n`).join("");
}

/** One line in the form that a patch file takes. */
export function formatLine(listing: Listing, line: Pick<ListingLine, "number" | "text">): string {
  return `${line.number} ${listing.display(line.text)}`;
}
