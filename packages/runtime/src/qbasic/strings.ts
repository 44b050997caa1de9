import * as core from "../core/strings.ts";
import { cint } from "./numbers.ts";

/** STRING$, which looks only at the low byte of a code. */
export function stringOf(count: number, character: number | string): string {
  return core.stringOf(count, typeof character === "string" ? character : cint(character) & 255);
}

/** As a `STRING * length` holds it. */
export function fixed(text: string, length: number): string {
  return text.slice(0, length).padEnd(length);
}

/** LCASE$ changes only the letters of ASCII. */
export function lower(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** LTRIM$ and RTRIM$ take off only spaces. */
export function trimStart(text: string): string {
  return text.replace(/^ +/, "");
}

export function trimEnd(text: string): string {
  return text.replace(/(?<! ) +$/, "");
}
