import { hardware } from "../core/hardware.ts";
import { heldKey, takeKey } from "../core/keyboard.ts";
import { machine } from "../core/machine.ts";
import { currentScreen } from "../core/screen.ts";
import { spend } from "../core/time.ts";
import { toByte, toInteger } from "../core/whole.ts";
import { moveCursor, readVideo, SCREEN_SIZE, writeVideo } from "./video.ts";

const KEYBOARD = 0x3800;
const VIDEO = 0x3c00;
const PRINTER_STATUS = 14312;
const PRINTER_READY = 63;
const CURSOR_LOW = 16416;
const CURSOR_HIGH = 16417;

/** The BREAK key's vector, the printer's page length and line count, and a fix for a READ fault. */
const HARMLESS = [16396, 16397, 16424, 16425, 16553];

/** Each address bit selects a row of keys, and each key is one bit. */
const KEY_ROWS = [
  "@ABCDEFG",
  "HIJKLMNO",
  "PQRSTUVW",
  "XYZ",
  "01234567",
  "89:;,-./",
  "\r\x1f\x01[\n\b\t ",
];

function readKeyboard(selected: number): number {
  spend(machine.dialect.timing.poll);
  const key = (heldKey() ?? takeKey()).toUpperCase();
  const row = KEY_ROWS.findIndex((keys) => keys.includes(key));
  return key && row >= 0 && selected & (1 << row) ? 1 << KEY_ROWS[row].indexOf(key) : 0;
}

function cursorAddress(): number {
  return VIDEO + currentScreen().position;
}

export function peek(address: number): number {
  const place = toInteger(address) & 0xffff;
  if (place >= KEYBOARD && place < VIDEO) return readKeyboard(place & 255);
  if (place >= VIDEO && place < VIDEO + SCREEN_SIZE) return readVideo(place - VIDEO);
  if (place === CURSOR_LOW) return cursorAddress() & 255;
  if (place === CURSOR_HIGH) return cursorAddress() >> 8;
  if (place === PRINTER_STATUS && machine.host.printer) return PRINTER_READY;
  return hardware("peek", `PEEK(${place})`)(place);
}

export function poke(address: number, value: number): void {
  const place = toInteger(address) & 0xffff;
  const byte = toByte(value);
  if (place >= VIDEO && place < VIDEO + SCREEN_SIZE) writeVideo(place - VIDEO, byte);
  else if (place === CURSOR_LOW) moveCursor(((cursorAddress() & 0xff00) | byte) % SCREEN_SIZE);
  else if (place === CURSOR_HIGH) moveCursor(((byte << 8) | (cursorAddress() & 255)) % SCREEN_SIZE);
  else if (!HARMLESS.includes(place)) hardware("poke", `POKE ${place}`)(place, byte);
}
