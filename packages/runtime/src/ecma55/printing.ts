import { perMachine } from "../core/machine.ts";
import { flush, send } from "../core/output.ts";
import type { PrintControl } from "../core/dialect.ts";

const MARGIN = 80;
const ZONE_WIDTH = 16;

/** How many characters the line has so far. */
const line = /* @__PURE__ */ perMachine(() => ({ length: 0 }));

export function newLine(): void {
  send("\n");
  line().length = 0;
}

/** An item that does not fit starts a new line, and is broken only if it is longer than one. */
export function printText(text: string): void {
  const state = line();
  for (let done = 0; done < text.length; done += MARGIN) {
    const part = text.slice(done, done + MARGIN);
    if (state.length + part.length > MARGIN) newLine();
    send(part);
    state.length += part.length;
  }
}

/** Reports an exception that is not fatal, on a line of its own. */
export function warn(message: string): void {
  if (line().length > 0) newLine();
  printText(`Warning: ${message}`);
  newLine();
  flush();
}

/** A comma in PRINT. */
export const zone: PrintControl = () => {
  const { length } = line();
  if (length >= MARGIN - ZONE_WIDTH) newLine();
  else printText(" ".repeat(ZONE_WIDTH - (length % ZONE_WIDTH)));
};

/** Columns count from 1, and wrap round at the margin. One that is passed is on the next line. */
export function tab(column: number): PrintControl {
  const whole = Math.round(column);
  if (whole < 1) warn("TAB below 1");
  const wanted = (Math.max(whole, 1) - 1) % MARGIN;
  return () => {
    if (line().length > wanted) newLine();
    printText(" ".repeat(wanted - line().length));
  };
}
