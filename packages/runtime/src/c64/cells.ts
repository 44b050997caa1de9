import type { Cell } from "../core/host.ts";
import { LOWER_CASE_GLYPHS, UPPER_CASE_GLYPHS } from "./petscii.ts";

export const REVERSED = 128;

const PALETTE = [
  0x000000, 0xffffff, 0x9f4e44, 0x6abfc6, 0xa057a3, 0x5cab5e, 0x40318d, 0xc9d487, 0xa1683c,
  0x6d5412, 0xcb7e75, 0x626262, 0x898989, 0x9ae29b, 0xa59cf0, 0xadadad,
];

/** Unicode has the reverse of these, which looks right even where there are no colours. */
const BLOCKS = " ▌▄▗▖▝▘▚";
const REVERSED_BLOCKS = "█▐▀▛▜▙▟▞";

export interface ColouredCell extends Cell {
  /** Its nibble of colour memory. */
  readonly colour: number;
}

/** What is the same for the whole screen. */
export interface Look {
  background: number;
  lowerCase: boolean;
}

const made = /* @__PURE__ */ new Map<number, ColouredCell>();

/** Cells that look alike are one object, so that a host can tell what has changed. */
export function cellFor(code: number, colour: number, look: Look): ColouredCell {
  const key = code | (colour << 8) | (look.background << 12) | (Number(look.lowerCase) << 16);
  let cell = made.get(key);
  if (!cell) {
    const plain = (look.lowerCase ? LOWER_CASE_GLYPHS : UPPER_CASE_GLYPHS)[code % REVERSED];
    const block = code >= REVERSED ? REVERSED_BLOCKS[BLOCKS.indexOf(plain)] : undefined;
    cell = {
      code,
      colour,
      glyph: block ?? plain,
      inverse: code >= REVERSED && !block,
      foreground: PALETTE[colour],
      background: PALETTE[look.background],
    };
    made.set(key, cell);
  }
  return cell;
}
