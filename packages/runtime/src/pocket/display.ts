// The display is one line. Each thing that it shows becomes a line of the stream.
import { fail } from "../core/errors.ts";
import { perMachine } from "../core/machine.ts";
import { println as sendLine } from "../core/output.ts";
import { pause as wait, playTone } from "../core/time.ts";
import { BAD_FORMAT, FORMAT, formatNumber } from "./format.ts";

const WIDTH = 24;
const HALF = WIDTH / 2;
const PAUSE_MILLISECONDS = 850;
const BEEP = { hertz: 4000, milliseconds: 150 };

/** The comma that divides the display in two. */
export const zone = Symbol("zone");

type Item = string | number | typeof zone;

const display = /* @__PURE__ */ perMachine(() => ({
  format: "",
  /** What the statement has given so far. */
  parts: [] as { text: string; isNumber: boolean }[],
  isDivided: false,
  /** The value that AREAD would find. */
  shown: "",
}));

export function shownValue(): { shown: string } {
  return display();
}

/** Sets the format of numbers from now on; an empty one restores the usual. */
export function using(format: string): void {
  display().format = FORMAT.test(format) ? format : fail(BAD_FORMAT);
}

/** Nothing shows until `println` has the last item. */
export function print(...items: Item[]): void {
  const state = display();
  for (const item of items) {
    if (item === zone) {
      state.isDivided = true;
    } else {
      const isNumber = typeof item === "number";
      state.parts.push({ text: isNumber ? formatNumber(item, state.format) : item, isNumber });
      state.shown = String(item);
    }
  }
}

export function println(...items: Item[]): void {
  print(...items);
  const state = display();
  const parts = state.parts.splice(0);
  const width = state.isDivided ? HALF : parts.length === 1 ? WIDTH : 0;
  const fields = parts.map(({ text, isNumber }) => {
    if (width === 0) return text;
    if (!isNumber) return text.padEnd(width).slice(0, width);
    // A number that is too long loses digits, but never its exponent.
    const exponent = /E.*/.exec(text)?.[0] ?? "";
    const digits = text.slice(0, Math.min(text.length, width) - exponent.length);
    return (digits + exponent).padStart(width);
  });
  state.isDivided = false;
  sendLine(fields.join("").slice(0, WIDTH).trimEnd());
}

/** The time for which PAUSE leaves its line in view. */
export function pause(): Promise<void> {
  return wait(PAUSE_MILLISECONDS);
}

export async function beep(count: number): Promise<void> {
  for (let done = 1; done <= count; done++) {
    await playTone(BEEP.hertz, BEEP.milliseconds);
    await wait(BEEP.milliseconds);
  }
}
