// What the VGA adds to GW-BASIC's screens.
import { wholeIn } from "../core/whole.ts";
import { illegalCall } from "../gwbasic/errors.ts";
import { pcScreen, ROWS } from "../gwbasic/screen/pc-screen.ts";
import * as pc from "../gwbasic/screen/statements.ts";

const VGA_COLUMNS: Record<number, number | undefined> = { 11: 80, 12: 80, 13: 40 };
/** The rows of text that a mode can have, the usual number first. */
const HEIGHTS: Record<number, number[] | undefined> = {
  0: [25, 43, 50],
  9: [25, 43],
  11: [30, 60],
  12: [30, 60],
};

export function screenMode(...operands: Parameters<typeof pc.screenMode>): void {
  const mode = operands[0] ?? pcScreen().mode;
  const columns = VGA_COLUMNS[mode];
  if (columns === undefined) pc.screenMode(...operands);
  else if (mode !== pcScreen().mode) pc.changeMode(mode, columns, HEIGHTS[mode]?.[0]);
}

/** Of SCREEN 13's 256 colours, text shows only the low four bits. */
export function color(foreground?: number, background?: number, border?: number): void {
  if (pcScreen().mode !== 13 || foreground === undefined) {
    return pc.color(foreground, background, border);
  }
  pcScreen().attribute = wholeIn(foreground, 0, 255) & 15;
  pc.tellGraphics("COLOR", foreground);
}

export function width(columns = pcScreen().columns, rows = pcScreen().rows): void {
  const screen = pcScreen();
  const wanted = wholeIn(rows, 0, 255);
  if (wanted === ROWS && screen.rows === ROWS) return pc.width(columns);
  const allowed = HEIGHTS[screen.mode] ?? [];
  if (!allowed.includes(wanted) || (columns !== 80 && columns !== 40)) illegalCall();
  if (wanted !== screen.rows || columns !== screen.columns)
    pc.changeMode(screen.mode, columns, wanted);
}
