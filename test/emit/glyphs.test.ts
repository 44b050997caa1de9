import { run } from "@ungoto/api";
import { Analysis } from "../../packages/api/src/analysis.ts";
import { Draft } from "../../packages/emit/src/draft.ts";
import { writeString } from "../../packages/emit/src/write/text.ts";
import { Writer } from "../../packages/emit/src/write/writer.ts";
import { readListing } from "../../packages/syntax/src/read/read-listing.ts";
import { expect, test } from "vitest";

const BYTES = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));

test.each(["altair", "c64", "applesoft", "mc10", "trs80", "gwbasic", "qbasic"] as const)(
  "a string literal gives the %s runtime every byte back, printed or not",
  async (dialect) => {
    const runtime = await import(`../../packages/runtime/src/${dialect}.ts`);
    const listing = readListing({ name: "game.bas", content: "10 PRINT" }, { dialect });
    const { structured, naming } = new Analysis(listing).converted(undefined);
    const writer = new Writer(new Draft(structured, naming));
    const valueOf = (text: string, isPrinted: boolean): string =>
      new Function("runtime", `with (runtime) return ${writeString(writer, text, isPrinted).text}`)(
        runtime,
      );
    const drawn = BYTES.find((byte) => writeString(writer, byte).text.startsWith("glyphs")) ?? "";
    for (const text of BYTES.flatMap((byte) => [byte, drawn + byte + byte])) {
      expect(valueOf(text, false)).toBe(text);
      expect(valueOf(text, true).replace(/[\u0100-\u{10ffff}]/gu, runtime.glyphs)).toBe(text);
    }
  },
);

test.each(["gwbasic", "qbasic"] as const)(
  "%s moves an item that does not fit to the next line, also in a question",
  async (dialect) => {
    const listing = '10 PRINT TAB(76);"AB";"CDEFG"\n20 PRINT TAB(76);"HOW MANY";:INPUT A';
    const { output } = await run(listing, { dialect, input: ["1"] });
    expect(output.split("\n").map((row) => row.trim())).toEqual([
      "AB",
      "CDEFG",
      "",
      "HOW MANY? 1",
      "",
    ]);
  },
);
