// An output carries its own checksum, which tells later whether it has been edited.
import type { OutputFile } from "./write-files.ts";

export const LABEL = "ungoto-checksum";
const DIGITS = new RegExp(`${LABEL}\\W+([\\da-f]{64})`, "g");

/** Each puts the label into a text of its kind, with `digits` after it. */
const KINDS = {
  markup: (text, digits) => `${text}<!-- ${LABEL} ${digits} -->\n`,
  dot: (text, digits) => `${text}// ${LABEL} ${digits}\n`,
  mermaid: (text, digits) => `${text}%% ${LABEL} ${digits}\n`,
  json: (text, digits) => text.replace(/\s*}\s*$/, `,\n  "${LABEL}": "${digits}"\n}\n`),
  /** In the header, where a field that is not known does no harm. */
  recording: (text, digits) => text.replace("}\n", `,"${LABEL}":"${digits}"}\n`),
} satisfies Record<string, (text: string, digits: string) => string>;

export type SealKind = keyof typeof KINDS;

/** Git may change a file's line ends, which is no edit. */
export function checksum(content: string | Uint8Array): string {
  // Asked for here, since it is slow to load and most commands write no file.
  const { createHash } = process.getBuiltinModule("node:crypto");
  const bytes = Buffer.from(content).toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(bytes, "latin1").digest("hex");
}

export function seal(kind: SealKind, text: string): string {
  return KINDS[kind](text, checksum(KINDS[kind](text, "")));
}

export function isSealed(text: string): boolean {
  const digits = [...text.matchAll(DIGITS)].at(-1)?.[1];
  return digits !== undefined && checksum(text.replace(digits, "")) === digits;
}

/** A recording is a game that somebody played, so no other kind of output takes its place. */
export function isRecording(text: string): boolean {
  return text.startsWith('{"format":"ungoto-recording"');
}

export function sealedFile(path: string, kind: SealKind, text: string): OutputFile {
  return { path, text: seal(kind, text), isOurs: (old) => isSealed(old) && !isRecording(old) };
}
