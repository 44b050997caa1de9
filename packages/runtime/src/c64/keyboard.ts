import { raise } from "../core/errors.ts";
import { machine, perMachine } from "../core/machine.ts";
import { println } from "../core/output.ts";
import { Keyboard } from "../micro/keyboard.ts";
import { lastPoked, type Region } from "../micro/memory-map.ts";

const BUFFER = 631;
const BUFFER_SIZE = 10;

const [DOWN, UP, RIGHT, LEFT] = ["\x11", "\x91", "\x1d", "\x9d"];

export const NAMED_KEYS = {
  ArrowDown: DOWN,
  ArrowUp: UP,
  ArrowRight: RIGHT,
  ArrowLeft: LEFT,
  Home: "\x13",
  Backspace: "\x14",
  Delete: "\x14",
  Insert: "\x94",
  F1: "\x85",
  F3: "\x86",
  F5: "\x87",
  F7: "\x88",
  F2: "\x89",
  F4: "\x8a",
  F6: "\x8b",
  F8: "\x8c",
};

/** The keys by scan code, and what some of them give with SHIFT. */
const KEY_MATRIX =
  "\x14\r\x1d\x88\x85\x86\x87\x113WA4ZSE\u00005RD6CFTX7YG8BHUV9IJ0MKON+PL-.:@,\\*;\x13\0=^/1_\u00002 \0Q\x03";
const SHIFTED_KEYS = "\x91\x9d\x89\x8a\x8b\x8c\x94!\"#$%&'()<>?[]";
const THEIR_PLAIN_KEYS = "\x11\x1d\x85\x86\x87\x88\x14123456789,./:;";
const NO_KEY = 64;

/** The arrows and the space bar stand in for a joystick, each clearing one bit. */
const JOYSTICK = [UP, DOWN, LEFT, RIGHT, " "];

export const keyboard = /* @__PURE__ */ perMachine(() => new Keyboard(BUFFER_SIZE));

/** GET: the next key, or "". */
export function getKey(): Promise<string> {
  return keyboard().poll();
}

/** A character that GET is to store in a number. */
export function digitOf(character: string): number {
  if (character === "," || character === ":") println("?EXTRA IGNORED");
  else return machine.dialect.parseNumber(character) ?? raise("syntax");
  return 0;
}

export async function getDigit(): Promise<number> {
  return digitOf(await getKey());
}

function scanCode(address: number): number {
  const held = keyboard().held(address);
  const plain = held && (THEIR_PLAIN_KEYS[SHIFTED_KEYS.indexOf(held)] ?? held);
  return plain && KEY_MATRIX.includes(plain) ? KEY_MATRIX.indexOf(plain) : NO_KEY;
}

function shiftState(address: number): number {
  const held = keyboard().held(address);
  return held && SHIFTED_KEYS.includes(held) ? 1 : 0;
}

function joystick(address: number, atRest: number): number {
  const bit = JOYSTICK.indexOf(keyboard().held(address));
  return bit < 0 ? atRest : atRest - (1 << bit);
}

export const KEYBOARD_MEMORY: Region[] = [
  {
    from: 198,
    polled: true,
    read() {
      keyboard().collect();
      return keyboard().waiting.length;
    },
    // Programs type for themselves by filling the buffer and then setting its length.
    write(_, count) {
      keyboard().keep(count);
      const { waiting } = keyboard();
      while (waiting.length < Math.min(count, BUFFER_SIZE)) {
        waiting.push(String.fromCharCode(lastPoked(BUFFER + waiting.length)));
      }
    },
  },
  {
    from: BUFFER,
    to: BUFFER + BUFFER_SIZE - 1,
    read: (address) => keyboard().waiting[address - BUFFER]?.charCodeAt(0) ?? lastPoked(address),
    write(address, code) {
      const { waiting } = keyboard();
      if (address - BUFFER < waiting.length) waiting[address - BUFFER] = String.fromCharCode(code);
    },
  },
  { from: 197, polled: true, read: scanCode },
  { from: 203, polled: true, read: scanCode },
  { from: 653, polled: true, read: shiftState },
  { from: 56320, polled: true, read: (address) => joystick(address, 127) },
  { from: 56321, polled: true, read: (address) => joystick(address, 255) },
];
