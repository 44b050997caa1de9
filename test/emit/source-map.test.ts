import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { convert as convertListing } from "@ungoto/api/convert";
import { ListingMap } from "../../packages/api/src/run/listing-map.ts";
import { expect, test } from "vitest";
import { convert } from "./support.ts";

function mapOf(listing: string, patch?: string) {
  const { code, sourceMap } = convert(listing, { patch });
  const map = new TraceMap(sourceMap);
  const rows = code.split("\n");
  return (text: string) => {
    const row = rows.findIndex((one) => one.includes(text) && !one.includes("//"));
    const position = { line: row + 1, column: rows[row].indexOf(text) };
    const { source, line, column } = originalPositionFor(map, position);
    return { source, line, column, basic: new ListingMap(sourceMap).originOf(position)?.line };
  };
}

test("one row can hold several BASIC lines", () => {
  const at = mapOf(
    "10 INPUT A,B\n20 IF SQR(A)>2 THEN 50\n30 IF LOG(B)>2 THEN 50\n40 PRINT\n50 END",
  );
  expect(at("sqr(")).toEqual({ source: "game.bas", line: 2, column: 6, basic: 20 });
  expect(at("log(")).toEqual({ source: "game.bas", line: 3, column: 6, basic: 30 });
});

test("a statement that is broken over rows is mapped on each", () => {
  const sum = Array.from({ length: 12 }, (_, index) => `A*${index + 2}.5E1`).join("+");
  const at = mapOf(`10 INPUT A:REM "IT'S\n20 PRINT ${sum}+LOG(A)\n30 PRINT "'";EXP(A)`);
  expect(at("log(").basic).toBe(20);
  expect(at("exp(")).toMatchObject({ line: 3, column: 13, basic: 30 });
});

test("the body of a DEF FN has a place but names no line", () => {
  const at = mapOf("10 DEF FNA(X)=LOG(X)\n20 INPUT B:PRINT FNA(B)");
  expect(at("log(")).toMatchObject({ line: 1, basic: undefined });
  expect(at("fnA(b").basic).toBe(20);
});

test("a patched line points into the patch", () => {
  const at = mapOf("10 INPUT A\n20 PRINT A", "20 PRINT LOG(A)");
  expect(at("log(")).toEqual({ source: "fix.bas", line: 1, column: 9, basic: 20 });
});

test("a map has no names, which stack traces would take for functions, and holds its sources", async () => {
  const listing = 'My game\r\n\r\n10 INPUT A\r\n20 PRINT "X";A\r\n';
  const patches = [{ name: "c:fix 100%.bas", content: "15 PRINT LOG(A)" }];
  const options = { dialect: "altair", fileName: "old games/#1?.bas", patches } as const;
  expect(JSON.parse((await convertListing(listing, options)).sourceMap)).toMatchObject({
    names: [],
    sources: ["old%20games/%231%3F.bas", "c%3Afix%20100%25.bas"],
    sourcesContent: ['My game\n\n10 INPUT A\n20 PRINT "X";A\n', "15 PRINT LOG(A)"],
    x_ungoto_lines: [[null, null, 10, 20], [15]],
  });
});
