import { compare } from "../../packages/api/src/compare.ts";
import { explore, recordPlays, type ExploreOptions } from "../../packages/api/src/explore.ts";
import { parseRecording } from "../../packages/api/src/recording/events.ts";
import { run } from "../../packages/api/src/run.ts";
import { describe, expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.ts";

const SMALL = { dialect: "altair", steps: 300_000 } as const;

/** All that the plays print when `run` is given them. */
async function outputOf(listing: string, options: ExploreOptions = {}): Promise<string> {
  const settings = { ...SMALL, ...options };
  const { plays } = await explore(listing, settings);
  const results = await Promise.all(plays.map((play) => run(listing, { ...settings, ...play })));
  return results.map(({ output }) => output).join("");
}

const SHARE = `10 INPUT "PLAYERS (1-4)";N
20 PRINT 12/(N-3)
30 INPUT "SCORE";S
40 PRINT SQR(S)`;

describe("the plays", () => {
  test("find a password in DATA, a drawn number and the root of a formula", async () => {
    const output = await outputOf(`10 INPUT A$:RESTORE:FOR I=1 TO 2:READ W$
20 IF LEFT$(A$,5)=W$ AND I=2 THEN 40
30 NEXT:GOTO 10
40 INPUT G:IF G<>INT(RND(1)*90000) THEN END
50 INPUT X:IF 7*X+5<>86420 THEN END
60 PRINT "OPENED"
70 DATA PLUGH,XYZZY`);
    expect(output).toContain("OPENED");
  });

  test("vary the seed, unless one is given", async () => {
    const listing = '10 IF RND(1)>.9 THEN PRINT "RARE"';
    expect(await outputOf(listing)).toContain("RARE");
    const { plays } = await explore(listing, { ...SMALL, seed: 7 });
    expect(plays).toEqual([{ input: [], seed: 7 }]);
  });

  test("press keys, arrows among them, in a loop that never ends", async () => {
    const listing = `DO
  k$ = INKEY$
  IF k$ = CHR$(0) + "H" THEN y = y + 1
  IF k$ = "f" AND y = 2 THEN LOCATE 5, 5: PRINT "HIT"
LOOP`;
    expect(await outputOf(listing, { dialect: "qbasic" })).toContain("HIT");
  });

  test("press a Pocket Computer's shifted keys", async () => {
    const listing = '10 INPUT N:END\n20 "S" PRINT "SUM":END';
    expect(await outputOf(listing, { dialect: "pocket" })).toContain("SUM");
  });

  test("are short, and the same every time", async () => {
    const listing = '10 INPUT A$:IF A$<>"GO" THEN 10\n20 INPUT N:IF N<>77 THEN 20\n30 PRINT RND(1)';
    const result = await explore(listing, SMALL);
    expect(result.plays.at(-1)?.input?.slice(-1)).toEqual(["77"]);
    expect(result.plays.flatMap(({ input }) => input).length).toBeLessThanOrEqual(6);
    expect(await explore(listing, SMALL)).toEqual(result);
  });
});

test("lines are sorted by whether they ran, and could", async () => {
  const listing = `10 REM START
20 INPUT N:IF N>5 AND N*N=4 THEN GOSUB 50
30 END
40 PRINT "NEVER"
50 RETURN`;
  const { lines } = await explore(listing, { ...SMALL, steps: 50_000 });
  expect(lines).toEqual({ reached: [20, 30], partly: [20], notReached: [50], unreachable: [40] });
});

test("a crash has its shortest input, and is sensible only if the answers are", async () => {
  const { crashes } = await explore(SHARE, SMALL);
  expect(crashes).toMatchObject([
    { line: 20, message: "/0", sensible: true, play: { input: ["3"] } },
    {
      line: 40,
      message: "FC",
      sensible: false,
      play: { input: ["1", expect.stringMatching(/^-/)] },
    },
  ]);
});

test("a play that never ends is kept apart, and its recording is cut short", async () => {
  const listing = '10 INPUT A$:IF A$="NO" THEN END\n20 PRINT "ON"\n30 GOTO 30';
  const { plays, endless, lines } = await explore(listing, SMALL);
  expect(plays).toEqual([{ input: ["NO"] }]);
  expect(endless).toMatchObject([{ line: 30 }]);
  expect(lines.notReached).toEqual([]);
  const [whole, cut] = await recordPlays(listing, [...plays, ...endless], SMALL);
  const lastOf = (text: string) => parseRecording("game", text).events.at(-1);
  expect(lastOf(whole)).toEqual({ did: "end", text: "end" });
  expect(lastOf(cut)).toEqual({ did: "print", text: "ON\n" });
});

test("a program that traps keys is stopped, though it goes on when they run out", async () => {
  const listing = "10 ON KEY(1) GOSUB 30:KEY(1) ON\n20 GOSUB 30:IF N<2 THEN 20\n30 RETURN";
  const { endless } = await explore(listing, { dialect: "gwbasic", steps: 1000 });
  expect(endless).toMatchObject([{ line: 20 }]);
});

test("a long think is not taken for an endless loop", async () => {
  const listing = '10 FOR I=1 TO 90000:S=S+1:NEXT\n20 INPUT A:IF A=5 THEN PRINT "FIVE"';
  expect(await outputOf(listing, { steps: 2_000_000 })).toContain("FIVE");
});

test("it reports progress, can be stopped, and refuses a bad budget", async () => {
  const stopper = new AbortController();
  const options = { ...SMALL, steps: 1e12, signal: stopper.signal };
  const stopped = explore(SHARE, { ...options, onProgress: (now) => stopper.abort(now) });
  await expect(stopped).rejects.toMatchObject({ budget: 1e12, reachable: 4 });
  await expect(explore(SHARE, { steps: 0.5 })).rejects.toThrow("steps must be a whole number");
});

test("compare explores when it is given no input, with the draws that both sides share", async () => {
  const listing = "10 INPUT G:IF G<>INT(RND(1)*200)+20 THEN END\n20 FOR I=1 TO 0:PRINT I:NEXT";
  const options = { dialect: "c64", with: "gwbasic" } as const;
  const { same, explored } = await compare(listing, options);
  expect(same).toBe(false);
  expect((await compare(listing, { ...options, ...explored?.play })).same).toBe(false);
  expect(await compare(listing, { ...options, input: [] })).not.toHaveProperty("explored");
});

test("the command reports crashes, and records plays without losing an edited one", () => {
  const { ungoto, files, write, read } = sandbox({ "a.bas": SHARE });
  const command = "explore a.bas --dialect altair --steps 1e5 --record games";
  const { status, stdout } = ungoto(command);
  expect(stdout).toMatch(/sensible answers:\n {4}Line 20: \/0\n.*\n {8}input 3\n/);
  expect(status).toBe(1);
  expect(files("games")).toEqual(["explored-01.jsonl"]);
  write("games/explored-01.jsonl", "mine");
  expect(ungoto(command).status).toBe(2);
  expect(read("games/explored-01.jsonl")).toBe("mine");
});
