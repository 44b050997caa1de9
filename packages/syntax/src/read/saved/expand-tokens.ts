// The tokens of the machines that store numbers as text: the Commodore, the Apple and the Tandys.
import { dialectOf } from "../../dialects/registry.ts";
import type { Machine } from "../machines.ts";
import { hex } from "../notes.ts";
import { Literals, type Expansion } from "./stored-lines.ts";

const FIRST_TOKEN = 0x80;
const LONGEST_TOKEN = 3;
const LINE_FEED = 10;
const PI = 0xff;

/** From runs of consecutive tokens, by the first of each. A token of several bytes is one number. */
export function tokenTable(runs: [first: number, keywords: string][]): Map<number, string> {
  return new Map(
    runs.flatMap(([first, keywords]) =>
      keywords.split(" ").map((keyword, index) => [first + index, keyword] as const),
    ),
  );
}

/** The longest of `tokens` that stands at `offset`. */
export function findToken(
  bytes: Uint8Array,
  offset: number,
  tokens: ReadonlyMap<number, string>,
): { keyword: string; length: number } | undefined {
  let found;
  for (let length = 1, token = 0; length <= LONGEST_TOKEN; length++) {
    token = token * 256 + bytes[offset + length - 1];
    const keyword = tokens.get(token);
    if (keyword) found = { keyword, length };
  }
  return found;
}

/** `further` holds the tokens that are not in the machine's own table. */
export function expandTokens(
  bytes: Uint8Array,
  start: number,
  machine: Machine,
  further: ReadonlyMap<number, string> = new Map(),
): Expansion {
  // Applesoft keeps no blanks, and lists one on each side of a keyword.
  const spaced = dialectOf(machine.name).listing?.padsKeywords === true;
  const literals = new Literals();
  const letters: number[] = [];
  let text = "";
  let doubt: string | undefined;
  let furtherKeyword: string | undefined;
  let blankOwed = false;
  let end = start;
  for (; end < bytes.length && bytes[end] !== 0; end++) {
    const byte = bytes[end];
    const other = literals.active ? undefined : findToken(bytes, end, further);
    furtherKeyword ??= other?.keyword;
    end += (other?.length ?? 1) - 1;
    const keyword = literals.active
      ? undefined
      : (other?.keyword ?? machine.tokens.keywords[byte - FIRST_TOKEN]);
    if (blankOwed || (spaced && keyword && text !== "")) text += " ";
    if (keyword) {
      literals.seeKeyword(keyword);
      text += keyword;
    } else {
      const character = byte === LINE_FEED && !literals.active ? " " : String.fromCharCode(byte);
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
  return { ...separateNames(text, letters, machine), ...(doubt && { doubt }), furtherKeyword, end };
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
    const keyword = machine.tokens.keywords.find((word) => text.startsWith(word, index));
    // Applesoft itself stores AT as letters before N or O.
    if (!keyword || keyword === "AT") continue;
    if (machine.tokens.spaced === "all") {
      return { text, doubt: `has a name that reads as ${keyword} once it is listed` };
    }
    separated = `${separated.slice(0, index + 1)} ${separated.slice(index + 1)}`;
  }
  return { text: separated };
}
