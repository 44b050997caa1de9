import { dialectOf } from "@ungoto/syntax/dialects/registry";
import type { DialectName } from "@ungoto/syntax/listing";
import { parseLine } from "@ungoto/syntax/parse/parse-listing";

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
