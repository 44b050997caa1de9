import type { Token } from "./tree.ts";

const DATA_TEXT = /(?:"[^"]*"?|[^":]+)*/y;

/** What the pattern, which must be sticky, finds at `start`. */
export function matchAt(pattern: RegExp, text: string, start: number): string {
  pattern.lastIndex = start;
  return pattern.test(text) ? text.slice(start, pattern.lastIndex) : "";
}

/** No other character changes, so offsets hold. */
export function inCapitals(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** A line on its way to tokens, and the tokens that all machines read alike. */
export class Scanner {
  readonly text: string;
  readonly tokens: Token[] = [];
  /** Just past the last character taken. */
  position = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Adds what was taken since `start`. */
  add(kind: Token["kind"], text: string, start: number): void {
    this.tokens.push({ kind, text, start, end: this.position });
  }

  take(kind: Token["kind"], text: string, length = text.length): void {
    this.position += length;
    this.add(kind, text, this.position - length);
  }

  /** The end of the line closes a string too. */
  takeString(): void {
    const { text, position } = this;
    const closing = text.indexOf('"', position + 1);
    const contents = text.slice(position + 1, closing < 0 ? undefined : closing);
    this.take("string", contents, contents.length + (closing < 0 ? 1 : 2));
  }

  takeTextAfter(keyword: string): void {
    if (keyword === "REM") this.take("text", this.text.slice(this.position));
    else if (keyword === "DATA") this.take("text", matchAt(DATA_TEXT, this.text, this.position));
  }
}

export function isKeyword(token: Token | undefined, ...keywords: string[]): boolean {
  return token?.kind === "keyword" && keywords.includes(token.text);
}

export function isSymbol(token: Token | undefined, symbol: string): boolean {
  return token?.kind === "symbol" && token.text === symbol;
}
