// Phrases and traits that several machines share.

export const CLEARS = "clears the screen";
export const RINGS = "rings the bell";
export const RUBS_OUT = "rubs out a character";
export const NEW_LINE = "starts a new line";
export const CURSOR = {
  left: "moves the cursor left",
  right: "moves the cursor right",
  up: "moves the cursor up",
  down: "moves the cursor down",
  home: "moves the cursor to the top left",
};

export const FROM_ZERO = { LOG: "is the natural logarithm", "TAB(": "counts columns from 0" };
export const FROM_ONE = {
  ...FROM_ZERO,
  "TAB(": "counts columns from 1, and starts a new line if past",
};

export const USUAL = {
  angles: "radians",
  testsFirst: false,
  lowestSubscript: 0,
  padsNumbers: true,
  smallLetters: "small letters",
  meanings: FROM_ZERO,
} as const;

export const MOS_6502 = { ...USUAL, arithmetic: "6502", digits: 9, columns: 40 };
