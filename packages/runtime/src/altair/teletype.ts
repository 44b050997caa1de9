import { perMachine } from "../core/machine.ts";
import { send } from "../core/output.ts";
import type { PrintControl } from "../core/dialect.ts";
import { toByte } from "../core/whole.ts";

/** The widest terminal that the interpreter accepts. */
const WIDTH = 255;
const ZONE_WIDTH = 14;
const LAST_ZONE = 238;

/** A carriage return is held back, since with a line feed after it the two are one new line. */
const carriage = /* @__PURE__ */ perMachine(() => ({ column: 0, returning: false }));

export function releaseReturn(): void {
  if (carriage().returning) send("\r");
  carriage().returning = false;
}

export function newLine(): void {
  releaseReturn();
  send("\n");
  carriage().column = 0;
}

export function printText(text: string): void {
  const state = carriage();
  for (const character of text) {
    if (character === "\n") state.returning = false;
    releaseReturn();
    if (character === "\r") {
      state.column = 0;
      state.returning = true;
      continue;
    }
    if (character >= " ") {
      if (state.column === WIDTH) newLine();
      state.column++;
    }
    send(character);
  }
}

/** The column, from 0. */
export function pos(...ignored: unknown[]): number;
export function pos(): number {
  return carriage().column;
}

function pad(count: number): void {
  printText(" ".repeat(Math.max(count, 0)));
}

/** A comma in PRINT. */
export const zone: PrintControl = () => {
  if (pos() >= LAST_ZONE) newLine();
  else pad(ZONE_WIDTH - (pos() % ZONE_WIDTH));
};

export function tab(column: number): PrintControl {
  const wanted = toByte(column);
  return () => pad(wanted - pos());
}

export function spc(count: number): PrintControl {
  const blanks = toByte(count);
  return () => pad(blanks);
}
