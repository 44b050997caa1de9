import { encodeWith } from "../core/charset.ts";
import { perSession } from "../core/machine.ts";
import { send } from "../core/output.ts";
import type { PrintControl } from "../core/dialect.ts";
import { toByte } from "../core/whole.ts";
import { editor } from "./editor.ts";
import { PETSCII, PETSCII_LOWER_CASE } from "./petscii.ts";

const CURSOR_RIGHT = 29;

/** The codes that the keyboard gives; 96-127 and 224-254 only repeat some of them. */
const TYPED = /* @__PURE__ */ PETSCII.map((glyph, code) =>
  (code >= 96 && code < 128) || (code >= 222 && code < 255 && code !== 223) ? "" : (glyph ?? ""),
);

interface Output {
  /** Where PRINT# or CMD has turned it, if anywhere. */
  divert?: (text: string) => void;
  /** The number of a file that a POKE has made BASIC think it is using, or 0. */
  channel: number;
}

export const output = /* @__PURE__ */ perSession((): Output => ({ channel: 0 }));

/** Unicode as PETSCII. */
export function glyphs(text: string): string {
  return encodeWith(TYPED, text);
}

/** A PETSCII code as a stream of Unicode text shows it. */
export function streamed(code: number, lowerCase: boolean): string {
  if (code % 128 === 13) return "\n";
  return code === CURSOR_RIGHT ? " " : ((lowerCase ? PETSCII_LOWER_CASE : PETSCII)[code] ?? "");
}

export function printOnScreen(text: string): void {
  const screen = editor();
  let shown = "";
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    screen.write(code);
    shown += streamed(code, screen.look.lowerCase);
  }
  send(shown);
}

export function printText(text: string): void {
  (output().divert ?? printOnScreen)(text);
}

/** The screen's gaps are moves of the cursor, which erase nothing. A file gets blanks. */
export function skip(count: number): void {
  const step = output().divert || output().channel ? " " : String.fromCharCode(CURSOR_RIGHT);
  printText(step.repeat(Math.max(count, 0)));
}

/** The column is the screen's, wherever the output is going. */
export function pos(unused?: unknown): number;
export function pos(): number {
  return editor().lineColumn;
}

export const zone: PrintControl = () => {
  const width = editor().model === "vic" ? 11 : 10;
  skip(width - (pos() % width));
};

export function tab(column: number): PrintControl {
  const wanted = toByte(column);
  return () => skip(wanted - pos());
}

export function spc(count: number): PrintControl {
  const wanted = toByte(count);
  return () => skip(wanted);
}
