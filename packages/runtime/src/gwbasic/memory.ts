// PEEK and POKE. What is not known here goes to the host, by its 20-bit address.
import { hardware } from "../core/hardware.ts";
import { machine, perMachine } from "../core/machine.ts";
import { showChange } from "../core/output.ts";
import { overlay } from "../core/overlay.ts";
import { readClock, spend } from "../core/time.ts";
import { toByte } from "../core/whole.ts";
import { sinceMidnight } from "./clock.ts";
import { fail } from "./errors.ts";
import { disk } from "./files/disk.ts";
import { fileName } from "./files/paths.ts";
import { isKeyMemory, peekKeys, pokeKeys } from "./key-memory.ts";
import { waitingKeys } from "./keyboard.ts";
import { toWord } from "./numbers/integers.ts";
import { cellOf, type PcCell } from "./screen/cells.ts";
import { pcScreen } from "./screen/pc-screen.ts";
import { TICK } from "./sound/speaker.ts";

/** Where BASIC's own data lies varies from one PC to the next. This is typical. */
const BASIC_SEGMENT = 0x1000;
const BASIC_DATA = BASIC_SEGMENT * 16;
const MONOCHROME_SCREEN = 0xb0000;
const COLOUR_SCREEN = 0xb8000;
const CLOCK_TICKS = 0x46c;
const FUNCTION_KEY_COUNT = BASIC_DATA + 106;

/** Bytes that do nothing here but keep what is put in them, with their first values. */
function quietBytes(): Map<number, number> {
  const run = (first: number, values: number[]): [number, number][] =>
    values.map((value, index) => [first + index, value]);
  return new Map([
    // The equipment: two drives, a colour adapter and a printer. Then 640K of memory.
    ...run(0x410, [0x6d, 0x40, 0, 0x80, 2]),
    // The cursor's shape, the page, and the adapter's port and settings.
    ...run(0x460, [7, 6, 0, 0xd4, 3, 0x29, 0x30]),
    // Kept for messages between programs.
    ...run(0x4f0, new Array<number>(16).fill(0)),
    // Where BASIC's segment is.
    ...run(0x510, [BASIC_SEGMENT & 255, BASIC_SEGMENT >> 8]),
    // The model: an IBM PC.
    [0xffffe, 0xff],
    // BASIC's colour for text in graphics modes, and its count of a function key's characters.
    [BASIC_DATA + 78, 3],
    [FUNCTION_KEY_COUNT, 0],
  ]);
}

const memory = /* @__PURE__ */ perMachine(() => ({ segment: BASIC_SEGMENT, quiet: quietBytes() }));

/** DEF SEG. */
export function defSeg(segment = BASIC_SEGMENT): void {
  memory().segment = toWord(segment);
}

export function addressOf(offset: number): number {
  return (memory().segment * 16 + toWord(offset)) & 0xfffff;
}

function describe(keyword: string, offset: number): string {
  const { segment } = memory();
  const place =
    segment === BASIC_SEGMENT
      ? "BASIC's segment"
      : `segment &H${segment.toString(16).toUpperCase()}`;
  return `${keyword} at ${toWord(offset)} in ${place}`;
}

/** Text memory is a code and an attribute for each cell. Both adapters' addresses lead to it. */
function screenPlace(address: number): { page: PcCell[]; index: number } | undefined {
  const screen = pcScreen();
  const offset = address - (address >= COLOUR_SCREEN ? COLOUR_SCREEN : MONOCHROME_SCREEN);
  if (screen.mode !== 0 || offset < 0 || offset >= 0x4000) return undefined;
  const pageSize = screen.columns === 80 ? 0x1000 : 0x800;
  return { page: screen.page(Math.floor(offset / pageSize)), index: (offset % pageSize) >> 1 };
}

/** Bytes in which the BIOS and BASIC keep track of the clock and the screen. */
function trackedByte(address: number): number | undefined {
  const { mode, columns, row, visibleColumn } = pcScreen();
  if (address >= CLOCK_TICKS && address < CLOCK_TICKS + 4) {
    spend(machine.dialect.timing.poll);
    const ticks = Math.floor(sinceMidnight(readClock("The timer")) / TICK);
    return (ticks >> (8 * (address - CLOCK_TICKS))) & 255;
  }
  // The BIOS has its own numbers for the modes.
  if (address === 0x449)
    return mode === 0
      ? columns === 80
        ? 3
        : 1
      : { 1: 4, 2: 6, 7: 13, 8: 14, 9: 16, 10: 15 }[mode];
  return {
    0x44a: columns,
    0x44b: 0,
    0x450: visibleColumn,
    0x451: row,
    [BASIC_DATA + 41]: columns,
    [BASIC_DATA + 86]: row + 1,
    [BASIC_DATA + 87]: visibleColumn + 1,
  }[address];
}

/** An address's offset in BASIC's own segment, where its variables are. */
function inBasic(address: number): number {
  return address - BASIC_DATA;
}

/** A byte of that segment, whichever is in use. */
export function basicByte(offset: number): number {
  return peekAt(BASIC_DATA + offset, offset);
}

export function peek(offset: number): number {
  return peekAt(addressOf(offset), offset);
}

function peekAt(address: number, offset: number): number {
  const place = screenPlace(address);
  if (place) {
    const cell: PcCell | undefined = place.page[place.index];
    return (address & 1 ? cell?.attribute : cell?.code) ?? 0;
  }
  if (isKeyMemory(address)) return peekKeys(address);
  return (
    overlay().read?.(inBasic(address)) ??
    memory().quiet.get(address) ??
    trackedByte(address) ??
    hardware("peek", describe("PEEK", offset))(address)
  );
}

export function poke(offset: number, value: number): void {
  store(offset, toByte(value));
  if (screenPlace(addressOf(offset))) showChange();
}

function store(offset: number, byte: number): void {
  const address = addressOf(offset);
  const place = screenPlace(address);
  if (place) {
    const { page, index } = place;
    // Each page is followed by a few bytes that do not show.
    if (index >= page.length) return;
    page[index] =
      address & 1 ? cellOf(page[index].code, byte) : cellOf(byte, page[index].attribute);
  } else if (isKeyMemory(address)) {
    pokeKeys(address, byte);
  } else if (address === FUNCTION_KEY_COUNT) {
    if (byte === 0) waitingKeys().length = 0;
  } else if (memory().quiet.has(address)) {
    memory().quiet.set(address, byte);
  } else if (!overlay().write?.(inBasic(address), byte)) {
    hardware("poke", describe("POKE", offset))(address, byte);
  }
}

/** A file of BSAVE starts with this byte, then the segment, offset and length as words. */
const IMAGE_MARK = 0xfd;
const IMAGE_HEADER = 7;

export function bsave(path: string, offset: number, length: number): void {
  const [start, count] = [toWord(offset), toWord(length)];
  const header = [memory().segment, start, count].flatMap((word) => [word & 255, word >> 8]);
  const bytes = Array.from({ length: count }, (_, index) => peek((start + index) & 0xffff));
  disk().write(fileName(path, "BAS"), Uint8Array.from([IMAGE_MARK, ...header, ...bytes]));
}

/** Without an offset, the bytes go back where they came from. */
export function bload(path: string, offset?: number): void {
  const image = disk().read(fileName(path, "BAS")) ?? fail("File not found");
  if (image[0] !== IMAGE_MARK || image.length < IMAGE_HEADER) fail("Bad file mode");
  const [segment, from, count] = [1, 3, 5].map((at) => image[at] | (image[at + 1] << 8));
  const start = toWord(offset ?? from);
  const inUse = memory().segment;
  try {
    if (offset === undefined) defSeg(segment);
    const bytes = image.subarray(IMAGE_HEADER, IMAGE_HEADER + count);
    bytes.forEach((byte, index) => store((start + index) & 0xffff, byte));
  } finally {
    defSeg(inUse);
  }
  showChange();
}
