// From the characters of a text file to the bytes that the machine would hold.
//
// Letters outside strings, REM and DATA become capitals in every dialect; those inside keep their
// case. The exception is PETSCII, which has no small letters: there a small letter is always the
// unshifted one (65-90), and in petcat's style a capital is the shifted one (193-218).
import { dialectOf } from "../../dialects/registry.ts";
import { inCapitals } from "../../parse/scanner.ts";
import type { Machine } from "../machines.ts";
import type { Notes, Repair } from "../notes.ts";
import { ESCAPE, readEscape } from "../petcat.ts";
import { codeOf, findRegions, type Region } from "../regions.ts";
import type { SourceLine } from "../source-line.ts";
import { Draft } from "./draft.ts";
import { detectMojibake } from "./mojibake.ts";
import { decodeEntities, encodeCharacter, hasEntities, repairOutline } from "./typography.ts";

/** What holds for a whole file. */
interface FileStyle {
  machine: Machine;
  isMojibake: boolean;
  hasEntities: boolean;
  isPetcat: boolean;
  /** Petcat's style with no small letter in any string: the capitals may not be meant as shifted. */
  hasOnlyShiftedText: boolean;
}

/** Most machines keep the small letters of a string. */
const FOLDED_ALREADY = /^[ !#-%'-\]_]*(?:"[ !#-%'-z]*(?:"[ !#-%'-\]_]*|$))*$/;
/** Lines that are machine text already. */
const READY: Record<Machine["letters"], RegExp> = {
  folded: FOLDED_ALREADY,
  capitals: FOLDED_ALREADY,
  kept: /^[ -%'-z]*$/,
  petscii: /^[ -%'-\]_]*$/,
};
/** An escape, a run of letters, or any other character that may need work. */
const UNIT = new RegExp(`${ESCAPE.source}|[A-Za-z]+|[^ -\\]_]`, "gu");

function letterCase(severity: Repair["severity"], message: string): Repair {
  return { rule: "letter-case", severity, message };
}

const FOLDED = letterCase("info", "Read small letters outside strings, REM and DATA as capitals.");
const FOLDED_UNLIKE_MACHINE = letterCase(
  "warning",
  "Read small letters outside strings, REM and DATA as capitals. The machine itself would reject them.",
);
const UNSHIFTED = letterCase(
  "warning",
  "Read small letters in text as plain capitals, since the keywords are not in petcat's lower case.",
);
const SHIFTED = letterCase(
  "warning",
  "The keywords are in lower case, so capitals in text were read as petcat does: as shifted letters, which show as graphics.",
);
const ESCAPES: Repair = {
  rule: "escape",
  severity: "info",
  message: "Read escapes in braces as the character codes that they name.",
};
const UNKNOWN_ESCAPE: Repair = {
  rule: "escape",
  severity: "warning",
  message: "This is not a known escape, so its characters were kept as they stand.",
};

/** Translates any of a file's `lines`, in the style that they show together. */
export function translatorFor(
  lines: SourceLine[],
  machine: Machine,
  notes: Notes,
): (line: SourceLine) => Draft {
  const style = {
    machine,
    isMojibake: detectMojibake(lines, machine, notes),
    hasEntities: lines.some(
      ({ text }) => text.includes("&") && hasEntities(text) && hasEntities(codeOf(text, machine)),
    ),
    ...findPetcatStyle(lines, machine),
  };
  return (line) => translate(new Draft(line, notes), style);
}

function findPetcatStyle(
  lines: SourceLine[],
  machine: Machine,
): Pick<FileStyle, "isPetcat" | "hasOnlyShiftedText"> {
  const isPetcat =
    machine.letters === "petscii" &&
    lines.filter(({ text }) => /^\s*[a-z]/.test(text)).length >
      lines.filter(({ text }) => /^\s*[A-Z]/.test(text)).length;
  const hasSmallText = ({ text }: SourceLine): boolean =>
    (text.replace(ESCAPE, "").match(/"[^"]*"?/g) ?? []).some((string) => /[a-z]/.test(string));
  return { isPetcat, hasOnlyShiftedText: isPetcat && !lines.some(hasSmallText) };
}

function translate(draft: Draft, style: FileStyle): Draft {
  const { machine } = style;
  if (style.isPetcat || !READY[machine.letters].test(draft.text)) {
    if (style.hasEntities) decodeEntities(draft);
    if (!draft.source.label.row.eightBit && /[\x80-\uffff]/.test(draft.text))
      repairOutline(draft, style.isMojibake);
    if (style.isPetcat) expandAbbreviations(draft, machine);
    encode(draft, style);
  }
  trim(draft, machine);
  return draft;
}

/** Blanks at the end are kept where a program could print them: in DATA and open strings. */
function trim(draft: Draft, machine: Machine): void {
  let blanks = 0;
  while (draft.text.startsWith(" ", blanks) && !(machine.keepsIndent && blanks > 0)) blanks++;
  draft.dropStart(blanks);
  if (!draft.text.endsWith(" ")) return;
  const kind = findRegions(draft.text, machine).at(-1)?.kind;
  if (kind === "code" || kind === "remark") draft.replace(/(?<! ) +$/g, () => "");
}

/** A keyword may be cut short at a shifted letter: pO is POKE. */
function expandAbbreviations(draft: Draft, machine: Machine): void {
  if (!/[a-z][A-Z]/.test(draft.text)) return;
  const code = codeOf(draft.text, machine);
  draft.replace(/[a-z]+[A-Z]/g, (letters, index) => {
    if (code[index] === " ") return letters;
    const upper = letters.toUpperCase();
    for (let done = 0; done < letters.length - 1;) {
      const rest = upper.slice(done);
      const keyword = machine.tokens.keywords.find(
        (word) => rest.startsWith(word) || word.startsWith(rest),
      );
      if (keyword && keyword.length > rest.length) {
        const isWhole = code
          .slice(index + done)
          .toUpperCase()
          .startsWith(keyword);
        return isWhole ? letters : letters.slice(0, done) + keyword.toLowerCase();
      }
      done += keyword?.length ?? 1;
    }
    return letters;
  });
}

function encode(draft: Draft, style: FileStyle): void {
  const regions = findRegions(draft.text.replaceAll("’", "'").replaceAll("‘", "'"), style.machine);
  const { eightBit } = draft.source.label.row;
  // Where READ runs on past the end of DATA, it can take a remark for an item.
  const isReadOn =
    regions.some(({ kind }) => kind === "data") && dialectOf(style.machine.name).data.runsOn;
  let region = 0;
  const encodeAt = (unit: string, index: number): string => {
    while (regions[region].end <= index) region++;
    const { kind, end } = regions[region];
    // The letters of REM or DATA may run on into its text.
    if (index + unit.length > end && /^[A-Z]/i.test(unit)) {
      return encodeAt(unit.slice(0, end - index), index) + encodeAt(unit.slice(end - index), end);
    }
    const report = (repair: Repair): void => draft.report(repair, index, unit.length);
    if (/^[A-Z]/i.test(unit)) return encodeLetters(unit, kind, style, report);
    if (unit.length > 2) {
      const bytes = encodeEscape(unit, kind, style.machine, report);
      const inside = (part: string, offset: number): string => encodeAt(part, index + 1 + offset);
      return bytes ?? `{${unit.slice(1).replace(UNIT, inside)}`;
    }
    if (unit < "\x80" || eightBit) return encodeSign(unit, kind, style.machine);
    const bytes = encodeCharacter(
      unit,
      kind === "remark" && isReadOn ? "data" : kind,
      style,
      report,
    );
    const isLetter = /^[a-z]+$/i.test(bytes) && !style.machine.bytes.has(unit);
    return isLetter ? encodeLetters(bytes, kind, style, report) : bytes;
  };
  draft.replace(UNIT, encodeAt);
}

function encodeLetters(
  letters: string,
  kind: Region["kind"],
  { machine, isPetcat, hasOnlyShiftedText }: FileStyle,
  report: (repair: Repair) => void,
): string {
  const upper = letters.toUpperCase();
  if (isPetcat) {
    // A shifted letter in a remark would only make it unreadable.
    if (kind === "code" || kind === "remark") return upper;
    if (hasOnlyShiftedText && /[A-Z]/.test(letters)) report(SHIFTED);
    const shift = (letter: string): string => String.fromCharCode(letter.charCodeAt(0) + 128);
    return inCapitals(letters.replace(/[A-Z]/g, shift));
  }
  if (upper === letters || machine.letters === "kept") return letters;
  if (kind === "code") report(machine.letters === "capitals" ? FOLDED_UNLIKE_MACHINE : FOLDED);
  else if (machine.letters !== "petscii") return letters;
  else if (kind !== "remark") report(UNSHIFTED);
  return upper;
}

/** Every dialect takes `{$b0}`, so that any line can be written as text. Names are PETSCII's. */
function encodeEscape(
  escape: string,
  kind: Region["kind"],
  machine: Machine,
  report: (repair: Repair) => void,
): string | undefined {
  const takesNames = machine.letters === "petscii";
  if (!takesNames && !/^\{\$[\da-f]{2}\}$/.test(escape)) return undefined;
  const bytes = readEscape(escape);
  if (bytes !== undefined) report(ESCAPES);
  else if (kind !== "remark") report(UNKNOWN_ESCAPE);
  return bytes;
}

function encodeSign(sign: string, kind: Region["kind"], machine: Machine): string {
  // petcat writes π as ~.
  if (sign === "~" && machine.letters === "petscii") return "\xff";
  if (kind === "string") return sign;
  if (sign === "\t") return " ";
  if (kind !== "code") return sign;
  if (sign === "^") return machine.power;
  return sign === "\f" ? " " : sign;
}
