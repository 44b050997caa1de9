import { InputError } from "../diagnostic.ts";
import type { DialectName, Listing, ListingLine, SourceFile } from "../listing.ts";

export interface ReadOptions {
  dialect?: DialectName;
  patches?: SourceFile[];
}

/** Reads a listing and types its patches over it. */
export function readListing(file: SourceFile, options: ReadOptions = {}): Listing {
  const dialect = options.dialect ?? "altair";
  const lines = new Map<number, ListingLine>();
  for (const { name, content } of [file, ...(options.patches ?? [])]) {
    const rows = decode(content).split(/\r\n|\r|\n/);
    for (const [index, row] of rows.entries()) {
      const match = /^\s*(\d+) */.exec(row);
      if (!match) continue;
      const number = Number(match[1]);
      const offset = match[0].length;
      const text = row.slice(offset);
      if (text === "") lines.delete(number);
      else
        lines.set(number, {
          number,
          text,
          locate: (start, end) => ({
            file: name,
            row: index + 1,
            column: offset + start + 1,
            length: end - start,
            text: row,
          }),
        });
    }
  }
  if (lines.size === 0) throw new InputError(`${file.name} holds no numbered BASIC lines.`);
  return {
    name: file.name,
    dialect,
    lines: [...lines.values()].sort((first, second) => first.number - second.number),
    diagnostics: [],
    display: (text) => text.replace(/[^ -~]/g, "\ufffd"),
  };
}

function decode(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}
