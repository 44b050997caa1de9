import { Analysis } from "../../packages/api/src/analysis.ts";
import { Draft } from "../../packages/emit/src/draft.ts";
import { writeString } from "../../packages/emit/src/write/literal.ts";
import { Writer } from "../../packages/emit/src/write/writer.ts";
import { readListing } from "../../packages/syntax/src/read/read-listing.ts";
import { expect, test } from "vitest";

const BYTES = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));

test.each(["altair", "c64", "applesoft", "mc10", "trs80", "gwbasic"] as const)(
  "a string literal gives the %s runtime every byte back",
  async (dialect) => {
    const { glyphs } = await import(`../../packages/runtime/src/${dialect}.ts`);
    const listing = readListing({ name: "game.bas", content: "10 PRINT" }, { dialect });
    const { structured, naming } = new Analysis(listing).converted(undefined);
    const writer = new Writer(new Draft(structured, naming));
    const drawn = BYTES.find((byte) => writeString(writer, byte).text.startsWith("glyphs")) ?? "";
    for (const text of BYTES.map((byte) => drawn + byte)) {
      expect(new Function("glyphs", `return ${writeString(writer, text).text}`)(glyphs)).toBe(text);
    }
  },
);
