import { convert, run } from "@ungoto/api";
import type { DialectName } from "../../packages/syntax/src/listing.ts";

/** Lines are parted by "|", and numbered in tens. */
export function listing(text: string): string {
  return text
    .split("|")
    .map((line, index) => `${10 * index + 10} ${line}\n`)
    .join("");
}

/** What a listing prints, and then "?" and its error, if any. */
export async function printedBy(
  dialect: DialectName,
  text: string,
  options: Parameters<typeof run>[1] = {},
): Promise<string> {
  const { output, error } = await run(listing(text), { dialect, ...options });
  return output + (error ? `?${error.message} ${error.line}` : "");
}

/** The lines that get a diagnostic of one rule. */
export async function linesWith(
  rule: string,
  dialect: DialectName,
  text: string,
  columns?: number,
): Promise<unknown[]> {
  const { diagnostics } = await convert(listing(text), { dialect, columns, check: false });
  return diagnostics.flatMap((found) => (found.rule === rule ? [found.line] : []));
}
