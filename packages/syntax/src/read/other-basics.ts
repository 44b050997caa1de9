import type { Diagnostic } from "@ungoto/base";
import { HASH_AS_UNEQUAL, statement } from "../dialects/shared/clues.ts";
import type { Listing, ListingLine } from "../listing.ts";
import { allowsForSlips, MOST_CHARACTERS, MOST_LINES, plainCode } from "./detect/sample.ts";
import { counted } from "./notes.ts";

/** What gives each BASIC away. Of two that fit equally, the first. */
const otherBasics = (): [name: string, ...marks: RegExp[]][] => [
  [
    "Commodore BASIC 4",
    statement(
      "DOPEN|DCLOSE|DLOAD|DSAVE|DIRECTORY|SCRATCH|RECORD ?#|APPEND ?#|COLLECT|CONCAT|HEADER|BACKUP",
    ),
  ],
  [
    "Commodore BASIC 3.5 or 7",
    statement("DOPEN|DCLOSE|DLOAD|DSAVE|DIRECTORY|SCRATCH|SCNCLR|GRAPHIC(?!S)|CHAR ?[\\d,]|GETKEY"),
    statement(
      "MOVSPR|SPRSAV|SPRCOLOR|SPRITE ?\\w+,|[GS]SHAPE|BOX ?[\\d,]|VOL ?\\d|TEMPO|BANK ?\\d|PUDEF",
    ),
    statement("(?:FAST|SLOW|BEGIN|BEND)(?= ?(?::|$))|DRAW ?\\d?,|(?:CIRCLE|PAINT) ?\\d?,"),
    statement("DO(?= ?(?::|$|WHILE|UNTIL))|LOOP(?= ?(?::|$|WHILE|UNTIL))"),
  ],
  [
    "Apple's Integer BASIC",
    HASH_AS_UNEQUAL,
    statement("TAB \\w|DSP |NODSP|DIM \\w+\\$\\(\\d+\\)(?=.*#)"),
  ],
  [
    "Sinclair BASIC",
    /\$ ?\((?:[^()]|\([^()]*\))*\bTO\b[^()]*\)/,
    /(?:PRINT|;) ?(?:AT \w[^:;]*,|INK |PAPER |BRIGHT |FLASH \d|OVER \d)|\b(?:CODE|LEN|VAL) [A-Z"]\w*[$ ]|\b(?:CHR|STR)\$ \w|\bUSR "/,
    statement(
      "(?:BORDER|PAPER|INK|BRIGHT|PAUSE) \\w+(?= ?(?::|$))|(?:UN)?PLOT (?:INK|PAPER|OVER)|UNPLOT|INVERSE [01]|SCROLL\\b|RAND\\b|RANDOMIZE USR",
    ),
  ],
  [
    "BBC BASIC",
    statement(
      "DEF ?PROC|ENDPROC|PROC[A-Z_]\\w*(?= ?(?:[(:]|$|ELSE))|REPEAT|UNTIL|VDU|GCOL|COLOUR|MODE ?\\d|LOCAL ",
    ),
    /^\*[A-Z]{2}|PRINT ?TAB\(\w+,\w+\)|= ?GET\$?(?= ?(?::|$))|PRINT ?~/,
  ],
  [
    "Atari BASIC",
    statement("GRAPHICS|SETCOLOR|POSITION|DRAWTO|XIO|TRAP ?\\d|PRINT #\\d ?;|OPEN #\\d,\\d+,\\d"),
  ],
  [
    "MSX BASIC",
    /VPOKE|VPEEK|PUT ?SPRITE|SPRITE\$|SPRITE ?ON|ON ?(?:SPRITE|INTERVAL)|VDP ?\(|MAXFILES/,
  ],
  [
    "the Color Computer's BASIC",
    statement("PMODE|PCLS|PCLEAR|HSCREEN|HCOLOR ?\\d|HPRINT|HLINE|HCLS|AUDIO ?O[NF]|CLOADM"),
    /\) ?, ?P(?:RE)?SET\b|# ?- ?[12] ?,/,
  ],
  [
    "Amstrad's Locomotive BASIC",
    statement("MODE ?\\d|INK \\w+,|PEN \\w|PAPER \\w|BORDER \\w|SYMBOL |DRAWR "),
  ],
  [
    "TI BASIC",
    /CALL (?:HCHAR|VCHAR|GCHAR|CHAR|CLEAR|SCREEN|COLOR|KEY|SOUND)\b|(?:DISPLAY|ACCEPT) AT/,
  ],
  [
    "Simons' BASIC",
    statement("HIRES|MOB ?SET|MMOB|RLOCMOB|END ?PROC|CENTRE|CSET|LOW ?COL|MULTI ?\\d"),
  ],
  [
    "a minicomputer's BASIC",
    statement("MAT [A-Z]|CHANGE \\w+\\$? TO "),
    /\\ ?(?:PRINT|NEXT|GO ?TO|IF|LET|FOR)\b/,
  ],
];
/** The marks must account for this share of the lines that fail. */
const LEAST_SHARE = 1 / 6;

/**
 * If the errors show a BASIC that is not supported, one message says so in place of everything
 * else. Someone who named the dialect may be porting the listing, and gets the rest as well.
 */
export function tellOtherBasic<Finding extends Diagnostic>(
  listing: Listing,
  diagnostics: Finding[],
): { diagnostics: (Finding | Diagnostic)[]; isReplaced?: boolean } {
  const linesWith = (wanted: string): (number | undefined)[] =>
    diagnostics.filter(({ rule }) => rule === wanted).map(({ line }) => line);
  const unparsed = new Set(linesWith("syntax-error"));
  const failed = new Set([...unparsed, ...linesWith("unavailable")]);
  if (failed.size === 0) return { diagnostics };
  const lines = listing.lines.filter(({ number }) => failed.has(number));
  const [{ name, marks, signs }] = otherBasics()
    .map(([name, ...marks]) => ({
      name,
      marks,
      signs: findSigns(lines, marks),
    }))
    .sort((first, second) => second.signs.length - first.signs.length);
  // Some of another BASIC's statements parse by chance, as Sinclair's PRINT AT does.
  const count = signs.length > 0 ? findSigns(listing.lines, marks).length : 0;
  const fewest = allowsForSlips(listing.lines) ? 2 : 1;
  const isQbasic = listing.dialect === "qbasic" && listing.lines.some(({ isRow }) => isRow);
  if (isQbasic || count < Math.max(fewest, unparsed.size * LEAST_SHARE)) return { diagnostics };

  const [{ line, text }] = signs;
  const looks = `This looks like ${name}, which is not supported: it has ${text} (line ${line.number}).`;
  const where = { line: line.number, place: line.locate(0, line.text.length) };
  if (listing.detection === undefined) {
    const note: Diagnostic = { rule: "other-dialect", severity: "info", message: looks, ...where };
    return { diagnostics: [note, ...diagnostics] };
  }
  const message = `${looks} As ${listing.dialect}, ${counted(lines.length, "line")} would fail; name a dialect to see each.`;
  const error: Diagnostic = { rule: "syntax-error", severity: "error", message, ...where };
  return { diagnostics: [error], isReplaced: true };
}

function findSigns(lines: ListingLine[], marks: RegExp[]): { line: ListingLine; text: string }[] {
  return lines.slice(0, MOST_LINES).flatMap((line) => {
    const code = plainCode(line.text.slice(0, MOST_CHARACTERS));
    const match = marks.map((mark) => mark.exec(code)).find((found) => found);
    return match ? { line, text: match[0].replace(/" *"?/g, '"').trim() } : [];
  });
}
