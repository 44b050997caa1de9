import { playRecorded } from "../../packages/api/src/node/play-recorded.ts";
import { parseRecording } from "../../packages/api/src/recording/events.ts";
import { firstDifference } from "../../packages/api/src/recording/first-difference.ts";
import { recordAgain } from "../../packages/api/src/recording/record-again.ts";
import { replay } from "../../packages/api/src/recording/replay.ts";
import type { Host, Main } from "../../packages/runtime/src/core/host.ts";
import {
  cls,
  color,
  inputString,
  play,
  pollNotes,
  print,
  println,
  program,
} from "@ungoto/runtime/gwbasic";
import { waitKey } from "../../packages/runtime/src/core/keyboard.ts";
import { scriptedHost } from "../../packages/runtime/src/hosts/scripted-host.ts";
import * as qbasic from "../../packages/runtime/src/qbasic.ts";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.ts";

const VERSION_1 = `{"format":"ungoto-recording","version":1,"seed":5,"live":false}
{"did":"print","text":"NAME? "}
{"ask":"line","answer":"ADA"}
{"did":"print","text":"ADA\\n"}
{"ask":"key","answer":"","times":2}
{"ask":"key","answer":"Y","times":1}
{"did":"print","text":"ADA PRESSED Y\\n"}
{"did":"end","text":"end"}
`;

function game(show: (name: string, key: string) => unknown): Main {
  return program(async () => {
    await show(await inputString("NAME? "), await waitKey());
  });
}

const original = game((name, key) => println(name, " PRESSED ", key));
const replayed = (main: Main, text = VERSION_1) => replay(main, parseRecording("game", text));
const script = () => scriptedHost({ input: ["ADA"], keys: "\0\0Y", seed: 5 });

async function record(main: Main, host: Host = script()) {
  const box = sandbox();
  await playRecorded(join(box.folder, "game"), host, async (watched) => {
    await main(watched);
    return { end: "end" };
  });
  return box.read("game");
}

test("a loop that watches PLAY(n) ends, and replays as many turns", async () => {
  const main = program(async () => {
    await play("MB T255 L32 CDEF");
    while ((await pollNotes()) > 0) print(".");
  });
  const sleep = (milliseconds: number) =>
    new Promise<void>((wake) => setTimeout(wake, milliseconds));
  const recording = await record(main, { ...script(), sleep, heldKey: () => "" });
  expect(recording).toContain('{"ask":"notes","answer":0');
  expect(await replayed(main, recording)).toBeUndefined();
});

test("version 1 is what is written, and it replays", async () => {
  expect(await record(original)).toBe(VERSION_1);
  expect(await replayed(original)).toBeUndefined();
});

test("a line that the terminal has echoed is recorded, but not shown twice", async () => {
  const host = { ...script(), echoes: true };
  expect(await record(original, host)).toBe(VERSION_1);
  expect(host.output()).toBe("NAME? ADA PRESSED Y\n");
});

test("the same output in other pieces is no difference", async () => {
  const split = game((name, key) => [print(name), print(" PRESSED "), println(key)]);
  expect(await replayed(split)).toBeUndefined();
});

test.each([
  ["other words", game((name) => println(name, " LEFT")), "- ADA PRESSED Y\n+ ADA LEFT"],
  ["less output", game(() => {}), "  NAME? ADA\n- ADA PRESSED Y"],
  ["more output", game((name) => [println(name, " PRESSED Y"), println("BYE")]), "+ BYE"],
  ["a further question", game(() => waitKey()), "input that the recording does not hold"],
  ["an error", game((name) => [println(name, " PRESSED Y"), color(99)]), "Illegal function call"],
])("%s is found", async (_, main, complaint) => {
  expect(await replayed(main)).toContain(complaint);
});

test("a change of colour alone is found", async () => {
  const inColour = (ink: number) => game((name) => [cls(), color(ink), print(name)]);
  const recording = await record(inColour(2));
  expect(await replayed(inColour(2), recording)).toBeUndefined();
  expect(await replayed(inColour(3), recording)).toContain("The screen differs");
});

test("music in the background may outlast a recording, but may not change", async () => {
  const withTune = (notes: string) =>
    program(async () => {
      await play(`MB${notes}`);
      for (let count = 0; count < 50; count++) print(await inputString(""));
    });
  const host = { ...scriptedHost({ input: Array(50).fill("A") }), sleep: async () => {} };
  const cutInTheTune = (await record(withTune("C"), host)).replace(/.*"end".*\n/, "");
  expect(await replayed(withTune("CDE"), cutInTheTune)).toBeUndefined();
  expect(await replayed(withTune("DDE"), cutInTheTune)).toContain("The sound differs");
  expect(await replayed(withTune(""), cutInTheTune)).toContain("The sound differs");
});

test("a game that was cut short is compared as far as it went, even if it never ends", async () => {
  const cutShort = VERSION_1.replace(/.*"end".*\n/, "");
  const endless = (word: string) =>
    game((name) => {
      for (;;) println(name, word);
    });
  expect(await replayed(endless(" PRESSED Y"), cutShort)).toBeUndefined();
  expect(await replayed(endless(" LEFT"), cutShort)).toContain("The output differs at row 2");
});

test.each([
  ["10 PRINT", "game is not a recording"],
  [VERSION_1.replace('"version":1', '"version":2'), "of version 2"],
  [VERSION_1.replace('"times":2', '"times":-2'), "game:5: this row"],
])("a faulty recording is refused (%#)", (text, complaint) => {
  expect(() => parseRecording("game", text)).toThrow(complaint);
});

test("a recording need not know a file's drive, nor the Ctrl-Z at its end", async () => {
  const recording = `{"format":"ungoto-recording","version":1,"live":false}
{"did":"write","text":"A\\n"}
{"did":"write","text":"A\\n${btoa("HI\x1a")}"}
{"did":"end","text":"end"}
`;
  const saving = (text: string) =>
    qbasic.program(() => (qbasic.open("B:A", "output", 1), qbasic.file(1).print(text)));
  expect(await replayed(saving("HI"), recording)).toBeUndefined();
  expect(await replayed(saving("HO"), recording)).toContain("A file that was written differs");
});

test.each([
  ["a changed row", "A|B|C|D|E", "A|X|C|D|E", "  A|- B|+ X|  C|  D"],
  ["an added row", "A|B|C|D", "A|X|B|C|D", "  A|+ X|  B|  C"],
  ["a dropped row", "A|B|C|D", "A|C|D", "  A|- B|  C|  D"],
  ["games that part", "1|2|3|4|5|6|7|8|9", "A|B|C|D|E|F|G|H|I", "- 1|- 2|- 3|- 4|+ A|+ B|+ C|+ D"],
  ["a blank at the end", "A |B", "A|B", '- "A \\n"|+ "A\\n"|  B'],
  [
    "a long row",
    `${"A".repeat(200)}B`,
    `${"A".repeat(200)}C`,
    `- …${"A".repeat(60)}B|+ …${"A".repeat(60)}C`,
  ],
])("the difference shows %s", (_, recorded, actual, shown) => {
  const [before, now] = [recorded, actual].map((text) => text.replaceAll("|", "\n"));
  expect(firstDifference(before, now).rows.join("|")).toBe(shown);
});

describe("recording a game again", () => {
  const again = (main: Main, text = VERSION_1) => recordAgain(main, parseRecording("game", text));
  const endless = (word: string) =>
    game((name) => {
      for (;;) println(name, word);
    });

  test("changes only what the program does", async () => {
    const changed = game((name) => println(name, " LEFT"));
    expect(await again(changed)).toEqual({
      text: VERSION_1.replace("PRESSED Y", "LEFT"),
      ranOut: false,
    });
  });

  test("keeps the answers that are no longer asked for", async () => {
    const shorter = program(() => println("BYE"));
    const { text } = await again(shorter);
    expect(await replayed(shorter, text)).toBeUndefined();
    expect((await again(original, text)).text).toBe(VERSION_1);
  });

  test("ends where the answers do", async () => {
    const longer = game(() => inputString("AGE? "));
    const { text, ranOut } = await again(longer);
    expect([ranOut, await replayed(longer, text)]).toEqual([true, undefined]);
    expect(
      await replayed(
        game(() => inputString("SEX? ")),
        text,
      ),
    ).toContain("- AGE?");
  });

  test("cuts short a game that was cut short, and no other", async () => {
    const { text } = await again(endless(" LEFT"), VERSION_1.replace(/.*"end".*\n/, ""));
    expect(await replayed(endless(" LEFT"), text)).toBeUndefined();
    expect(await replayed(endless(" CAME"), text)).toContain("- ADA LEFT");
    await expect(again(endless("X".repeat(70)))).rejects.toThrow("without end");
  });
});
