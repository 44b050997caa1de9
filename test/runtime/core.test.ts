import * as basic from "@ungoto/runtime/altair";
import { transferTo } from "../../packages/runtime/src/core/program.ts";
import { readClock } from "../../packages/runtime/src/core/time.ts";
import { describe, expect, test } from "vitest";
import { evaluate, play } from "./play.ts";

const { program, print, println, numberArray, stringArray } = basic;

describe("a run", () => {
  test("ends at END, and starts afresh each time", async () => {
    const main = program(
      () => {
        print(basic.rnd(1), basic.readNumber());
        basic.end();
      },
      { data: { 10: [7] } },
    );
    expect(await play(main)).toMatchObject({ end: "end", output: " .245121  7 " });
    expect((await play(main)).output).toBe(" .245121  7 ");
  });

  test("RUN rewinds DATA but not RND", async () => {
    let runs = 0;
    const main = program(
      () => {
        print(basic.rnd(1), basic.readNumber());
        if (++runs < 2) basic.restart();
      },
      { data: { 10: [7] } },
    );
    expect((await play(main)).output).toBe(" .245121  7  .305003  7 ");
  });

  test("runaway recursion is out of memory, with the recursion on its stack", async () => {
    const deeper = (): number => deeper() + 1;
    const { error } = await play(program(() => void deeper()));
    expect(error?.message).toBe("OM");
    expect(error?.stack).toContain("deeper");
  });

  test("an exception that is not BASIC's rejects, and the host is closed", async () => {
    let closed = false;
    const main = program(() => JSON.parse("{"));
    await expect(play(main, {}, { close: () => (closed = true) })).rejects.toThrow(SyntaxError);
    expect(closed).toBe(true);
  });

  test("what the host lacks is named", async () => {
    const { error } = await play(program(() => print(basic.peek(12))));
    expect(error).toMatchObject({
      message: "PEEK(12) needs a host with hardware.peek",
      unsupported: true,
    });
    const hardware = { peek: (address: number) => address >> 8 };
    expect(
      (
        await play(
          program(() => print(basic.peek(-1))),
          {},
          { hardware },
        )
      ).output,
    ).toBe(" 255 ");
  });

  test("a second run is refused, and the first goes on", async () => {
    let answer = (line: string): unknown => line;
    const readLine = () => new Promise<string>((resolve) => (answer = resolve));
    const main = program(async () => print(await basic.inputString("")));
    const older = play(main, {}, { readLine });
    await expect(play(main)).rejects.toThrow("Another program is running");
    answer("LATE");
    expect(await older).toMatchObject({ end: "end", output: "LATE\nLATE" });
  });

  test.each<[string, () => Promise<unknown>]>([
    ["waits for a line", () => basic.inputString("")],
    ["idles", () => basic.idleMoment()],
    ["never waits for long", () => basic.delay(1)],
    ["starts itself again", async () => basic.restart()],
  ])("a signal stops a program that %s, and another can start at once", async (_, wait) => {
    const controller = new AbortController();
    let closed = false;
    const readLine = () => new Promise<string>(() => {});
    const host = { write() {}, readLine, close: () => (closed = true) };
    const main = program(async () => {
      for (;;) await wait();
    });
    const older = main(host, controller);
    await new Promise((resolve) => setTimeout(resolve));
    controller.abort();
    expect((await play(program(() => print("NEW")))).output).toBe("NEW");
    expect([await older, closed]).toEqual([{ end: "stopped" }, true]);
  });

  test("a signal stops a program at what it prints, or before it starts", async () => {
    const controller = new AbortController();
    let writes = 0;
    const host = { write: () => ++writes === 3 && controller.abort() };
    const main = program(() => {
      for (;;) print("Y");
    });
    const outcomes = [await main(host, controller), await main(host, controller)];
    expect([outcomes, writes]).toEqual([[{ end: "stopped" }, { end: "stopped" }], 3]);
  });

  test("a loaded program takes over the machine, with its own DATA", async () => {
    const second = program(() => print(basic.pos(), basic.readString()), { data: { 5: ["B"] } });
    const first = program(
      async () => {
        await transferTo("MISSING");
        print(basic.readString());
        await transferTo("SECOND");
        print("NOT REACHED");
      },
      { data: { 5: ["A"] } },
    );
    const load = async (name: string) => (name === "SECOND" ? second : undefined);
    expect((await play(first, {}, { load })).output).toBe("A 1 B");
  });

  test("seeds give different, repeatable draws", async () => {
    const main = program(() => print(basic.rnd(1)));
    const outputs = [];
    for (const seed of [0, 1, 2, 1]) outputs.push((await play(main, { seed })).output);
    expect(new Set(outputs).size).toBe(3);
    expect(outputs[3]).toBe(outputs[1]);
  });
});

describe("time", () => {
  test("short delays are added up before the host sleeps", async () => {
    const sleeps: number[] = [];
    const main = program(async () => {
      for (let pass = 0; pass < 5; pass++) await basic.delay(1);
    });
    await play(main, {}, { sleep: async (milliseconds) => void sleeps.push(milliseconds) });
    expect(sleeps).toEqual([8.5]);
  });

  test("a scripted clock moves only for a program that waits on it", async () => {
    const main = program(() => {
      for (let pass = 0; pass < 2000; pass++) print(readClock("TIMER") > 0 ? "MOVED" : "\n");
      while (readClock("TIMER") < 5000);
    });
    expect(await play(main)).toMatchObject({ end: "end", output: "\n".repeat(2000) });
  });
});

describe("arrays", () => {
  test.each([[[3]], [[3, 2]], [[3, 2, 4]], [[1, 2, 1, 2]]])(
    "%j keeps its elements apart",
    async (bounds) => {
      const places = bounds.reduce<number[][]>(
        (all, bound) =>
          all.flatMap((place) => [...Array(bound + 1).keys()].map((index) => [...place, index])),
        [[]],
      ) as [number, ...number[]][];
      const read = await evaluate(program, () => {
        const array = numberArray(...bounds);
        places.forEach((place, index) => array.set(...place, index));
        return places.map((place) => array.get(...(place.map((index) => index + 0.5) as [number])));
      });
      expect(read).toEqual([...places.keys()]);
    },
  );

  test.each<[string, () => unknown, unknown]>([
    ["first use gives 0 to 10", () => stringArray().get(10, 10), ""],
    ["past the default bound", () => numberArray().get(11), "?BS"],
    ["past a row's end", () => numberArray(2, 2).get(0, 3), "?BS"],
    ["too few subscripts", () => numberArray(2, 2).get(1), "?BS"],
    ["too many subscripts", () => numberArray(2, 2).set(1, 1, 1, 5), "?BS"],
    ["a negative fraction", () => numberArray(2).get(-0.5), "?FC"],
    ["negative zero", () => numberArray(2).filled([4]).get(-0), 4],
    ["row order", () => numberArray(1, 2).filled([1, 2, 3, 4]).get(1, 0), 4],
    ["a second DIM", () => numberArray(2).dim(2), "?DD"],
    ["a huge DIM", () => numberArray(30000, 30000), "?OM"],
  ])("%s", async (_, expression, expected) => {
    expect(await evaluate(program, expression)).toBe(expected);
  });

  test("the first use may be a store", async () => {
    const stored = await evaluate(program, () => {
      const [list, table, cube] = [numberArray(), numberArray(), numberArray()];
      list.set(1, 5);
      table.set(1, 2, 6);
      cube.at(1, 2, 3).value += 7;
      return [list.get(1), table.get(1, 2), cube.get(1, 2, 3)];
    });
    expect(stored).toEqual([5, 6, 7]);
  });
});

describe("DATA", () => {
  const data = { 20: [0.5, "TWO "], 100: [{ quoted: "3" }], 9: [""] };

  test("is read in line order, and RESTORE finds the next line that has some", async () => {
    const main = program(
      () => {
        print(basic.readNumber(), basic.readString(), basic.readString());
        basic.restore(21);
        print(basic.readString());
        basic.readString();
      },
      { data },
    );
    expect(await play(main)).toMatchObject({ output: " 0 .5TWO 3", error: { message: "OD" } });
  });

  test("a bad item is an error in its own line", async () => {
    const main = program(
      () => {
        basic.restore(100);
        basic.readNumber();
      },
      { data },
    );
    expect((await play(main)).error).toMatchObject({ message: "SN", line: 100 });
  });
});

test("the loop stack drops inner loops and stops at a GOSUB", async () => {
  const found = await evaluate(program, () => {
    basic.openLoop("I", 1);
    basic.openLoop("J", 2);
    basic.enterSubroutine();
    const hidden = [basic.findLoop("I"), basic.findLoop()];
    basic.openLoop("I", 3);
    basic.leaveSubroutine();
    const innermost = basic.findLoop();
    basic.openLoop("I", 4);
    const after = [basic.findLoop("J"), basic.innermostLoop()];
    basic.closeLoop();
    return [...hidden, innermost, ...after, basic.findLoop()];
  });
  expect(found).toEqual([0, 0, 2, 0, 4, 0]);
});

test("a host that echoes is not sent the typed line again", async () => {
  const main = program(async () => println(await basic.inputNumber("N? ")));
  expect((await play(main, { input: ["4"] }, { echoes: true })).output).toBe("N?  4 \n");
});
