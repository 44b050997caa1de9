import { run } from "@ungoto/api";
import { expect, test } from "vitest";
import { signatures } from "./support.ts";

const draw = (at: number, name: string) =>
  `${at} ${name}=INT(14*RND(1))+2:IF ${name}<3 OR ${name}>12 THEN ${at}`;

test("like code is one function, whatever its variables", () => {
  const listing = `${draw(10, "A")} | ${draw(20, "B")} | ${draw(30, "C")} | 40 PRINT A;B;C`;
  expect(signatures(listing)).toEqual(["repeat 10(): number"]);
});

test("twice is no repeat", () => {
  expect(signatures(`${draw(10, "A")} | ${draw(20, "B")} | 40 PRINT A;B`)).toEqual([]);
});

const TESTS = ["X", "Y", "Z"].map(
  (name, at) =>
    `${20 + 10 * at} IF ${name}>0 THEN IF T(${name})=0 THEN IF ${name}<>W THEN PRINT ${at}`,
);

test("a repeated condition is one function", () => {
  expect(signatures(`10 INPUT X,Y,Z,W:T(W)=1 | ${TESTS.join(" | ")}`)).toEqual([
    expect.stringMatching(/^repeat 20\(X.*\): boolean/),
  ]);
});

test.each([
  ["99,1,1,2", 20],
  ["1,99,1,2", 30],
  ["1,1,99,2", 40],
])("an error in a repeat names the line that it stands for: %s", async (answer, line) => {
  const listing = `10 INPUT X,Y,Z,W:T(W)=1\n${TESTS.join("\n")}`;
  const { error } = await run(listing, { dialect: "altair", input: [answer] });
  expect(error).toEqual({ message: "BS", line });
});

test("code that can fail on two of its lines is left as it is", () => {
  const passage = (at: number, name: string) =>
    `${at} PRINT "A";T(${name}) | ${at + 1} PRINT "B";T(${name}+1) | ${at + 2} PRINT "C";${name};${name};${name} | ${at + 3} PRINT "D";${name}`;
  expect(
    signatures(`10 INPUT X,Y,Z | ${passage(20, "X")} | ${passage(30, "Y")} | ${passage(40, "Z")}`),
  ).toEqual([]);
});

test("an empty answer in a repeat keeps what the copy before it was given", async () => {
  const ask = (at: number) =>
    `${at} PRINT "A";RND(0)>2:PRINT "B";RND(0)>2:PRINT "C";RND(0)>2:PRINT "D":INPUT B:PRINT "E":PRINT "F";RND(0)>2`;
  const lines = ["5 FOR I=1 TO 2:PRINT B", ask(10), ask(20), ask(30), '40 NEXT:PRINT "LAST";B'];
  expect(signatures(lines.join("\n"), "trs80").join()).toContain("repeat");
  const input = ["1", "2", "", "3", "4", ""];
  const { output } = await run(lines.join("\n"), { dialect: "trs80", input });
  expect(output).toContain("LAST 4");
});
