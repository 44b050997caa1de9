import { convert, replayModern, run, type Dialect } from "@ungoto/api";
import { expect, test } from "vitest";
import { complaintsAbout } from "../emit/checkers.ts";
import { sandbox } from "../cli/sandbox.ts";

const play = (listing: string, input: string[] = [], dialect: Dialect = "altair") =>
  run(listing, { dialect, modern: true, input });

test.each<[string, string, string, Dialect?]>([
  ["a long string", '10 A$=A$+"X":IF LEN(A$)<300 THEN 10\n20 PRINT LEN(A$)', " 300 \n"],
  ["a large integer", "10 A%=A%+9000:IF A%<40000 THEN 10\n20 PRINT A%", " 45000 \n", "c64"],
  ["a list that grows", "10 I=I+1:A(I)=I:IF I<20 THEN 10\n20 PRINT A(20)", " 20 \n"],
  ["a second DIM", "10 DIM A(2):A(1)=A(1)+1:N=N+1:IF N<2 THEN 10\n20 PRINT A(1)", " 1 \n"],
])("no proof counts on the machine's refusal of %s", async (_, listing, output, dialect) => {
  expect(await play(listing, [], dialect)).toMatchObject({ output, end: "end" });
});

test("an answer keeps its fraction wherever that would show", async () => {
  const { output } = await play("10 INPUT X:A(X)=7:PRINT A(X);A(2);X", ["2.5"]);
  expect(output).toBe("? 2.5\n 7  7  2.5 \n");
});

test("a subscript out of range that stops a run is the listing's fault, at its line", async () => {
  const { end, error } = await play("10 INPUT I\n20 PRINT A(I,1)", ["11"]);
  expect({ end, error }).toEqual({ end: "error", error: { message: "TypeError", line: 20 } });
});

test("a size that is typed cannot take all memory", async () => {
  const { error } = await play("10 INPUT N\n20 DIM A(N,N):PRINT A(1,N)", ["1E6"]);
  expect(error).toEqual({ message: "OM", line: 20 });
});

test("tsc accepts tests of a template literal, and of a length, that it can work out", async () => {
  const listings = [
    '10 A$="X":PRINT A$\n20 B$=A$+"Y":INPUT C$:IF B$="Z" OR C$="" THEN PRINT B$',
    '10 INPUT A$:IF LEN(A$)<>1 THEN END\n20 PRINT "A":IF LEN(A$)=2 OR RND(1)<.5 THEN PRINT A$',
  ];
  const results = listings.map((text) => convert(text, { dialect: "altair", modern: true }));
  const modules = (await Promise.all(results)).map(({ code }) => code);
  expect(complaintsAbout(modules)).toEqual([[], []]);
});

test("modern code cannot be exact", async () => {
  await expect(convert("10 END", { modern: true, numbers: "exact" })).rejects.toThrow(TypeError);
});

test.each<[string, string, string[], number, Dialect?]>([
  ["rounding", "10 PRINT 1\n20 A=16777216+1\n30 PRINT A-16777216", [], 20],
  ["error", "10 INPUT I\n20 A(I)=1\n30 PRINT A(1)", ["11"], 20],
  ["answer", "10 A=5\n20 INPUT A\n30 PRINT A", [""], 20],
  ["other", "10 INPUT A\n20 B=1/A\n30 PRINT B>0", ["0"], 20, "gwbasic"],
])("the replay finds a parting by %s", async (cause, listing, input, line, dialect = "altair") => {
  const result = await replayModern(listing, { dialect, plays: [{ input }] });
  expect(result).toMatchObject({ plays: 1, agreed: 0, partings: [{ cause, line }] });
});

test("convert --modern says that the explored plays agree", () => {
  const box = sandbox({ "a.bas": '10 INPUT A$:IF A$="Y" THEN PRINT "OK"\n' });
  const { status, stdout, stderr } = box.ungoto("convert a.bas --modern --dialect altair");
  expect([status, stdout]).toEqual([0, expect.stringContaining("inputString")]);
  expect(stderr).toMatch(
    /^a\.bas: the modern code and the original agree on \d+ explored plays?\./,
  );
});
