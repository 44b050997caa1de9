// The ROM's screen driver, and the statements that address the screen.
import { currentScreen, perMachine } from "../core/machine.ts";
import { flush, send, showChange } from "../core/output.ts";
import type { PrintControl } from "../core/dialect.ts";
import { TextScreen } from "../core/screen.ts";
import { wholeIn } from "../core/whole.ts";
import { cellOf, FIRST_GRAPHIC, GLYPHS } from "./characters.ts";

export const COLUMNS = 64;
const ROWS = 16;
export const SCREEN_SIZE = COLUMNS * ROWS;
const BLANK = 32;
const CURSOR = 95;
/** Codes from here on stand for that many blanks more. */
const FIRST_RUN_OF_BLANKS = 192;

export const mode = /* @__PURE__ */ perMachine(() => ({
  /** CHR$(23) doubles the width of characters, until the cursor is homed. */
  cellsPerCharacter: 1,
  /** BASIC's own note of the column, which only printing brings up to date. */
  column: 0,
  /** While CHR$(14) has the cursor showing, the character that it hides; otherwise 0. */
  underCursor: 0,
}));

export function createScreen(): TextScreen {
  return new TextScreen(COLUMNS, ROWS, cellOf(BLANK));
}

export function cursorColumn(): number {
  return mode().column;
}

function eraseRestOfRow(screen: TextScreen): void {
  screen.erase(screen.position, (screen.row + 1) * COLUMNS);
}

/** What each control code does, other than the new lines. */
const CONTROLS: Record<number, (screen: TextScreen, step: number) => void> = {
  8(screen, step) {
    screen.position = (screen.position - step + SCREEN_SIZE) % SCREEN_SIZE;
    screen.erase(screen.position, screen.position + 1);
  },
  14: () => (mode().underCursor = BLANK),
  15: () => (mode().underCursor = 0),
  23(screen) {
    mode().cellsPerCharacter = 2;
    screen.position = (screen.position + 1) & (SCREEN_SIZE - 2);
  },
  24: (screen, step) => (screen.column = (screen.column - step + COLUMNS) % COLUMNS),
  25: (screen) => (screen.column = (screen.column + 1) % COLUMNS),
  26: (screen) => (screen.row = (screen.row + 1) % ROWS),
  27: (screen) => (screen.row = (screen.row - 1 + ROWS) % ROWS),
  28(screen) {
    mode().cellsPerCharacter = 1;
    screen.position = 0;
  },
  29: (screen) => (screen.column = 0),
  30: eraseRestOfRow,
  31: (screen) => screen.erase(screen.position, SCREEN_SIZE),
};

function display(screen: TextScreen, code: number): void {
  const step = mode().cellsPerCharacter;
  if (code >= FIRST_RUN_OF_BLANKS) {
    for (let count = code; count > FIRST_RUN_OF_BLANKS; count--) display(screen, BLANK);
  } else if (code >= BLANK) {
    send(GLYPHS[code]);
    // The driver folds lower case, which the video memory cannot hold.
    screen.put(cellOf(code >= 96 && code < FIRST_GRAPHIC ? code - 32 : code));
    if (step === 2) screen.put(screen.cells[screen.position]);
  } else if (code >= 10 && code <= 13) {
    send("\n");
    screen.nextRow();
    eraseRestOfRow(screen);
  } else if (code in CONTROLS) {
    screen.live ||= code !== 15;
    CONTROLS[code](screen, step);
  }
}

export function displayText(text: string): void {
  if (!text) return;
  const [screen, state] = [currentScreen(), mode()];
  if (state.underCursor) screen.cells[screen.position] = cellOf(state.underCursor);
  for (let index = 0; index < text.length; index++) display(screen, text.charCodeAt(index));
  state.column = Math.floor(screen.column / state.cellsPerCharacter);
  if (!state.underCursor) return;
  state.underCursor = screen.cells[screen.position].code;
  screen.cells[screen.position] = cellOf(CURSOR);
}

/** A typed line, after which the cursor is off. */
export function echo(line: string): void {
  displayText(mode().underCursor ? `${line}\x0f` : line);
}

export function cls(): void {
  displayText("\x1c\x1f");
  flush();
}

export function moveCursor(position: number): void {
  const screen = currentScreen();
  screen.live = true;
  screen.position = position;
}

/** PRINT@. */
export function at(position: number): PrintControl {
  const wanted = wholeIn(position, 0, SCREEN_SIZE - 1);
  return () => {
    moveCursor(wanted);
    mode().column = wanted % COLUMNS;
  };
}

export function readVideo(index: number): number {
  return currentScreen().cells[index].code;
}

export function writeVideo(index: number, byte: number): void {
  currentScreen().cells[index] = cellOf(byte);
  showChange();
}

/** A pixel's cell, its bit there, and the cell's present pixels: none if it holds text. */
function findPixel(x: number, y: number): { index: number; bit: number; pixels: number } {
  const across = wholeIn(x, 0, COLUMNS * 2 - 1);
  const down = wholeIn(y, 0, ROWS * 3 - 1);
  const index = Math.floor(down / 3) * COLUMNS + (across >> 1);
  const bit = 1 << ((down % 3) * 2 + (across & 1));
  return { index, bit, pixels: Math.max(readVideo(index) - FIRST_GRAPHIC, 0) };
}

/** SET. */
export function setPixel(x: number, y: number): void {
  const { index, bit, pixels } = findPixel(x, y);
  writeVideo(index, FIRST_GRAPHIC | pixels | bit);
}

/** RESET. */
export function resetPixel(x: number, y: number): void {
  const { index, bit, pixels } = findPixel(x, y);
  writeVideo(index, FIRST_GRAPHIC | (pixels & ~bit));
}

export function point(x: number, y: number): number {
  const { bit, pixels } = findPixel(x, y);
  return pixels & bit ? -1 : 0;
}
