import { inkey as pollKey } from "../core/keyboard.ts";
import { perMachine } from "../core/machine.ts";
import { wholeIn } from "../core/whole.ts";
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

/** What is left of a function key's text. */
const typing = /* @__PURE__ */ perMachine(() => ({ rest: "" }));

/** INKEY$. A function key types its text, if it has one. */
export async function inkey(): Promise<string> {
  const state = typing();
  if (state.rest === "") {
    const key = await pollKey();
    const text = key.length === 2 ? softKeys().texts[key.charCodeAt(1) - F1] : undefined;
    if (!text) return key;
    state.rest = text;
  }
  const key = state.rest[0];
  state.rest = state.rest.slice(1);
  return key;
}

/** INPUT$: waits for so many keys, and shows none. */
export async function inputKeys(count: number): Promise<string> {
  const length = wholeIn(count, 1, 255);
  let keys = "";
  while (keys.length < length) keys += (await inkey()).slice(0, 1);
  return keys;
}
