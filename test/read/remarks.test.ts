import { convert } from "@ungoto/api/convert";
import { explain } from "@ungoto/api/explain";
import { graph } from "@ungoto/api/graph";
import { list } from "@ungoto/api/list";
import { formatLine } from "../../packages/syntax/src/read/format-listing.ts";
import { expect, test } from "vitest";
import { linesOf, notesOf, read } from "./support.ts";

const REMARKS = ["Αρχή «Привет» 始める", "שלום עולם", "Բարեւ", "ÉTÉ ¿Ø? — 🎲"];

test.each(["altair", "c64", "mc10", "trs80", "gwbasic", "qbasic", "pocket"] as const)(
  "a remark stays as written in %s",
  async (dialect) => {
    for (const remark of REMARKS) {
      const source = `10 REM ${remark}\n`;
      expect(await list(source, { dialect })).toMatchObject({ text: source, diagnostics: [] });
      const listing = read(source, dialect);
      expect(`${formatLine(listing, listing.lines[0])}\n`).toBe(source);
    }
  },
);

test("it reaches the comment, the explanation and the diagram", async () => {
  const source = `10 GOSUB 40:GOSUB 40:GOSUB 70:GOSUB 70\n20 END\n30 REM ${REMARKS[0]}\n40 PRINT 1:PRINT 2\n50 RETURN\n60 REM Menü größer\n70 PRINT 3:PRINT 4:RETURN`;
  const { code } = await convert(source);
  expect(code).toContain(REMARKS[0]);
  expect(code).toContain("function printMenuGrosser");
  expect(JSON.stringify(await explain(source))).toContain(REMARKS[0]);
  expect(JSON.stringify(await graph(source, { format: "dot" }))).toContain("Привет");
});

test("a remark that READ can run into holds only the machine's bytes", () => {
  expect(linesOf(read("10 DATA 1:REM Ω", "mc10"))).toEqual(["10 DATA 1:REM ?"]);
});

test.each(["\u2028", "\u2029", "\x85", "\v", "\f"])(
  "%j in a string or a remark is text",
  (separator) => {
    const listing = read(`10 PRINT "A${separator}20 END":REM B${separator}30 END\n40 END\n`);
    expect(linesOf(listing)).toEqual([
      expect.stringMatching(/^10 PRINT "A.20 END":REM B.30 END$/s),
      "40 END",
    ]);
    expect(notesOf(listing).join()).not.toMatch(/row|skipped/);
  },
);

test("Unicode's separator still ends the rows of a file that has no other", () => {
  expect(linesOf(read('10 REM A\u202820 PRINT "B"\u202930 END\n'))).toEqual([
    "10 REM A",
    '20 PRINT "B"',
    "30 END",
  ]);
});
