/** The MC-10's screen: 512 bytes, each a character or four blocks of one colour. */
import type { Cell } from "../core/host.ts";
import { flush } from "../core/output.ts";
import { TextScreen } from "../core/screen.ts";
import { currentScreen } from "../core/machine.ts";
import { wholeIn } from "../core/whole.ts";
import { QUADRANTS } from "./semigraphics.ts";

export const COLUMNS = 32;
export const CELLS = 512;
const BLANK = 96;
const GRAPHIC = 128;

const BLACK = 0x000000;
/** Green, yellow, blue, red, buff, cyan, magenta and orange. */
export const COLOURS = [
  0x1cd510, 0xe2db0f, 0x2a3aff, 0xe2200a, 0xe8e8e0, 0x16d0e2, 0xcb39e2, 0xff8c1a,
];
/** The bright and dark shades of text, in the green set and in the orange. */
const TEXT_SHADES = [
  [COLOURS[0], 0x003400],
  [0xffbb44, 0x321400],
];

function cellFor(code: number, [bright, dark]: number[]): Cell {
  if (code >= GRAPHIC) {
    const foreground = COLOURS[(code >> 4) & 7];
    return { code, glyph: QUADRANTS[code & 15], foreground, background: BLACK };
  }
  const low = code & 63;
  // Small letters are stored, and shown, as inverse capitals.
  const ascii = code >= 1 && code <= 26 ? code + 96 : low < 32 ? low + 64 : low;
  const [foreground, background] = code < 64 ? [bright, dark] : [dark, bright];
  return { code, glyph: String.fromCharCode(ascii), foreground, background };
}

export class Video extends TextScreen {
  #cellOf: Cell[] = [];

  constructor() {
    super(COLUMNS, CELLS / COLUMNS);
    this.pickColourSet(0);
    this.clear();
  }

  pickColourSet(set: number): void {
    this.#cellOf = Array.from({ length: 256 }, (_, code) => cellFor(code, TEXT_SHADES[set]));
    this.blank = this.#cellOf[BLANK];
    this.cells = this.cells.map(({ code }) => this.#cellOf[code]);
  }

  store(index: number, code: number): void {
    this.cells[index] = this.#cellOf[code];
    this.live = true;
  }

  fill(code: number): void {
    this.clear(this.#cellOf[code]);
    this.live = true;
  }

  write(character: number): void {
    if (character >= GRAPHIC) this.put(this.#cellOf[character]);
    else if (character >= 96) this.put(this.#cellOf[character - 96]);
    else if (character >= 32) this.put(this.#cellOf[character | 64]);
    else if (character === 8 && this.position > 0) this.store(--this.position, BLANK);
    else if (character === 13) {
      this.erase(this.position, (this.row + 1) * COLUMNS);
      this.nextRow();
    }
  }
}

export function video(): Video {
  return currentScreen() as Video;
}

/** What CLS fills the screen with. */
export function clearingCode(colour: number | undefined): number {
  if (colour === undefined || colour > COLOURS.length) return BLANK;
  return colour === 0 ? GRAPHIC : GRAPHIC + 16 * (colour - 1) + 15;
}

/** The cell that holds a block, the cell's byte and the block's bit in it. */
function locate(x: number, y: number): [index: number, code: number, bit: number] {
  const [across, down] = [wholeIn(x, 0, 63), wholeIn(y, 0, 31)];
  const index = (down >> 1) * COLUMNS + (across >> 1);
  return [index, video().cells[index].code, 8 >> ((down & 1) * 2 + (across & 1))];
}

/** SET recolours the block's whole cell, unless the colour is 0. */
export function setPixel(x: number, y: number, colour: number): void {
  const [index, code, bit] = locate(x, y);
  const chosen = wholeIn(colour, 0, COLOURS.length);
  const old = Math.max(code, GRAPHIC);
  video().store(index, bit | (chosen === 0 ? old : GRAPHIC + 16 * (chosen - 1) + (old & 15)));
  flush();
}

export function resetPixel(x: number, y: number): void {
  const [index, code, bit] = locate(x, y);
  video().store(index, Math.max(code, GRAPHIC) & ~bit);
  flush();
}

/** The block's colour, 0 if it is unlit, and -1 if its cell holds text. */
export function point(x: number, y: number): number {
  const [, code, bit] = locate(x, y);
  if (code < GRAPHIC) return -1;
  return code & bit ? ((code >> 4) & 7) + 1 : 0;
}
