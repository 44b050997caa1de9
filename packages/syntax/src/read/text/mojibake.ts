// Undoes the damage to 8-bit graphics that were read as Windows-1252 and saved as UTF-8.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Machine } from "../machines.ts";
import { counted, type Notes, type Repair } from "../notes.ts";
import { spanIn, type SourceLine } from "../source-line.ts";

const PUNCTUATION = /[\u00a0‘’“”„–—…×÷£¼½¾©®™°•]/;
/** Two graphics bytes that were valid UTF-8 may have fused into one of these. */
const FUSED = /[\u0180-\u02ff\u0370-\u0390\u0460-\u07ff]/;
/** What the frames and bars of code page 437 turn into. */
const FRAMES = /[ÄÍÛÜß±²]{3}|[ÉÈÚÀ][ÄÍ]|[ÄÍ][»¼¿Ù]/;

/** What the commonest characters of UTF-8 turn into when they go the same way: “ is â€œ. */
export const ENCODED_TWICE = /â[€†‰ˆ”•–]|Â[\u00a0-¿]|Ï€|ï»¿/;
const ANY_ENCODED_TWICE = /[Â-ß][^\0-\x7fÀ-ÿ]|[à-ô][^\0-\x7fÀ-ÿ]{1,3}/g;

let windows1252: string | undefined;

export function wrongEncoding(message: string): Repair {
  return { rule: "wrong-encoding", severity: "warning", message };
}

/** Graphics can look so too, but not all of them. */
export function isEncodedTwice(text: string): boolean {
  return ENCODED_TWICE.test(text) && !/[\x80-\uffff]/.test(text.replace(ANY_ENCODED_TWICE, ""));
}

/** The machine's bytes behind a damaged character. */
export function originalBytes(character: string): string | undefined {
  if (character <= "\xff") return character;
  windows1252 ??= legacyHookDecode(Uint8Array.from(Array(256).keys()), "windows-1252");
  const byte = windows1252.indexOf(character);
  if (byte >= 0) return String.fromCharCode(byte);
  if (!FUSED.test(character)) return undefined;
  return String.fromCharCode(...new TextEncoder().encode(character));
}

export function hasDamagedFrames(text: string): boolean {
  return FRAMES.test(text);
}

/** Where the text has characters that look like graphics bytes, not like words or punctuation. */
function findDamage(text: string): number[] {
  return [...text.matchAll(/[\u0080-\uffff]/g)]
    .filter(({ 0: character, index }) => {
      if (PUNCTUATION.test(character) || originalBytes(character) === undefined) return false;
      const neighbours = (text[index - 1] ?? "") + (text[index + 1] ?? "");
      return !(/\p{L}/u.test(character) && /[A-Z]/i.test(neighbours));
    })
    .map(({ index }) => index);
}

/** Whether the file has this damage. If so, warns of what cannot be undone. */
export function detectMojibake(lines: SourceLine[], machine: Machine, notes: Notes): boolean {
  if (!machine.hasGraphics || lines[0]?.label.row.eightBit) return false;
  const foreign = lines.filter(({ text }) => /[\u0080-\uffff]/.test(text));
  const all = foreign.map(({ text }) => text).join("\n");
  if (all === "" || isEncodedTwice(all)) return false;
  const hasTrueGraphics = /[\u2500-\u25ff\u{1fb00}-\u{1fbff}]/u.test(all);
  // A remark may be in any language, so it proves nothing.
  const running = all.replace(/("[^"\n]*"?)|(?:REM|').*/gi, "$1");
  const damage = findDamage(running).filter((index) => !machine.bytes.has(running[index]));
  const letters = running.match(/[À-ÿ]/g)?.length ?? 0;
  // Code page 437 has accented letters of its own, so only its frames give the damage away.
  const isDamaged = machine.bytes.has("é") ? hasDamagedFrames(all) : damage.length > letters / 2;
  if (hasTrueGraphics || !isDamaged) return false;

  const line = foreign.find(({ text }) => findDamage(text).length > 0) ?? foreign[0];
  const [start = 0] = findDamage(line.text);
  const survived = /[\x81\x8d\x8f\x90\x9d]/.test(all);
  const loss = survived
    ? "A graphics byte $A0 cannot be told from a blank, and was read as one."
    : "Bytes $81, $8D, $8F, $90 and $9D, which that code page lacks, cannot come back: if the program had any, its pictures have gaps.";
  const message = `Graphics in ${counted(foreign.length, "line")} were read as Windows-1252 and saved as UTF-8. That was undone. ${loss}`;
  notes.once(wrongEncoding(message), spanIn(line, start, start + 1), line.number);
  return true;
}
