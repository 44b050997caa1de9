/** What a dialect writes for each kind of field. */
export interface UsingSymbols {
  /** Opens and closes a string field as wide as itself. */
  stringEdge: string;
  /** A string of any length. */
  wholeString?: string;
  /** Makes the next character plain text. */
  escape?: string;
  /** The ways to ask for an exponent, longest first. Each is as wide as the exponent printed. */
  exponents: string[];
}

export interface NumberField {
  kind: "number";
  /** Columns before the point, with those for a leading sign, dollar and commas. */
  before: number;
  /** Digits after the point, if there is a point. */
  decimals?: number;
  sign?: "leading" | "trailing" | "trailingMinus";
  commas: boolean;
  asterisks: boolean;
  dollar: boolean;
  /** Columns for the exponent, or 0. */
  exponent: number;
}

export type Field = NumberField | { kind: "string"; width?: number };
export type Part = Field | { kind: "text"; text: string };

const NUMBER = /(\+?)(?:(\*\*\$|\*\*|\$\$|#)([#,]*)|(?=\.#))(\.#*)?/y;

export function parseFormat(format: string, symbols: UsingSymbols): Part[] {
  const parts: Part[] = [];
  for (let at = 0; at < format.length;) {
    const [part, length] = numberAt(format, at, symbols) ?? otherPartAt(format, at, symbols);
    const previous = parts.at(-1);
    if (part.kind === "text" && previous?.kind === "text") previous.text += part.text;
    else parts.push(part);
    at += length;
  }
  return parts;
}

function numberAt(format: string, at: number, symbols: UsingSymbols): [Part, number] | undefined {
  NUMBER.lastIndex = at;
  const match = NUMBER.exec(format);
  if (!match) return undefined;
  const [whole, plus, opening = "", digits = "", fraction] = match;
  const exponent = symbols.exponents.find((mark) => format.startsWith(mark, at + whole.length));
  const length = whole.length + (exponent?.length ?? 0);
  const next = plus ? undefined : format[at + length];
  const trailing = next === "+" ? "trailing" : next === "-" ? "trailingMinus" : undefined;
  const field: NumberField = {
    kind: "number",
    before: plus.length + opening.length + digits.length,
    decimals: fraction === undefined ? undefined : fraction.length - 1,
    sign: plus ? "leading" : trailing,
    commas: digits.includes(","),
    asterisks: opening.includes("*"),
    dollar: opening.includes("$"),
    exponent: exponent?.length ?? 0,
  };
  return [field, trailing ? length + 1 : length];
}

function otherPartAt(format: string, at: number, symbols: UsingSymbols): [Part, number] {
  const character = format[at];
  if (character === "!") return [{ kind: "string", width: 1 }, 1];
  if (character === symbols.wholeString) return [{ kind: "string" }, 1];
  if (character === symbols.escape && at + 1 < format.length) {
    return [{ kind: "text", text: format[at + 1] }, 2];
  }
  if (character === symbols.stringEdge) {
    let width = 2;
    while (format[at + width - 1] === " ") width++;
    if (format[at + width - 1] === character) return [{ kind: "string", width }, width];
  }
  return [{ kind: "text", text: character }, 1];
}
