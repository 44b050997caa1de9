// The one-byte tokens of the Commodore, the Apple and the MC-10.
import type { Machine } from "../machines.ts";
import { hex } from "../notes.ts";
import { Literals, type Expansion } from "./stored-lines.ts";

const FIRST_TOKEN = 0x80;
const PI = 0xff;

/** With `spaced`, keywords are set off by blanks, as Applesoft lists them. */
export function expandTokens(
  bytes: Uint8Array,
  start: number,
  machine: Machine,
  spaced: boolean,
): Expansion {
  const literals = new Literals();
  const letters: number[] = [];
  let text = "";
  let doubt: string | undefined;
  let blankOwed = false;
  let end = start;
  for (; end < bytes.length && bytes[end] !== 0; end++) {
    const byte = bytes[end];
    const keyword = literals.active ? undefined : machine.keywords[byte - FIRST_TOKEN];
    if (blankOwed || (spaced && keyword && text !== "")) text += " ";
    if (keyword) {
      literals.seeKeyword(keyword);
      text += keyword;
    } else {
      const character = String.fromCharCode(byte);
      if (!literals.active) {
        const isPi = byte === PI && machine.letters === "petscii";
        if (byte >= FIRST_TOKEN && !isPi) doubt ??= unknownToken(byte);
        if (/[A-Z]/.test(character)) letters.push(text.length);
      }
      literals.seeCharacter(character);
      text += character;
    }
    blankOwed = spaced && keyword !== undefined && !literals.active;
  }
  return { ...separateNames(text, letters, machine), ...(doubt && { doubt }), end };
}

export function unknownToken(token: number): string {
  return `holds the token $${hex(token).toUpperCase()}, which this BASIC does not have; the file is damaged or needs an extended BASIC`;
}

/** A cruncher may leave the variable T next to the token AND, which as text would hold TAN. */
function separateNames(
  text: string,
  letters: number[],
  machine: Machine,
): Pick<Expansion, "text" | "doubt"> {
  let separated = text;
  for (const index of letters.toReversed()) {
    const keyword = machine.keywords.find((word) => text.startsWith(word, index));
    // Applesoft itself stores AT as letters before N or O.
    if (!keyword || keyword === "AT") continue;
    if (machine.matching === "across-blanks") {
      return { text, doubt: `has a name that reads as ${keyword} once it is listed` };
    }
    separated = `${separated.slice(0, index + 1)} ${separated.slice(index + 1)}`;
  }
  return { text: separated };
}
