import type { DialectName } from "../../listing.ts";

/** Something in a line that only some dialects would accept, or that only their users wrote. */
export interface Clue {
  /** What was found, to follow "it has"; by default the text that matched. */
  name?: string;
  /** Tried on the code in capitals, with strings emptied, or with `inText` on the line as it is. */
  pattern: RegExp;
  inText?: boolean;
  dialects: readonly DialectName[];
  weight: number;
}

const HINT = 1;
const SIGN = 3;
const PROOF = 6;

/** Keywords that start a statement, unless they are the start of a name being assigned to. */
function statement(words: string): RegExp {
  return new RegExp(`(?<=(?:^|:|THEN|ELSE) ?)(?:${words})(?![A-Z\\d]*[$%]? ?=)`);
}

function clues(
  dialects: DialectName[],
  ...found: [weight: number, pattern: RegExp, name?: string, inText?: boolean][]
): Clue[] {
  return found.map(([weight, pattern, name, inText]) => ({
    dialects,
    weight,
    pattern,
    name,
    inText,
  }));
}

export const CLUES: readonly Clue[] = [
  ...clues(
    ["gwbasic"],
    [PROOF, statement("LOCATE|KEY ?(?:OFF|ON|\\d+)|DEF SEG|WHILE\\b|WEND\\b|RANDOMIZE")],
    [PROOF, statement("(?:SCREEN|WIDTH|COLOR|BEEP|PLAY|SWAP|ERASE|CHAIN|COMMON|VIEW)\\b(?! ?\\()")],
    [PROOF, statement("(?:PSET|PRESET|CIRCLE|PAINT|LINE) ?(?=-? ?\\(.*,)|OPTION BASE|BLOAD")],
    [SIGN, /\b(?:CSRLIN|SPACE\$|HEX\$|DATE\$|TIMER)(?! ?=)|(?<=[\w)] )(?:MOD|XOR)(?= )/],
    [SIGN, /&H[\dA-F]+|\bINSTR(?= ?\()|LINE INPUT|FOR (?:OUTPUT|INPUT|APPEND) AS/],
    [SIGN, /\bRND(?= ?[*)<>+:]| ?$)/, "RND with no argument"],
    [SIGN, /INPUT ?" *" ?,/, "a comma after INPUT's prompt"],
    [SIGN, /SOUND (?:[3-9]\d\d|\d{4,})/, "SOUND with a pitch in hertz"],
    [SIGN, /RESTORE ?\d/, "RESTORE with a line number"],
    [SIGN, /[\w)] ?\\ ?[\w(]/, "the operator \\"],
    [SIGN, /[\xc4\xcd]{4}|[═║╔╗╚╝░▓]/, "the frame characters of code page 437", true],
    [HINT, statement('SYSTEM\\b|(?:RUN|LOAD) ?(?=")')],
  ),
  ...clues(
    ["gwbasic", "trs80"],
    [SIGN, /(?<![A-Z])ELSE|ELSE(?=\d|PRINT|IF|GO)/],
    [SIGN, /DEF(?:INT|SNG|DBL|STR)|STRING\$|PRINT ?USING|ON ERROR/],
    [SIGN, /(?:^|[ :])'/, "a remark after an apostrophe"],
    [HINT, /[A-Z\d][#!](?= ?[=*/+),;-])/, "the type marks ! or #"],
  ),
  ...clues(["gwbasic", "mc10", "trs80"], [SIGN, statement("CLS")], [SIGN, /INKEY\$|LPRINT|VARPTR/]),
  ...clues(["gwbasic", "mc10"], [SIGN, statement("SOUND")]),
  ...clues(
    ["mc10", "trs80"],
    [PROOF, /(?:PRINT|\?) ?@/, "PRINT@"],
    [SIGN, statement("(?:RE)?SET ?(?=\\([^=]*$|\\([^=]*:)")],
    [SIGN, /(?<!\* ?)RND ?\( ?(?:[2-9]|[1-9]\d+) ?\)(?! ?\*)/, "RND(n) for a whole number"],
    [HINT, statement("CLOAD|CSAVE")],
  ),
  ...clues(
    ["mc10"],
    [PROOF, statement("CLS ?\\(?[03-8]|CLS[12]|EXEC|SKIPF")],
    [SIGN, /(?<![A-Z])SET ?\((?:(?:[^(),:]|\([^()]*\))+,){2}/, "SET with a colour"],
    [SIGN, /PEEK ?\( ?(?:9|10|2|1702[345]|169[45]\d) ?\)|POKE ?(?:49151|1692[56])\b/],
    [SIGN, /(?<![\d.])1638[45]\b/, "the screen address 16384"],
    [SIGN, statement("SOUND(?=\\w+,)"), "SOUND with no blank after it"],
    [HINT, /"[ -!#-~]*[\x80-\xff▗▖▝▞▟▘▚▙▜▛]{2}/, "block graphics", true],
  ),
  ...clues(
    ["trs80"],
    [SIGN, /(?<=@ ?)(?:5[2-9]\d|[6-9]\d\d|10[012]\d)(?= ?,)/, "PRINT@ past 511"],
    [SIGN, /(?<![A-Z])SET ?\((?:[^(),:]|\([^()]*\))+,(?:[^(),:]|\([^()]*\))+\)/, "SET(x,y)"],
    [SIGN, statement("RANDOM(?!I)")],
    [SIGN, /(?<![\d.])(?:15360|14400)\b/, "the TRS-80's screen or keyboard address"],
    [SIGN, /^[^\]]*[\w)] ?\[ ?[\w(.-][^\]]*$/, "[ for a power"],
    [HINT, /[\u{1fb00}-\u{1fb3b}]/u, "sextant graphics", true],
  ),
  ...clues(
    ["c64"],
    [
      PROOF,
      /\{(?:\d+ )?(?:clr|clear|home|down|up|left|ri?ght|rvo[nf]|rvs|wht|blk)\b[^{}]*\}/i,
      "petcat escapes",
      true,
    ],
    [PROOF, /(?:POKE|PEEK ?\() ?(?:5328[01]|5327\d|542[789]\d|5632[01]|646|198|197)\b/],
    [SIGN, /(?<![\d.])(?:53248|54272|55296)\b/, "a Commodore chip's address"],
    [SIGN, /CHR\$ ?\( ?147 ?\)/],
    [SIGN, /RND ?\( ?-? ?TI ?\)|(?<![A-Z])TI\$|WAIT ?198/],
    [SIGN, statement("SYS(?= ?[\\d(])|CLR(?= ?(?::|$))|OPEN ?\\d+ ?, ?\\d+")],
    [SIGN, /π|[=*/(+-] ?\xff/, "π"],
  ),
  ...clues(
    ["pocket"],
    [PROOF, /^:? ?" +" ?:? ?[A-Z]/, "a quoted label"],
    [PROOF, /(?:GOTO|GOSUB|THEN) ?" +"(?= ?(?::|$))/, "a jump to a label"],
    [PROOF, /\[(?:E|PI|SQR)\]|√/],
    [PROOF, statement('PAUSE(?= ?")|AREAD|(?:DEGREE|RADIAN)(?= ?(?::|$))')],
    [SIGN, /\bIF (?:(?!THEN)[^:])+ LET /, "IF with LET and no THEN"],
    [SIGN, /\b(?:SIN|COS|INT|ABS|LN) [A-Z\d]\b/, "a function with no brackets"],
    [SIGN, /INPUT ?" *" ?,/, "a comma after INPUT's prompt"],
    [PROOF, statement("BEEP ?\\d")],
  ),
  ...clues(["c64", "applesoft"], [SIGN, statement("GET ?(?=[A-Z]\\w*\\$)")]),
  ...clues(
    ["applesoft"],
    [PROOF, statement("[HV]TAB|ONERR|HGR|HPLOT|[HV]LIN|PR#|HIMEM:|LOMEM:")],
    [PROOF, statement("(?:HOME|INVERSE|NORMAL|FLASH|TEXT|GR|POP)(?= ?(?::|$))")],
    [PROOF, /CALL ?- ?\d+|(?:PEEK ?\(|POKE) ?(?:- ?16[23]\d\d|49152|49168|49200)/],
    [SIGN, /HCOLOR ?=|PDL ?\(|SCRN ?\(/],
  ),
  ...clues(
    ["altair", "c64", "applesoft", "mc10", "trs80"],
    [
      SIGN,
      /(?:THEN|GOTO|GOSUB)\d|(?:^|:)(?:FOR[A-Z]\w?=\w+TO|IF[A-Z]\w?\$?[=<>]|NEXT[A-Z]\b)/,
      "keywords with no blank after them",
    ],
  ),
  ...clues(
    ["altair", "c64", "applesoft", "gwbasic"],
    [SIGN, /DEF ?FN/],
    [SIGN, /RND ?\(1\) ?\*|\* ?RND ?\(1\)/, "RND(1) as a fraction"],
  ),
  ...clues(
    ["altair", "c64", "mc10", "trs80"],
    [HINT, /RND ?\([0.]\) ?\*|\* ?RND ?\([0.]\)/, "RND(0) as a fraction"],
  ),
  ...clues(["altair", "mc10", "trs80"], [HINT, /CLEAR ?\d+/]),
  ...clues(["altair", "c64", "applesoft", "gwbasic", "trs80"], [HINT, /ATN(?= ?\()/]),
  ...clues(["gwbasic", "c64", "applesoft", "trs80"], [SIGN, /[A-Z]\w?%(?= ?[=(])/, "% variables"]),
];

/** What a program must use for two dialects that both accept it to behave differently. */
export const DIFFERENCES: readonly [pattern: RegExp, what: string][] = [
  [/RND/, "random numbers"],
  [/[/^[]|SQR|SIN|COS|LOG|EXP|\d\.\d/, "rounding"],
  [/(?:PRINT|\?)[^:]*(?:TAB ?\(|@|,)/, "layout"],
  [/PEEK|POKE/, "memory"],
  [/INPUT/, "input"],
];
