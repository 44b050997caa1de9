import { end } from "../core/errors.ts";
import { machine, perMachine } from "../core/machine.ts";
import { flush } from "../core/output.ts";
import { firstState } from "../float40/random.ts";
import { lastPoked, pokeAt, type Region } from "../micro/memory-map.ts";
import { floorToAddress } from "../micro/whole.ts";
import { editor, type Editor } from "./editor.ts";
import { status } from "./files.ts";
import { KEYBOARD_MEMORY } from "./keyboard.ts";
import { jiffyClock } from "./time.ts";

const SCREEN = 1024;
const COLOURS = 55296;
const SOUND_CHIP = 54272;
/** Where SYS takes the registers X and Y, and the flags, from. */
const [X, Y, FLAGS] = [781, 782, 783];
const RASTER_LINES = 263;

const chips = /* @__PURE__ */ perMachine(() => ({ raster: 0, noise: firstState(1) }));

/** Does something to the screen that a stream cannot show. */
function change(action: (screen: Editor) => void): void {
  action(editor());
  editor().live = true;
  flush();
}

/** One of the editor's own variables. */
function setting(
  from: number,
  get: (screen: Editor) => number | boolean,
  set: (screen: Editor, value: number) => void,
): Region {
  return {
    from,
    read: () => Number(get(editor())),
    write: (_, value) => change((screen) => set(screen, value)),
  };
}

function pickCase(lowerCase: boolean): void {
  editor().restyle({ lowerCase });
  flush();
}

function placeCursor(screen: Editor, row: number, column: number): void {
  screen.position = Math.min(row * screen.columns + column, screen.cells.length - 1);
}

/** The beam has moved on by the time that BASIC can look again. */
function rasterLine(): number {
  return (chips().raster = (chips().raster + 47) % RASTER_LINES);
}

function noise(): number {
  return (chips().noise = Math.imul(chips().noise, 1664525) + 1013904223) >>> 24;
}

/** A voice's note starts when its gate opens. Envelopes and waveforms are not followed. */
function playVoice(address: number, value: number): void {
  const register = address - SOUND_CHIP;
  if (register % 7 !== 4 || (value & 1) === 0) return;
  const hertz = (lastPoked(address - 4) + 256 * lastPoked(address - 3)) * 0.06096;
  if (hertz > 0) machine.host.sound?.(hertz, 150);
}

/** Settings that make no difference here, and the few bytes that are free for a program's use. */
const HARMLESS = [
  [2, 2], // unused
  [19, 19], // INPUT's question mark
  [51, 52], // the top of memory
  [55, 56],
  [157, 157], // system messages
  [204, 207], // the cursor's blinking
  [251, 254], // unused
  [643, 644],
  [649, 652], // key repeat
  [657, 657], // the lock on the character set
  [679, 767], // unused
  [774, 775], // LIST
  [780, 786], // registers for SYS, and the address for USR
  [792, 793], // RESTORE
  [808, 809], // STOP
  [820, 1023], // the tape buffer
  [2024, 2127], // just past the screen, where games stray
  [12288, 40959],
  [49152, 53247],
  [53248, 53264], // sprites, which show only once turned on
  [53271, 53271],
  [53275, 53279],
  [53282, 53294],
  [56322, 56323], // the joystick ports' directions
];

export const MEMORY: readonly Region[] = [
  {
    from: SCREEN,
    to: SCREEN + 999,
    read: (address) => editor().cells[address - SCREEN]?.code ?? lastPoked(address),
    write: (address, code) => storeCode(address - SCREEN, code),
  },
  {
    from: COLOURS,
    to: COLOURS + 1023,
    read: (address) => editor().cells[address - COLOURS]?.colour ?? lastPoked(address),
    write(address, colour) {
      const cell = editor().cells[address - COLOURS];
      if (cell) change((screen) => screen.store(address - COLOURS, cell.code, colour & 15));
    },
  },
  ...KEYBOARD_MEMORY,
  setting(
    211,
    (screen) => screen.lineColumn,
    (screen, column) => (screen.lineColumn = column),
  ),
  setting(
    214,
    (screen) => screen.row,
    (screen, row) => placeCursor(screen, Math.min(row, screen.rows - 1), screen.column),
  ),
  setting(
    199,
    (screen) => (screen.reversed ? 18 : 0),
    (screen, on) => (screen.reversed = on > 0),
  ),
  setting(
    212,
    (screen) => screen.quoted,
    (screen, on) => (screen.quoted = on > 0),
  ),
  setting(
    646,
    (screen) => screen.colour,
    (screen, colour) => (screen.colour = colour & 15),
  ),
  setting(
    53281,
    (screen) => 240 + screen.look.background,
    (screen, colour) => screen.restyle({ background: colour & 15 }),
  ),
  { from: 53280, read: (address) => 240 | lastPoked(address, 14) },
  { from: 209, read: () => (SCREEN + editor().lineStart) & 255 },
  { from: 210, read: () => (SCREEN + editor().lineStart) >> 8 },
  { from: 648, initial: SCREEN >> 8, needsHost: (page) => page !== SCREEN >> 8 },
  { from: 144, read: status },
  {
    from: 160,
    to: 162,
    polled: true,
    read: (address) => (jiffyClock().read(`PEEK(${address})`) >> (8 * (162 - address))) & 255,
    write(address, byte) {
      const shift = 8 * (162 - address);
      const others = jiffyClock().read(`POKE ${address}`) & ~(255 << shift);
      jiffyClock().set(others | (byte << shift), `POKE ${address}`);
    },
  },
  // The two built-in character sets, as the C64 and then the PET pick them.
  {
    from: 53272,
    read: () => (editor().look.lowerCase ? 23 : 21),
    write: (_, value) => pickCase((value & 2) !== 0),
    needsHost: (value) => value >> 2 !== 5,
  },
  {
    from: 59468,
    read: () => (editor().look.lowerCase ? 14 : 12),
    write: (_, value) => pickCase((value & 2) !== 0),
  },
  // Bitmaps, multicolour and sprites are pixel graphics.
  {
    from: 53265,
    polled: true,
    read: (address) => (lastPoked(address, 27) & 127) | ((rasterLine() >> 8) << 7),
    needsHost: (value) => (value & 96) !== 0,
  },
  { from: 53266, polled: true, read: () => rasterLine() & 255 },
  { from: 53269, needsHost: (sprites) => sprites !== 0 },
  { from: 53270, initial: 200, needsHost: (value) => (value & 16) !== 0 },
  // 52 and 49 point the interrupt past its test of the STOP key, and back.
  { from: 788, initial: 49, needsHost: (value) => value !== 49 && value !== 52 },
  { from: SOUND_CHIP, to: SOUND_CHIP + 20, write: playVoice },
  { from: SOUND_CHIP + 27, polled: true, read: noise },
  { from: SOUND_CHIP + 21, to: SOUND_CHIP + 28 },
  { from: 2128, to: 12287, holdsProgram: true },
  ...HARMLESS.map(([from, to]) => ({ from, to })),
];

function storeCode(index: number, code: number): void {
  const cell = editor().cells[index];
  if (cell) change((screen) => screen.store(index, code, cell.colour));
}

/** The map of the running machine: a PET's or a VIC-20's screen comes before the C64's map. */
export const memory = /* @__PURE__ */ perMachine((): readonly Region[] => {
  const { foreignMemory, cells } = editor();
  if (!foreignMemory) return MEMORY;
  const { screen, colours } = foreignMemory;
  const moved = (from: number, { from: home, read, write }: Region): Region => ({
    from,
    to: from + cells.length - 1,
    read: (address) => read?.(address - from + home) ?? 0,
    write: (address, value) => write?.(address - from + home, value),
  });
  return [moved(screen, MEMORY[0]), ...(colours ? [moved(colours, MEMORY[1])] : []), ...MEMORY];
});

export function poke(address: number, value: number): void {
  pokeAt(memory(), floorToAddress(address), value);
}

/** The editor's routine that sets the cursor from X and Y or, with the carry flag, reports it. */
function plot(): void {
  if ((lastPoked(FLAGS) & 1) === 0) {
    return change((screen) => placeCursor(screen, lastPoked(X), lastPoked(Y)));
  }
  poke(X, editor().row);
  poke(Y, editor().lineColumn);
}

/** The ROM's routines that programs commonly call with SYS. */
export const ROUTINES: Readonly<Record<number, () => void>> = {
  58692: () => change((screen) => screen.clear()),
  58726: () => change((screen) => (screen.position = 0)),
  59626: () => change((screen) => screen.scrollLine()),
  59903: () =>
    change((screen) =>
      screen.erase(lastPoked(X) * screen.columns, (lastPoked(X) + 1) * screen.columns),
    ),
  // These make the editor notice a POKE of the cursor's place, which here acts at once.
  58640: flush,
  58732: flush,
  58634: plot,
  65520: plot,
  64738: end,
};
