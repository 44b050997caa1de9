import { dataPosition } from "../core/data.ts";
import { perMachine } from "../core/machine.ts";
import { flush } from "../core/output.ts";
import { Keyboard } from "../micro/keyboard.ts";
import type { Region } from "../micro/memory-map.ts";
import { Timer } from "../micro/timer.ts";
import { generator } from "./random.ts";
import { CELLS, video } from "./video.ts";

export const CYCLES_PER_SECOND = 894_886;
const SCREEN = 16384;
const KEY_COLUMNS = 16945;

/** The keys by row and column, eight to a row, and what each gives with SHIFT or CONTROL. */
const KEY_MATRIX = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ\0\0\0\r 0123456789:;,-./";
const MODIFIED_KEYS = "\b\t\n^!\"#$%&'()*+<=>?";
const THEIR_PLAIN_KEYS = "ASZW123456789:;,-./";

/** The machine keeps only the last key pressed. */
export const keyboard = /* @__PURE__ */ perMachine(() => new Keyboard(1));
const timer = /* @__PURE__ */ perMachine(() => new Timer(CYCLES_PER_SECOND, 65536));

/** A column of the keyboard: each key that is down clears the bit of its row. */
function keyColumn(address: number): number {
  const held = keyboard().held(address);
  if (!held) return 255;
  const plain = THEIR_PLAIN_KEYS[MODIFIED_KEYS.indexOf(held)] ?? held.toUpperCase();
  const place = KEY_MATRIX.indexOf(plain);
  return place % 8 === address - KEY_COLUMNS ? 255 - (1 << (place >> 3)) : 255;
}

function lastKey(address: number): number {
  keyboard().held(address);
  return keyboard().waiting[0]?.charCodeAt(0) ?? 0;
}

/** A number kept in `size` bytes, the highest first. */
function word(from: number, size: number, get: () => number, set: (value: number) => void): Region {
  const shift = (address: number): number => 8 * (from + size - 1 - address);
  return {
    from,
    to: from + size - 1,
    read: (address) => (get() >>> shift(address)) & 255,
    write: (address, byte) => set((get() & ~(255 << shift(address))) | (byte << shift(address))),
  };
}

export const MEMORY: readonly Region[] = [
  {
    from: SCREEN,
    to: SCREEN + CELLS - 1,
    read: (address) => video().cells[address - SCREEN].code,
    write(address, code) {
      video().store(address - SCREEN, code);
      flush();
    },
  },
  // The keyboard's strobe stays at 0 unless a key is down, and then ends on the last column.
  { from: 2, polled: true, read: (address) => (keyboard().held(address) ? 127 : 0) },
  { from: KEY_COLUMNS, to: KEY_COLUMNS + 7, polled: true, read: keyColumn },
  {
    from: 17023,
    polled: true,
    read: lastKey,
    write(_, code) {
      keyboard().keep(0);
      if (code !== 0) keyboard().waiting.push(String.fromCharCode(code));
    },
  },
  { from: 9, read: () => timer().read("PEEK(9)") >> 8 },
  { from: 10, read: () => timer().read("PEEK(10)") & 255 },
  word(
    17024,
    2,
    () => SCREEN + video().position,
    (address) => {
      video().position = address % CELLS;
      video().live = true;
    },
  ),
  // Programs save the DATA pointer and put it back, for which a count of items does as well.
  word(
    173,
    2,
    () => dataPosition().next,
    (next) => (dataPosition().next = next),
  ),
  word(
    16920,
    4,
    () => generator().state,
    (state) => (generator().state = state),
  ),
  // The video mode. Its top bit drives the loudspeaker.
  {
    from: 49151,
    unreadable: true,
    needsHost: (mode) => (mode & 32) !== 0,
    write(_, mode) {
      video().pickColourSet((mode >> 6) & 1);
      flush();
    },
  },
  // The interpreter's hooks hold RTS until a program points them at its own machine code.
  { from: 17029, to: 17070, initial: 57, needsHost: (code) => code !== 57 },
  // Its other variables, which set such things as the keyboard's delay and the cursor's colour.
  { from: SCREEN + CELLS, to: 17221 },
  { from: 17222, to: 20479, holdsProgram: true },
  { from: 20480, to: 36863 },
  // The ROM. Listings brought over from other machines still POKE it, to no effect.
  { from: 49152, to: 65535, unreadable: true },
  // Nothing answers here, so the bus still holds the low byte of the address.
  { from: 256, to: SCREEN - 1, read: (address) => address & 255 },
];
