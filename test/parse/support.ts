import { dialectOf } from "../../packages/syntax/src/dialects/registry.ts";
import type { DialectName } from "../../packages/syntax/src/listing.ts";
import { parseLine } from "../../packages/syntax/src/parse/parse-listing.ts";

export function parse(text: string, dialect: DialectName = "altair") {
  const locate = (start: number, end: number) => ({
    file: "test.bas",
    row: 1,
    column: start + 1,
    length: end - start,
    text,
  });
  return parseLine({ number: 10, text, locate }, dialectOf(dialect));
}
