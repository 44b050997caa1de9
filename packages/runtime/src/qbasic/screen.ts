// What the VGA adds to GW-BASIC's screens.
import { unsupported } from "../core/errors.ts";
import { wholeIn } from "../core/whole.ts";
import { pcScreen, ROWS } from "../gwbasic/screen/pc-screen.ts";
import * as pc from "../gwbasic/screen/statements.ts";

const VGA_COLUMNS: Record<number, number | undefined> = { 11: 80, 12: 80, 13: 40 };

export function screenMode(...operands: Parameters<typeof pc.screenMode>): void {
  const mode = operands[0] ?? pcScreen().mode;
  const columns = VGA_COLUMNS[mode];
  if (columns === undefined) pc.screenMode(...operands);
  else if (mode !== pcScreen().mode) pc.changeMode(mode, columns);
}

/** Of SCREEN 13's 256 colours, text shows only the low four bits. */
export function color(foreground?: number, background?: number, border?: number): void {
  if (pcScreen().mode !== 13 || foreground === undefined) {
    return pc.color(foreground, background, border);
  }
  pcScreen().attribute = wholeIn(foreground, 0, 255) & 15;
  pc.tellGraphics("COLOR", foreground);
}

export function width(columns?: number, rows = ROWS): void {
  if ([30, 43, 50, 60].includes(rows)) unsupported(`A screen of ${rows} rows`);
  pc.width(columns, rows);
}
