import { wantsColour } from "@ungoto/runtime/node";

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };

export type Paint = (style: keyof typeof CODES, text: string) => string;

export const plain: Paint = (_, text) => text;

export const coloured: Paint = (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m`;

export function takesControlCodes(stream: NodeJS.WriteStream): boolean {
  return Boolean(stream.isTTY) && process.env.TERM !== "dumb";
}

export function paintFor(stream: NodeJS.WriteStream): Paint {
  return (wantsColour(process.env) ?? takesControlCodes(stream)) ? coloured : plain;
}

/** One row that cannot steer a terminal. Each character keeps its column. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (character) => {
    if (character === "\t") return " ";
    const code = character.charCodeAt(0);
    const controlPictures = 0x2400;
    return code < 32 ? String.fromCharCode(controlPictures + code) : "\ufffd";
  });
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
