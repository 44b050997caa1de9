import { inkey as pollKey, untilKey } from "../core/keyboard.ts";
import { perMachine } from "../core/machine.ts";
import { wholeIn } from "../core/whole.ts";
import { offerKey } from "./events.ts";
import { softKeys } from "./screen/key-line.ts";

const F1 = 59;

function extended(scanCode: number): string {
  return String.fromCharCode(0, scanCode);
}

/** A key with no character gives a zero and its scan code. */
export const NAMED_KEYS: Record<string, string> = {
  Home: extended(71),
  ArrowUp: extended(72),
  PageUp: extended(73),
  ArrowLeft: extended(75),
  ArrowRight: extended(77),
  End: extended(79),
  ArrowDown: extended(80),
  PageDown: extended(81),
  Insert: extended(82),
  Delete: extended(83),
  ...Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`F${n + 1}`, extended(F1 + n)])),
};

/** The keys that KEY(1) to KEY(14) stand for. */
const NUMBERED_KEYS = [
  ...Array.from({ length: 10 }, (_, n) => extended(F1 + n)),
  ...["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown"].map((name) => NAMED_KEYS[name]),
];
/** What each key types unshifted, by scan code. */
const TYPED = "\0\x1b1234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0*\0 ";
const CONTROL_HELD = 4;
const BUFFER_SIZE = 15;

const keyboard = /* @__PURE__ */ perMachine(() => ({
  /** Keys that were seen while looking for events, and what a function key has yet to type. */
  waiting: [] as string[],
  lookedSinceEvent: false,
}));

/** Whether a key is the one that KEY has named by its shift state and scan code. */
function isKey(key: string, definition: string): boolean {
  const scanCode = definition.charCodeAt(1);
  if (key.length === 2) return key.charCodeAt(1) === scanCode;
  const typed = TYPED[scanCode] ?? "";
  const hasControl = (definition.charCodeAt(0) & CONTROL_HELD) !== 0;
  return key.toLowerCase() === (hasControl ? String.fromCharCode(typed.charCodeAt(0) & 31) : typed);
}

function isTrapped(key: string): boolean {
  return (
    offerKey(NUMBERED_KEYS.indexOf(key) + 1) ||
    [...softKeys().named].some(([number, definition]) => isKey(key, definition) && offerKey(number))
  );
}

/** Takes a key from the host, and says if there was one. A function key types its text, if it has one. */
export async function look(): Promise<boolean> {
  return accept(await pollKey());
}

/** The same for a key that has been read already. */
export function accept(key: string): boolean {
  const { waiting } = keyboard();
  if (key === "" || isTrapped(key) || waiting.length >= BUFFER_SIZE) return key !== "";
  const text = key.length === 2 ? softKeys().texts[key.charCodeAt(1) - F1] : undefined;
  waiting.push(...(text || [key]));
  return true;
}

/** The keys that the machine holds for the program. */
export function waitingKeys(): string[] {
  return keyboard().waiting;
}

/** INKEY$. */
export async function inkey(): Promise<string> {
  const state = keyboard();
  state.lookedSinceEvent = true;
  if (state.waiting.length === 0) await look();
  return state.waiting.shift() ?? "";
}

export function waitKey(): Promise<string> {
  return untilKey(inkey);
}

/** Says whether INKEY$ has looked at the keyboard since this was last asked. */
export function hasLooked(): boolean {
  const state = keyboard();
  const { lookedSinceEvent } = state;
  state.lookedSinceEvent = false;
  return lookedSinceEvent;
}

/** INPUT$: waits for so many keys, and shows none. */
export async function inputKeys(count: number): Promise<string> {
  const length = wholeIn(count, 1, 255);
  let keys = "";
  while (keys.length < length) keys += (await inkey()).slice(0, 1);
  return keys;
}
