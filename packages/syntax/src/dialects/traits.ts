// How the machines differ in ways that their runtimes take care of, and that a porter has to know.

/** Each phrase completes a sentence about the machine. */
export interface Traits {
  /** Machines with the same one get the same bits from every sum and function. */
  arithmetic: string;
  /** The decimal digits of its ordinary number that can be relied on. */
  digits: number;
  /** The unit of angles at power-on. */
  angles: "radians" | "degrees";
  /** What RND(0) gives, where RND's argument is not a count. */
  zeroDraw?: "the last draw again" | "a fresh draw";
  /** FOR tests before its first pass. */
  testsFirst: boolean;
  /** FOR drops the fractions of its limit and step. */
  wholeLoops?: boolean;
  /** It leaves out `*`, THEN and the brackets of functions, and has quoted labels. */
  shorthand?: boolean;
  /** It warns of a division by zero, and goes on. */
  survivesDivision?: boolean;
  lowestSubscript: 0 | 1;
  columns: number;
  /** The columns from one comma's stop to the next. */
  zone: number;
  /** Whether PRINT puts blanks round a number. */
  padsNumbers: boolean;
  /** Where POKE finds the text screen, if it holds one byte a character in row order. */
  screen?: { address: number; rows: number };
  /** What the codes of small letters show as. */
  smallLetters: string;
  /** What printing a code does, where that is not to show a character. */
  controls: Record<number, string | undefined>;
  /** What a keyword does, where another machine has the same word for something else. */
  meanings: Record<string, string | undefined>;
}

const CLEARS = "clears the screen";
const HOMES = "moves the cursor to the top left";
const RINGS = "rings the bell";
const RUBS_OUT = "rubs out a character";
const NEW_LINE = "starts a new line";
const [LEFT, RIGHT, UP, DOWN] = ["left", "right", "up", "down"].map(
  (way) => `moves the cursor ${way}`,
);

const FROM_ZERO = { LOG: "is the natural logarithm", "TAB(": "counts columns from 0" };
const FROM_ONE = { ...FROM_ZERO, "TAB(": "counts columns from 1, and starts a new line if past" };

const USUAL = {
  angles: "radians",
  testsFirst: false,
  lowestSubscript: 0,
  padsNumbers: true,
  smallLetters: "small letters",
  meanings: FROM_ZERO,
} as const;

const MOS_6502 = { ...USUAL, arithmetic: "6502", digits: 9, columns: 40 };

const COLOURS = [5, 28, 30, 31, 129, 144, 149, 150, 151, 152, 153, 154, 155, 156, 158, 159];

const PC: Omit<Traits, "arithmetic"> = {
  ...USUAL,
  digits: 7,
  zeroDraw: "the last draw again",
  testsFirst: true,
  columns: 80,
  zone: 14,
  controls: {
    ...{ 7: RINGS, 9: "moves to the next tab stop", 10: NEW_LINE, 11: HOMES, 12: CLEARS },
    ...{ 13: NEW_LINE, 28: RIGHT, 29: LEFT, 30: UP, 31: DOWN },
  },
  meanings: {
    ...FROM_ONE,
    GET: "reads a record or a picture",
    SOUND: "takes hertz and clock ticks",
    POINT: "gives a pixel's colour",
    RESET: "closes the files",
    ERR: "is the error's number",
    POS: "counts columns from 1",
    OPEN: "takes a file's name and mode",
  },
};

export const TRAITS: Record<string, Traits> = {
  altair: {
    ...USUAL,
    arithmetic: "8K",
    digits: 6,
    zeroDraw: "the last draw again",
    columns: 72,
    zone: 14,
    controls: { 7: RINGS, 8: LEFT, 10: DOWN, 13: NEW_LINE },
    meanings: { ...FROM_ZERO, POS: "counts columns from 0" },
  },
  c64: {
    ...MOS_6502,
    zeroDraw: "a fresh draw",
    zone: 10,
    screen: { address: 1024, rows: 25 },
    smallLetters: "graphics",
    controls: {
      ...Object.fromEntries(COLOURS.map((code) => [code, "changes the colour"])),
      ...{ 13: NEW_LINE, 14: "switches to small letters", 17: DOWN, 18: "turns reverse on" },
      ...{ 19: HOMES, 20: RUBS_OUT, 29: RIGHT, 142: "switches to capitals", 145: UP },
      ...{ 146: "turns reverse off", 147: CLEARS, 148: "inserts a blank", 157: LEFT },
    },
    meanings: {
      ...FROM_ZERO,
      GET: "takes a key if there is one, and does not wait",
      POS: "counts columns from 0",
      OPEN: "takes a file number and a device",
    },
  },
  applesoft: {
    ...MOS_6502,
    zeroDraw: "the last draw again",
    zone: 16,
    padsNumbers: false,
    smallLetters: "other characters",
    controls: { 7: RINGS, 8: LEFT, 10: DOWN, 13: NEW_LINE },
    meanings: {
      ...FROM_ZERO,
      "TAB(": "counts columns from 1",
      GET: "waits for a key",
      POS: "counts columns from 0",
    },
  },
  mc10: {
    ...USUAL,
    arithmetic: "6803",
    digits: 9,
    columns: 32,
    zone: 16,
    screen: { address: 16384, rows: 16 },
    smallLetters: "inverse capitals",
    controls: { 8: RUBS_OUT, 13: NEW_LINE },
    meanings: {
      ...FROM_ZERO,
      SOUND: "takes a note from 1 to 255 and a length",
      POINT: "gives a block's colour on a grid of 64 by 32",
      RESET: "clears a block on a grid of 64 by 32",
    },
  },
  trs80: {
    ...USUAL,
    arithmetic: "Level II",
    digits: 6,
    columns: 64,
    zone: 16,
    screen: { address: 15360, rows: 16 },
    smallLetters: "capitals",
    controls: {
      ...Object.fromEntries(
        Array.from({ length: 64 }, (_, count) => [192 + count, `prints ${count} blanks`]),
      ),
      ...{ 8: RUBS_OUT, 10: NEW_LINE, 13: NEW_LINE, 23: "switches to wide characters" },
      ...{ 24: LEFT, 25: RIGHT, 26: DOWN, 27: UP, 28: HOMES, 29: "moves to the start of the row" },
      ...{ 30: "clears the rest of the row", 31: "clears the rest of the screen" },
    },
    meanings: {
      ...FROM_ZERO,
      POINT: "tells whether a block is lit on a grid of 128 by 48",
      RESET: "clears a block on a grid of 128 by 48",
      ERR: "is twice the error's number, less 2",
      POS: "counts columns from 0",
    },
  },
  gwbasic: { ...PC, arithmetic: "GW-BASIC", survivesDivision: true },
  qbasic: { ...PC, arithmetic: "IEEE single" },
  pocket: {
    ...USUAL,
    arithmetic: "decimal",
    digits: 10,
    angles: "degrees",
    wholeLoops: true,
    shorthand: true,
    lowestSubscript: 1,
    columns: 24,
    zone: 12,
    padsNumbers: false,
    smallLetters: "capitals",
    controls: {},
    meanings: { LOG: "is the logarithm to base 10" },
  },
  ecma55: {
    ...USUAL,
    arithmetic: "IEEE double",
    digits: 15,
    testsFirst: true,
    survivesDivision: true,
    columns: 80,
    zone: 16,
    controls: {},
    meanings: FROM_ONE,
  },
};
