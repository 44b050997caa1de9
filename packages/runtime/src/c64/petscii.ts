const PUNCTUATION = " !\"#$%&'()*+,-./0123456789:;<=>?";

/** Screen codes 0 to 127 as the machine starts: capitals and graphics. */
export const UPPER_CASE_GLYPHS: readonly string[] = [
  ..."@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑←",
  ...PUNCTUATION,
  ..."─♠│─🭷🭶🭺🭱🭴╮╰╯🭼╲╱🭽🭾•🭻♥🭰╭╳○♣🭵♦┼🮌│π◥",
  ..." ▌▄▔▁▏▒▕🮏◤🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃🭿▖▝┘▘▚",
];

/** Screen codes 0 to 127 after CHR$(14): small letters and capitals. */
export const LOWER_CASE_GLYPHS: readonly string[] = [
  ..."@abcdefghijklmnopqrstuvwxyz[£]↑←",
  ...PUNCTUATION,
  ..."─ABCDEFGHIJKLMNOPQRSTUVWXYZ┼🮌│🮖🮘",
  ..." ▌▄▔▁▏▒▕🮏🮙🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃✓▖▝┘▘▚",
];

/** Where each run of 32 PETSCII codes starts among the screen codes; controls have no place. */
const SCREEN_RUNS = [undefined, 32, 0, 64, undefined, 96, 64, 96];
const PI = 255;
const PI_ON_SCREEN = 94;

/** The byte that printing a PETSCII code puts in screen memory, or none for a control code. */
export function screenCode(petscii: number): number | undefined {
  if (petscii === PI) return PI_ON_SCREEN;
  const start = SCREEN_RUNS[petscii >> 5];
  return start === undefined ? undefined : start + (petscii & 31);
}

/** The PETSCII code that the editor reads back from a byte of screen memory. */
export function petsciiOf(code: number): number {
  const plain = code & 127;
  return plain === PI_ON_SCREEN ? PI : [64, 32, 192, 160][plain >> 5] + (plain & 31);
}

function byPetsciiCode(glyphs: readonly string[]): (string | undefined)[] {
  return Array.from({ length: 256 }, (_, petscii) => {
    const code = screenCode(petscii);
    return code === undefined ? undefined : glyphs[code];
  });
}

/**
 * The glyph of each PETSCII code, with none for the control codes 0-31 and 128-159. Several codes
 * share a glyph, and some glyphs lie outside the Basic Multilingual Plane.
 */
export const PETSCII: readonly (string | undefined)[] = byPetsciiCode(UPPER_CASE_GLYPHS);
export const PETSCII_LOWER_CASE: readonly (string | undefined)[] = byPetsciiCode(LOWER_CASE_GLYPHS);
