import { run } from "@ungoto/api";
import { analyseValues } from "../../packages/flow/src/values/analyse-values.ts";
import { highestScaledDraw } from "../../packages/flow/src/values/draws.ts";
import * as altair from "@ungoto/runtime/altair";
import { scriptedHost } from "../../packages/runtime/src/hosts/scripted-host.ts";
import type { DialectName } from "../../packages/syntax/src/listing.ts";
import { expect, test } from "vitest";
import { paired, stepsOfLine } from "./support.ts";

type Operator = (left: number, right: number) => number;

test.each<[DialectName, string, boolean]>([
  ["altair", "20 ON INT(RND(1)*2+1) GOTO 40,40", false],
  ["altair", "10 X=RND(-3) | 20 ON INT(RND(1)*2+1) GOTO 40,40", true],
  ["altair", "10 INPUT S:DEF FNR(X)=RND(X):X=FNR(S) | 20 ON RND(1)*2+1 GOTO 40,40", true],
  ["c64", "20 ON INT(RND(1)*3)+1 GOTO 40,40,40", true],
  ["gwbasic", "20 ON INT(RND*2+1) GOTO 40,40", true],
  ["gwbasic", "20 ON INT(RND*2)+1 GOTO 40,40", false],
  ["gwbasic", "20 ON INT(RND*3+1) GOTO 40,40,40", false],
  ["trs80", "20 ON RND(4) GOTO 40,40,40,40", true],
  ["trs80", "20 ON RND(3) GOTO 40,40,40", false],
  ["mc10", "20 ON RND(2) GOTO 40,40", true],
  ["mc10", "20 ON RND(3) GOTO 40,40,40", false],
  ["qbasic", "20 ON INT(RND*2+1) GOTO 40,40", false],
])("in %s, whether %s can fall through: %s", (dialect, source, falls) => {
  const program = paired(`${source} | 30 PRINT | 40 END`, { dialect });
  expect(analyseValues(program).isReachable(stepsOfLine(program, 30)[0])).toBe(falls);
});

test.each(["altair", "gwbasic", "trs80", "mc10", "c64", "ecma55"] as const)(
  "the largest draw of %s scales to no more than is claimed",
  async (dialect) => {
    const runtime = (await import(`../../packages/runtime/src/${dialect}.ts`)) as typeof altair;
    const { add, mul }: Record<"add" | "mul", Operator> = runtime;
    const { world: model } = analyseValues(paired("10 END", { dialect }));
    const draw = model.largestDraw;
    const beyond: number[][] = [];
    await runtime.program(() => {
      for (let count = 1; count < 70_000; count += Math.ceil(count / 50)) {
        for (const first of [-count, -300, -7, -1, 0, 0.5, 1, 2, 3, 10, 65, 1000]) {
          const highest = highestScaledDraw(count, first, true, model);
          if (Math.floor(add(mul(draw, count), first)) > highest) beyond.push([count, first]);
        }
      }
    })(scriptedHost());
    expect(beyond).toEqual([]);
  },
);

test("the Altair's draws from power-on repeat, and no seed of the host's gives a larger", async () => {
  const { largestUnseeded } = paired("10 END").machine.draws;
  const drawsOf = async (seed?: number): Promise<number[]> => {
    let draws: number[] = [];
    await altair.program(() => {
      draws = Array.from({ length: 172_368 }, () => altair.rnd(1));
    })({ ...scriptedHost(), seed });
    return draws;
  };
  const own = await drawsOf();
  // The generator's counters all come round after 1,368 draws, and these are 66 rounds apart.
  expect(own.at(-1)).toBe(own[82_079]);
  expect(own.reduce((most, draw) => Math.max(most, draw))).toBe(largestUnseeded);
  expect((await drawsOf(5)).some((draw) => draw > Number(largestUnseeded))).toBe(false);
});

test("the draw that rounds one over falls through its ON, as in GW-BASIC", async () => {
  const listing =
    '10 X=RND(-(13533000!+131)):X=RND:X=RND\n20 ON INT(RND*2+1) GOTO 40,40\n30 PRINT "OVER"\n40 END';
  expect((await run(listing, { dialect: "gwbasic" })).output).toBe("OVER\n");
});
