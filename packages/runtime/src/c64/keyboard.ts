import { untilKey } from "../core/keyboard.ts";
import { perMachine } from "../core/machine.ts";
import { digitOf } from "../micro/digit.ts";
import { Keyboard } from "../micro/keyboard.ts";

export const BUFFER_SIZE = 10;

export const [DOWN, UP, RIGHT, LEFT] = ["\x11", "\x91", "\x1d", "\x9d"];

export const NAMED_KEYS = {
  ArrowDown: DOWN,
  ArrowUp: UP,
  ArrowRight: RIGHT,
  ArrowLeft: LEFT,
  Home: "\x13",
  Backspace: "\x14",
  Delete: "\x14",
  Insert: "\x94",
  F1: "\x85",
  F3: "\x86",
  F5: "\x87",
  F7: "\x88",
  F2: "\x89",
  F4: "\x8a",
  F6: "\x8b",
  F8: "\x8c",
};

export const keyboard = /* @__PURE__ */ perMachine(() => new Keyboard(BUFFER_SIZE));

/** GET: the next key, or "". */
export function getKey(): Promise<string> {
  return keyboard().poll();
}

export function waitKey(): Promise<string> {
  return untilKey(getKey);
}

export async function getDigit(): Promise<number> {
  return digitOf(await getKey());
}
