/** The Apple II's text screen, as the monitor drives it through a window. */
import type { Cell } from "../core/host.ts";
import { currentScreen, TextScreen } from "../core/screen.ts";

export const COLUMNS = 40;
export const ROWS = 24;
/** The masks that pick how characters are stored. */
export const NORMAL = 255;
export const FLASHING = 127;
export const INVERSE = 63;

/** Bytes under 128 are inverse or flashing, and both show here as inverse. */
const CELLS = /* @__PURE__ */ Array.from({ length: 256 }, (_, code): Cell => {
  const low = code & 63;
  const ascii = code >= 224 && code < 255 ? code - 128 : low < 32 ? low + 64 : low;
  return { code, glyph: String.fromCharCode(ascii), inverse: code < 128 };
});

/** `column` is the screen's; programs count from the window's left edge. */
export class TextWindow extends TextScreen {
  left = 0;
  width = COLUMNS;
  top = 0;
  /** The row just below the window. */
  bottom = ROWS;
  mask = NORMAL;

  constructor() {
    super(COLUMNS, ROWS, CELLS[160]);
  }

  get windowColumn(): number {
    return Math.max(this.column - this.left, 0);
  }

  set windowColumn(column: number) {
    this.column = Math.min(this.left + column, COLUMNS - 1);
  }

  /** The screen's column just past the window. */
  get #right(): number {
    return Math.min(this.left + this.width, COLUMNS);
  }

  store(index: number, code: number): void {
    this.cells[index] = CELLS[code];
  }

  write(character: number): void {
    if (character >= 32) {
      const flashBit = this.mask === FLASHING ? 64 : 0;
      this.store(this.position, (character | 128 | flashBit) & this.mask);
      this.advance();
    } else if (character === 13) {
      this.windowColumn = 0;
      this.down();
    } else if (character === 10) {
      this.down();
    } else if (character === 8) {
      this.back();
    }
  }

  advance(): void {
    if (++this.column >= this.#right) this.write(13);
  }

  back(): void {
    if (this.column > this.left) {
      this.column--;
    } else {
      this.column = this.#right - 1;
      this.up();
    }
  }

  up(): void {
    if (this.row > this.top) this.row--;
  }

  down(): void {
    if (this.row + 1 < this.bottom) this.row++;
    else this.scrollWindow();
  }

  scrollWindow(): void {
    const last = Math.max(this.bottom - 1, this.top);
    for (let start = this.top * COLUMNS; start < last * COLUMNS; start += COLUMNS) {
      const below = start + COLUMNS;
      this.cells.copyWithin(start + this.left, below + this.left, below + this.#right);
    }
    this.#eraseRow(last, this.left);
  }

  clearToEndOfRow(): void {
    this.#eraseRow(this.row, this.column);
  }

  clearToEndOfWindow(): void {
    this.clearToEndOfRow();
    for (let row = this.row + 1; row < this.bottom; row++) this.#eraseRow(row, this.left);
  }

  home(): void {
    this.row = this.top;
    this.windowColumn = 0;
    this.clearToEndOfWindow();
  }

  #eraseRow(row: number, from: number): void {
    this.erase(row * COLUMNS + from, row * COLUMNS + this.#right);
  }
}

export function textWindow(): TextWindow {
  return currentScreen() as TextWindow;
}
