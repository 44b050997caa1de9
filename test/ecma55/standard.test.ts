import { check } from "@ungoto/api";
import { findDepartures } from "../../packages/syntax/src/parse/ecma55/departures.ts";
import { readListing } from "../../packages/syntax/src/read/read-listing.ts";
import { expect, it } from "vitest";
import { listingOf } from "../pocket/support.ts";

function departuresIn(content: string) {
  const listing = readListing({ name: "test.bas", content }, { dialect: "ecma55" });
  return findDepartures(listing).map(({ line, message }) => `${line}: ${message}`);
}

it("accepts every kind of standard statement", () => {
  const lines = [
    'REM ANY TEXT, EVEN " | OPTION  BASE 1 | DIM A(5), B(2,3) | DEF FNA(A)=-A^2+RND | DEF FNB=FNA(1.E-3)',
    'RANDOMIZE | READ A$,A(1),C1 | DATA "A,B", X Y.-1 ,.5 | RESTORE | INPUT B(1,C1),B$',
    'FOR I=1 TO 2 STEP .5 | IF A$<>"X" THEN 130 | NEXT I | GO  SUB 170 | ON I GO TO 110,160',
    "PRINT ,TAB (3);A$;;FNB*(+2), | RETURN | STOP | END",
  ];
  expect(departuresIn(listingOf(lines.join(" | ")))).toEqual([]);
});

it.each<[string, RegExp]>([
  ["A=1", /^10: .*such as LET/],
  ["LET A=2*-3", /^10: .*not "-"/],
  ["LET A=1:LET B=2", /^10: .*end of the line/],
  ["LET A$=1", /^10: .*a string/],
  ['PRINT"A"', /^10: PRINT must have a blank/],
  ['PRINT "a"', /^10: The character "a"/],
  ['PRINT "A', /^10: /],
  [`REM ${"X".repeat(66)}`, /^10: .*72 characters/],
  ['IF A$<"B" THEN 10', /^10: .*between strings/],
  ["DATA 1,,2", /^10: .*a number or a string/],
  ["LET A1(1)=0", /^10: .*one letter/],
  ["LET A=1 | LET A(1)=1", /^20: A is a simple variable/],
  ["LET A(1)=1 | DIM A(5)", /^20: .*before this DIM/],
  ["DIM A(5) | OPTION BASE 1", /^20: OPTION must come before/],
  ["OPTION BASE 1 | DIM A(0)", /^20: .*at least 1/],
  ["DEF FNA(X)=FNA(X)", /^10: FNA must be defined in an earlier/],
  ["DEF FNA=1 | DEF FNA=2", /^20: .*twice/],
  ["DEF FNA=1 | PRINT FNA(1)", /^20: FNA takes no argument/],
  ["END", /^10: END can only be/],
  ["GOTO 5", /^10: .*no 5/],
  ["FOR I=1 TO 2", /^10: .*no NEXT/],
  ["FOR I=1 TO 2 | NEXT J", /^20: This must be NEXT I/],
  ["FOR I=1 TO 2 | FOR I=1 TO 2 | NEXT I | NEXT I", /^20: An outer FOR/],
  ["FOR I=1 TO 2 | NEXT I | GOTO 20", /^30: .*into the body/],
])("refuses %s", (lines, complaint) => {
  expect(departuresIn(listingOf(`${lines} | END`))).toEqual([expect.stringMatching(complaint)]);
});

it.each<[string, RegExp]>([
  ["10 STOP", /last line must be END/],
  [" 10 END", /start with a blank/],
  ["0 STOP\n10 END", /from 1 to 9999/],
  ["00010 END", /four digits/],
  ["20 STOP\n10 STOP\n30 END", /order/],
  ["10 STOP\n10 STOP\n30 END", /same number/],
  ["TITLE\n10 END", /line number/],
])("refuses the file %j, which the reader would take", (content, complaint) => {
  expect(departuresIn(content)).toEqual([expect.stringMatching(complaint)]);
});

it.each(["10 A=1\n20 END", 'PRINT "A"\nEND'])(
  "check reports %j as not standard",
  async (source) => {
    const findings = await check(source, { dialect: "ecma55" });
    expect(findings).toContainEqual(
      expect.objectContaining({ rule: "not-standard", severity: "error" }),
    );
  },
);
