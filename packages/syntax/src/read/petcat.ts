// The escapes of VICE's petcat, CBM prg Studio and the magazines, which write PETSCII in plain ASCII.
import { hex } from "./notes.ts";

/** Each code's names; petcat's own comes first. */
const NAMES: Record<number, string> = {
  3: "stop runstop",
  5: "wht white",
  8: "dish up/lolockon",
  9: "ensh up/lolockoff",
  13: "return",
  14: "swlc lowercase",
  17: "down",
  18: "rvon rvs rvson reverseon",
  19: "home",
  20: "del delete",
  27: "esc",
  28: "red",
  29: "rght right",
  30: "grn green",
  31: "blu blue dblu",
  32: "space spaces",
  92: "pound",
  94: "uparrow arrowup",
  95: "leftarrow arrowleft backarrow",
  129: "orng orange",
  130: "flon",
  132: "flof",
  133: "f1",
  134: "f3",
  135: "f5",
  136: "f7",
  137: "f2",
  138: "f4",
  139: "f6",
  140: "f8 help",
  141: "sret shiftreturn",
  142: "swuc uppercase",
  144: "blk black",
  145: "up shiftdown",
  146: "rvof off rvsoff reverseoff",
  147: "clr clear cls clr/home shifthome",
  148: "inst insert",
  149: "brn brown",
  150: "lred lightred pink",
  151: "gry1 gray1 darkgray",
  152: "gry2 gray2 gray mediumgray blgn",
  153: "lgrn lightgreen",
  154: "lblu lightblue",
  155: "gry3 gray3 lightgray",
  156: "pur purple",
  157: "left shiftright",
  158: "yel yellow",
  159: "cyn cyan",
  255: "pi",
};
/** Other ways to write a part of a name. */
const SPELLINGS: [RegExp, string][] = [
  [/^(?:cm|commodore|c=)[ +-](?=.)/, "cbm "],
  [/^sh[ +-](?=.)/, "shift "],
  [/^(?:ct|control)[ +-](?=.)/, "ctrl "],
  [/(?<=^(?:cbm|shift|ctrl))[+-](?=.)/, " "],
  [/^(?:lt|lig)\b\.?/, "light"],
  [/^dk\b\.?/, "dark"],
  [/grey/, "gray"],
  [/cursor|crsr/, ""],
  [/asterisk$/, "*"],
  [/(?<= )(?:pound|£)$/, "\\"],
  [/(?<= )(?:up arrow|arrow up|↑)$/, "^"],
  [/(?<= )(?:left arrow|arrow left|←)$/, "_"],
  [/[ -](?=.)/g, ""],
];
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** Runs of keys that give consecutive codes with a modifier. A blank is a code that none gives. */
const CHORDS: [modifier: string, first: number, keys: string][] = [
  ["ctrl", 0, `@${LETTERS}:\\;^=`],
  ["ctrl", 6, "_"],
  ["shift", 169, "\\"],
  ["shift", 186, `@     *${LETTERS}+ -^`],
  ["cbm", 161, "kit@g+m\\ nqdzspaerwhjlyuo fcxvb"],
  ["cbm", 220, "- ^*"],
];
/** The colours and reverse modes on the digit keys, from 1. */
const DIGIT_KEYS = {
  ctrl: [144, 5, 28, 159, 156, 30, 31, 158, 18, 146],
  cbm: [129, 149, 150, 151, 152, 153, 154, 155],
};

let codes: Map<string, number> | undefined;

const listCodes = (): (readonly [string, number])[] => [
  ...Object.entries(NAMES).flatMap(([code, names]) =>
    names.split(" ").map((name) => [name, Number(code)] as const),
  ),
  ...CHORDS.flatMap(([modifier, first, keys]) =>
    [...keys].map((key, index) => [modifier + key, first + index] as const),
  ),
  ...Object.entries(DIGIT_KEYS).flatMap(([modifier, colours]) =>
    colours.map((code, index) => [modifier + ((index + 1) % 10), code] as const),
  ),
  ["shiftspace", 160],
  // CBM prg Studio writes π by the code that prints it. The keyboard gives 255, as BASIC wants.
  ["126", 255],
];

export const ESCAPE = /\{[^{}"]{1,30}\}/g;

function codeOf(name: string): number | undefined {
  if (/^\$[\da-f]{2}$/.test(name)) return parseInt(name.slice(1), 16);
  const plain = SPELLINGS.reduce((text, [other, usual]) => text.replace(other, usual), name);
  codes ??= new Map(listCodes());
  return codes.get(plain) ?? (/^\d+$/.test(name) && Number(name) < 256 ? Number(name) : undefined);
}

/** The bytes for `{clr}`, `{$b0}`, `{down*2}` or `{2 down}`. */
export function readEscape(escape: string): string | undefined {
  const inside = escape.slice(1, -1).trim().toLowerCase();
  const [, before, name, after] =
    /^(?:(\d{1,3})(?: +|\*?(?=[a-z])))?(.*?)(?: *[*:] *(\d{1,3}))?$/s.exec(inside) ?? [];
  const code = codeOf(name);
  return code === undefined
    ? undefined
    : String.fromCharCode(code).repeat(Number(before ?? after ?? 1));
}

export function hexEscape(byte: string): string {
  return `{$${hex(byte.charCodeAt(0))}}`;
}

export function petcatEscape(byte: string): string {
  const name = NAMES[byte.charCodeAt(0)]?.split(" ")[0];
  return name && byte < "\xa0" ? `{${name}}` : hexEscape(byte);
}
