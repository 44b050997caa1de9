import * as gw from "@ungoto/runtime/gwbasic";
import { expect, test } from "vitest";
import { outputOf, runs } from "./support.ts";

/** The tones started, as rounded hertz and milliseconds, and the sleeps asked for. */
async function listenTo(start: () => Promise<void>) {
  const tones: number[][] = [];
  const sleeps: number[] = [];
  const sound = (...tone: number[]) => void tones.push(tone.map(Math.round));
  const sleep = async (milliseconds: number) => void sleeps.push(Math.round(milliseconds));
  const { error } = await runs(start, {}, { sound, sleep });
  return { tones, sleeps, error: error?.message };
}

test("PLAY follows octave, length, tempo, dots and articulation", async () => {
  const { tones, sleeps } = await listenTo(() => gw.play("o2 a t60 ml l8 >a. p2 ms n34 b-4"));
  expect(tones).toEqual([
    [440, 438],
    [880, 750],
    [440, 375],
    [932, 750],
  ]);
  expect(sleeps).toEqual([500, 750, 2000, 500, 1000]);
});

test("PLAY takes strings and numbers by name or by VARPTR$", async () => {
  const music = `ML XA$; L=N; A X${gw.macroReference("A1")}`;
  const { sleeps } = await listenTo(() => gw.play(music, "A$", "O2A", "N", 2));
  expect(sleeps).toEqual([500, 1000, 2000]);
});

test.each([
  ["H", "Illegal function call"],
  ["E#", "Illegal function call"],
  ["T20", "Illegal function call"],
  ["XA$;", "Out of memory"],
  ["XB$;", "Naming B$ in a computed PLAY string is not supported in a converted program"],
])("PLAY %j fails", async (music, error) => {
  expect(await listenTo(() => gw.play(music, "A$", "XA$;"))).toMatchObject({ error });
});

test("SOUND lasts for clock ticks, and the highest pitch is a rest", async () => {
  const heard = await listenTo(async () => {
    await gw.sound(32767, 1);
    await gw.sound(100, 18.2);
    await gw.sound(36, 1);
  });
  expect(heard).toEqual({
    tones: [[100, 1000]],
    sleeps: [55, 1000],
    error: "Illegal function call",
  });
});

test("music in the background does not hold the program up", async () => {
  const start = async () => {
    await gw.play("MB CDEF");
    gw.print(gw.notesWaiting());
  };
  const { output } = await runs(start, {}, { sleep: () => new Promise(() => {}) });
  expect(output).toBe(" 3 ");
});

test("the clock starts at midnight on DOS's first day, and can be set", async () => {
  const output = await outputOf(async () => {
    gw.println(gw.date(), " ", await gw.time(), await gw.timer());
    gw.setTime("1:02");
    gw.setDate("2/29/84");
    gw.println(gw.date(), " ", await gw.time(), await gw.timer());
    gw.setDate("2-30-84");
  });
  expect(output).toBe("01-01-1980 00:00:00 0 \n02-29-1984 01:02:00 3720 \n?Illegal function call");
});
