// Turns what word processors and web pages put in back into the machine's characters.
import type { Machine } from "../machines.ts";
import type { Repair } from "../notes.ts";
import type { Region } from "../regions.ts";
import { keepInRemark } from "../remark-text.ts";
import type { Draft } from "./draft.ts";
import { originalBytes } from "./mojibake.ts";

function repair(message: string, severity: Repair["severity"] = "info"): Repair {
  return { rule: "typography", severity, message };
}

const CURLY_QUOTES = repair("Read curly quotes as straight ones.");
const INNER_QUOTES = repair(
  "Read curly quotes inside a string as apostrophes, since a string cannot hold a quote.",
  "warning",
);
const ODD_BLANKS = repair("Read no-break and other special spaces as plain blanks.");
const INVISIBLE = repair("Dropped invisible characters.");
const MINUS = repair("Read dashes and typographic minus signs as -.");
const SIGNS = repair("Read typographic signs as their plain spellings.");
const UP_ARROW = repair("Read the up-arrow as the power operator.");
const ENTITIES = repair("Read HTML entities such as &lt; as the characters that they stand for.");

const STAND_INS: [characters: string, plain: string, Repair][] = [
  ["‘’‚′´", "'", CURLY_QUOTES],
  ["“”„″", "'", INNER_QUOTES],
  ["−–—‐‑‒", "-", MINUS],
  ["…", "...", SIGNS],
  ["×∗", "*", SIGNS],
  ["÷⁄", "/", SIGNS],
  ["≤", "<=", SIGNS],
  ["≥", ">=", SIGNS],
  ["≠", "<>", SIGNS],
];
const ENTITY_TEXTS: Record<string, string> = { lt: "<", gt: ">", quot: '"', amp: "&", nbsp: " " };
const LINE_SEPARATOR = /[\u2028\u2029]/;
const QUOTE = /["“”„″]/g;

export function hasEntities(code: string): boolean {
  return /&(lt|gt|quot|nbsp);/.test(code);
}

export function decodeEntities(draft: Draft): void {
  draft.replace(/&(?:lt|gt|quot|amp|nbsp|#3[49]);/g, (entity, index) => {
    draft.report(ENTITIES, index, entity.length);
    const name = entity.slice(1, -1);
    return ENTITY_TEXTS[name] ?? String.fromCharCode(Number(name.slice(1)));
  });
}

/** Repairs blanks and the quotes around strings, which must be right before a line is divided. */
export function repairOutline(draft: Draft, isMojibake: boolean): void {
  draft.replace(/[^ \P{Zs}]|\p{Cf}/gu, (character, index) => {
    if (isMojibake && character === "\u00ad") return character;
    const isBlank = /\p{Zs}/u.test(character);
    draft.report(isBlank ? ODD_BLANKS : INVISIBLE, index, character.length);
    return isBlank ? " " : "";
  });
  draft.replace(/\p{L}\p{M}+/gu, (letter) => letter.normalize("NFC"));
  const quotes: string[] = draft.text.match(QUOTE) ?? [];
  const lastStraight = quotes.lastIndexOf('"');
  let opener: string | undefined;
  let innerEnd = -1;
  let seen = 0;
  draft.replace(QUOTE, (quote, index) => {
    const place = seen++;
    if (opener === '"' && quote !== '"') {
      if (quote === "“" && quotes[place + 1] === "”" && place < lastStraight) innerEnd = place + 1;
      if (isMojibake || place <= innerEnd) return quote;
    }
    opener = opener ? undefined : quote;
    if (quote !== '"') draft.report(CURLY_QUOTES, index, 1);
    return '"';
  });
}

/** The machine's bytes for a character outside ASCII, or the nearest that it has. */
export function encodeCharacter(
  character: string,
  kind: Region["kind"],
  file: { machine: Machine; isMojibake: boolean },
  report: (repair: Repair) => void,
): string {
  const { machine, isMojibake } = file;
  const own = isMojibake ? originalBytes(character) : undefined;
  const native = own ?? machine.bytes.get(character);
  if (kind !== "code" && native !== undefined) return native;
  if (kind !== "string" && LINE_SEPARATOR.test(character)) return " ";
  if (kind === "remark") {
    const isLatin = machine.letters === "petscii" && /\p{Script=Latin}/u.test(character);
    const capital = isLatin ? character.toUpperCase() : character;
    const kept = capital < "\x80" ? capital : keepInRemark(capital);
    if (kept !== undefined) return kept;
  }
  if (character === "↑") {
    report(UP_ARROW);
    return machine.power;
  }
  const standIn = STAND_INS.find(([characters]) => characters.includes(character));
  if (standIn) {
    report(standIn[2]);
    return standIn[1];
  }
  if (native !== undefined) return native;
  const plain = character.normalize("NFKD").replace(/\p{M}/gu, "").replace("ß", "ss");
  // In code, ? would be PRINT. An underscore is a syntax error on every machine.
  const substitute = /^[ !#-~]*$/.test(plain) ? plain : kind === "code" ? "_" : "?";
  report({
    rule: "foreign-character",
    severity: kind === "remark" ? "info" : "warning",
    message:
      kind === "remark"
        ? "Replaced a character in a remark that cannot be shown."
        : "This machine has no such character. A letter loses its accent; anything else becomes ? in text and a syntax error in code.",
  });
  return substitute;
}
