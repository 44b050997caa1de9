import { Analysis } from "../../packages/api/src/analysis.ts";
import { checkAnalysed } from "@ungoto/api/check";
import { convertAnalysed } from "@ungoto/api/convert";
import { explainAnalysed } from "@ungoto/api/explain";
import { graphAnalysed } from "@ungoto/api/graph";
import { check, convert, explain, graph } from "@ungoto/api";
import { loadListing } from "../../packages/api/src/load-listing.ts";
import { watchers } from "../../packages/api/src/run-passes.ts";
import { addStep, copyProgram, numberLiteral, printSteps, verifySteps } from "@ungoto/lower/ir";
import { describe, expect, onTestFinished, test } from "vitest";

const GAME = `10 DEF FNR(N)=INT(RND(1)*N)+1
20 INPUT "ROUNDS";R: W=0
30 FOR I=1 TO R
40 IF FNR(6)=6 THEN W=1
50 R=R+0: GOSUB 90
60 NEXT I
70 IF W=1 THEN PRINT "WON"
80 END
90 PRINT I;FNR(2): RETURN`;

const options = { dialect: "gwbasic" } as const;
const analyse = (text: string) => new Analysis(loadListing(text, options));

test.each([
  ["a sound listing", GAME],
  ["one with faults", `${GAME}\n75 GOTO 85\n76 PRNT W`],
  ["one with VARPTR", `${GAME}\n65 POKE VARPTR(W),0`],
])("%s gets the same answers from one analysis, in any order", async (_, text) => {
  const analysis = analyse(text);
  const shared = [
    () => convertAnalysed(analysis, {}),
    () => explainAnalysed(analysis, {}),
    () => graphAnalysed(analysis, { format: "json" }),
    () => checkAnalysed(() => analysis, {}).diagnostics,
  ];
  const alone = await Promise.all([
    convert(text, options),
    explain(text, options),
    graph(text, { ...options, format: "json" }),
    check(text, options),
  ]);
  for (const at of [0, 1, 2, 3, 2, 1, 0]) expect(await shared[at]()).toEqual(alone[at]);
});

test("all four commands lower and pair a listing once between them", async () => {
  const passes: string[] = [];
  const count = (pass: string) => passes.push(pass);
  watchers.add(count);
  onTestFinished(() => void watchers.delete(count));
  const analysis = analyse(GAME);
  checkAnalysed(() => analysis, {});
  convertAnalysed(analysis, {});
  explainAnalysed(analysis, {});
  await graphAnalysed(analysis, { format: "json" });
  const once = ["lowerStatements", "expandLoops", "findWebs"];
  expect(passes.filter((pass) => once.includes(pass))).toEqual(once);
});

describe("the graph of steps", () => {
  const { lowered } = analyse("10 FOR I=1 TO 2: IF I=2 THEN GOSUB 30\n20 NEXT: END\n30 RETURN");

  test("prints each step under its statement", () => {
    const text = printSteps(lowered).replace(/#\d+/g, "#");
    expect(text).toContain(
      "10 IF I=2 THEN\n  # branch (I = 2) -> # #\n10 GOSUB 30\n  # call # -> #",
    );
  });

  test.each<[string, (program: typeof lowered, branch: typeof lowered.entry) => unknown]>([
    ["has 1 successors", (_, branch) => branch.next.pop()],
    ["leads out of the program", (_, branch) => (branch.next[0] = lowered.entry)],
    ["is not where its id says", ({ steps }) => steps.push({ ...steps[0] })],
    ["is of no statement", (_, branch) => (branch.origin = { ...branch.origin })],
    [
      "is not a boolean",
      (_, branch) => (branch.operation = { kind: "branch", condition: numberLiteral(1) }),
    ],
    [
      "calls a stranger",
      (program, { next, origin }) =>
        addStep(program, { kind: "call", callee: lowered.entry }, [next[0]], origin),
    ],
  ])("is refused if a step %s", (fault, damage) => {
    const copy = copyProgram(lowered);
    expect(verifySteps(copy, false)).toEqual([]);
    damage(
      copy,
      copy.steps.find(({ operation }) => operation.kind === "branch")!,
    );
    expect(verifySteps(copy, false)).toEqual([expect.stringContaining(fault)]);
  });

  test("is refused if a NEXT outlives pairing", () => {
    expect(verifySteps(lowered, true)).toEqual(["Line 20: a step (next) was not paired."]);
  });
});
