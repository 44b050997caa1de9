import { machine } from "../../core/machine.ts";
import { showChange } from "../../core/output.ts";
import { toByte, wholeIn } from "../../core/whole.ts";
import { illegalCall } from "../errors.ts";
import { drawKeyLine, softKeys } from "./key-line.ts";
import { pcScreen, ROWS } from "./pc-screen.ts";

/** The columns of text in each graphics mode of the CGA and EGA. */
const GRAPHICS_COLUMNS: Record<number, number> = { 1: 40, 2: 80, 7: 40, 8: 80, 9: 80, 10: 80 };
/** The mode that WIDTH changes to, when it gives a graphics mode the other width. */
const OTHER_WIDTH: Record<number, number> = { 0: 0, 1: 2, 2: 1, 7: 8, 8: 7, 9: 1, 10: 1 };

/** A host that draws pixels must also hear of changes to the screen as a whole. */
export function tellGraphics(keyword: string, ...operands: (number | undefined)[]): void {
  machine.host.hardware?.graphics?.(keyword, ...operands);
}

/** CLS 0 clears everything, 1 only graphics, and 2 only the rows that scroll. */
export function cls(what?: number): void {
  const screen = pcScreen();
  const part = wholeIn(what ?? (screen.windowed ? 2 : 0), 0, 2);
  if (screen.mode !== 0) tellGraphics("CLS", what);
  if (part === 1) return;
  if (part === 2) screen.clearRows(screen.top, screen.bottom);
  else screen.clearRows(0, screen.lastRow);
  screen.home();
  drawKeyLine();
  showChange();
}

function usableRows(): number {
  return pcScreen().rows - Number(softKeys().shown);
}

/** The cursor's shape is checked, and left to the host. */
export function locate(row?: number, column?: number, ...shape: (number | undefined)[]): void {
  const screen = pcScreen();
  const newRow = wholeIn(row ?? csrlin(), 1, usableRows()) - 1;
  const newColumn = wholeIn(column ?? pos(), 1, screen.columns) - 1;
  if (screen.windowed && (newRow < screen.top || newRow > screen.bottom))
    illegalCall(newRow + 1, screen.top + 1, screen.bottom + 1);
  shape.forEach((value, index) => wholeIn(value ?? 0, 0, index === 0 ? 255 : 31));
  if (row === undefined && column === undefined) return;
  screen.row = newRow;
  screen.column = newColumn;
  showChange();
}

/** The row that the next character will go in. */
export function csrlin(): number {
  const { row, isPastEdge, bottom } = pcScreen();
  return isPastEdge && row < bottom ? row + 2 : row + 1;
}

export function pos(unused?: unknown): number;
export function pos(): number {
  const { column, columns } = pcScreen();
  return (column % columns) + 1;
}

/** Foregrounds from 16 up blink. In SCREEN 1 the operands are a background and a palette. */
export function color(foreground?: number, background?: number, border?: number): void {
  const screen = pcScreen();
  const { attribute, mode } = screen;
  if (mode === 2) illegalCall();
  if (mode !== 0) tellGraphics("COLOR", foreground, background, border);
  if (mode === 1) return;
  const ink = wholeIn(foreground ?? (attribute & 15) | ((attribute >> 3) & 16), 0, 31);
  const paper = wholeIn(background ?? (attribute >> 4) & 7, 0, mode === 0 ? 15 : 63);
  wholeIn(border ?? 0, 0, 15);
  screen.attribute = ((ink & 16) << 3) | ((paper & 7) << 4) | (ink & 15);
  showChange();
}

export function changeMode(mode: number, columns: number, rows = ROWS): void {
  pcScreen().setMode(mode, columns, rows);
  tellGraphics("SCREEN", mode);
  drawKeyLine();
  showChange();
}

export function width(columns?: number, rows?: number): void {
  const screen = pcScreen();
  const wanted = toByte(columns ?? screen.columns);
  wholeIn(rows ?? ROWS, ROWS, ROWS);
  if (wanted !== 40 && wanted !== 80) illegalCall(wanted);
  if (wanted !== screen.columns) changeMode(OTHER_WIDTH[screen.mode], wanted);
}

function pageIndex(page: number): number {
  return wholeIn(page, 0, pcScreen().columns === 40 ? 7 : 3);
}

/** SCREEN. Text is still shown in a graphics mode; only drawing needs a host that can. */
export function screenMode(
  mode?: number,
  burst?: number,
  activePage?: number,
  visiblePage?: number,
  erase?: number,
): void {
  // Only a PCjr has a use for this.
  if (erase !== undefined) toByte(erase);
  const screen = pcScreen();
  const newMode = toByte(mode ?? screen.mode);
  const columns =
    newMode === 0 ? screen.columns : (GRAPHICS_COLUMNS[newMode] ?? illegalCall(newMode));
  const colourBurst = burst === undefined ? screen.colourBurst : toByte(burst) !== 0;
  const active = pageIndex(activePage ?? screen.activePage);
  const visible = pageIndex(visiblePage ?? active);
  if (newMode !== screen.mode || colourBurst !== screen.colourBurst) changeMode(newMode, columns);
  screen.colourBurst = colourBurst;
  const shown = screen.cells;
  screen.showPages(active, visible);
  if (screen.cells !== shown) showChange();
}

/** PCOPY. */
export function copyPage(from: number, to: number): void {
  const screen = pcScreen();
  const source = screen.page(pageIndex(from));
  screen.page(pageIndex(to)).splice(0, source.length, ...source);
  showChange();
}

/** VIEW PRINT: the rows that scroll. */
export function viewPrint(top?: number, bottom?: number): void {
  if (top === undefined || bottom === undefined) {
    pcScreen().setWindow();
  } else {
    const last = wholeIn(bottom, 1, usableRows());
    pcScreen().setWindow({ top: wholeIn(top, 1, last) - 1, bottom: last - 1 });
  }
  showChange();
}

/** The SCREEN function: the code at a place or, if asked for, its attribute. Pixels have none. */
export function screenAt(row: number, column: number, wantsAttribute = 0): number {
  const { active, columns, rows, mode } = pcScreen();
  const cell = active[(wholeIn(row, 1, rows) - 1) * columns + wholeIn(column, 1, columns) - 1];
  if (toByte(wantsAttribute) !== 0) return mode === 0 ? cell.attribute : 0;
  // In graphics the pixels are matched against each character in turn, and the first is blank.
  return mode !== 0 && (cell.code === 32 || cell.code === 255) ? 0 : cell.code;
}
