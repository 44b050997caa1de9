import * as gw from "@ungoto/runtime/gwbasic";
import { expect, test } from "vitest";
import { runs } from "./support.ts";

async function withKeys(keys: string[], start: (seen: unknown[]) => Promise<void>) {
  const seen: unknown[] = [];
  await runs(() => start(seen), {}, { readKey: () => keys.shift() ?? "" });
  return seen;
}

test("a trapped key is not typed, and waits while its subroutine runs", async () => {
  const seen = await withKeys(["ArrowUp", "x", "ArrowUp"], async (seen) => {
    gw.onEvent("KEY", 11, 500);
    gw.trapEvent("KEY", "on", 11);
    seen.push(await gw.inkey(), await gw.takeEvent(), await gw.takeEvent(), await gw.takeEvent());
    gw.releaseEvent();
    seen.push(await gw.takeEvent(), await gw.inkey());
  });
  expect(seen).toEqual(["", 500, 0, 0, 500, "x"]);
});

test("STOP remembers an event, and OFF lets the key through", async () => {
  const seen = await withKeys(["\x1b", "", "\x1b"], async (seen) => {
    gw.defineKey(15, "\0\x01");
    gw.onEvent("KEY", 15, 700);
    gw.trapEvent("KEY", "stop", 15);
    seen.push(await gw.takeEvent());
    gw.trapEvent("KEY", "on", 15);
    seen.push(await gw.takeEvent());
    gw.trapEvent("KEY", "off", 15);
    seen.push(await gw.inkey());
  });
  expect(seen).toEqual([0, 700, "\x1b"]);
});

test("ON TIMER is due once in each interval", async () => {
  let now = 0;
  const lines: number[] = [];
  const start = async () => {
    gw.onEvent("TIMER", 2, 900);
    gw.trapEvent("TIMER", "on");
    for (now of [1999, 2500, 3999, 4000]) {
      lines.push(await gw.takeEvent());
      gw.releaseEvent();
    }
  };
  await runs(start, {}, { now: () => now });
  expect(lines).toEqual([0, 900, 0, 900]);
});
