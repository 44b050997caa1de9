// The escapes of VICE's petcat and the magazines, which write PETSCII in plain ASCII.
import { hex } from "./notes.ts";

/** Each code's names; petcat's own comes first. */
const NAMES: Record<number, string> = {
  3: "stop",
  5: "wht white",
  8: "dish",
  9: "ensh",
  13: "return",
  14: "swlc lowercase",
  17: "down cursordown crsrdown",
  18: "rvon rvs rvson reverseon",
  19: "home",
  20: "del delete",
  27: "esc",
  28: "red",
  29: "rght right cursorright crsrright",
  30: "grn green",
  31: "blu blue",
  32: "space spaces",
  92: "pound",
  94: "uparrow",
  95: "leftarrow backarrow",
  129: "orng orange",
  133: "f1",
  134: "f3",
  135: "f5",
  136: "f7",
  137: "f2",
  138: "f4",
  139: "f6",
  140: "f8",
  141: "sret shiftreturn",
  142: "swuc uppercase",
  144: "blk black",
  145: "up cursorup crsrup",
  146: "rvof off rvsoff reverseoff",
  147: "clr clear",
  148: "inst insert",
  149: "brn brown",
  150: "lred lightred pink",
  151: "gry1 gray1 grey1 darkgray darkgrey",
  152: "gry2 gray2 grey2 gray grey",
  153: "lgrn lightgreen",
  154: "lblu lightblue",
  155: "gry3 gray3 grey3 lightgray lightgrey",
  156: "pur purple",
  157: "left cursorleft crsrleft",
  158: "yel yellow",
  159: "cyn cyan",
  160: "shiftspace",
  255: "pi",
};
/** The keys that give codes 161 to 191 with the Commodore key; a blank is one that needs Shift. */
const COMMODORE_KEYS = "kit@g+m£ nqdzspaerwhjlyuo fcxvb";
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

const CODES = new Map<string, number>([
  ...Object.entries(NAMES).flatMap(([code, names]) =>
    names.split(" ").map((name) => [name, Number(code)] as const),
  ),
  ...[...COMMODORE_KEYS].map((key, index) => [`cbm${key}`, 161 + index] as const),
  ...LETTERS.map((key, index) => [`shift${key}`, 193 + index] as const),
  ...LETTERS.map((key, index) => [`ctrl${key}`, 1 + index] as const),
  ...Object.entries({ "cbm-": 220, "cbm*": 223, "shift*": 192, "shift+": 219, "shift-": 221 }),
  ...Object.entries({ "shift@": 186, shiftpound: 169, cbmpound: 168 }),
]);

export const ESCAPE = /\{[^{}"]{1,30}\}/g;

function codeOf(name: string): number | undefined {
  if (/^\$[\da-f]{2}$/.test(name)) return parseInt(name.slice(1), 16);
  if (/^\d+$/.test(name)) return Number(name) < 256 ? Number(name) : undefined;
  return CODES.get(name.replace(/[ -](?=.)/g, ""));
}

/** The bytes for `{clr}`, `{$b0}`, `{down*2}` or `{2 down}`. */
export function readEscape(escape: string): string | undefined {
  const inside = escape.slice(1, -1).trim().toLowerCase();
  const [, before, name, after] = /^(?:(\d{1,3}) +)?(.*?)(?: *\* *(\d{1,3}))?$/s.exec(inside) ?? [];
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
