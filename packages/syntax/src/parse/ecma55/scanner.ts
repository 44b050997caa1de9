/** A way in which a row is not Minimal BASIC. Offsets are in the row. */
export class Departure extends Error {
  readonly start: number;
  readonly end: number;

  constructor(message: string, { start, end }: { start: number; end: number }) {
    super(message);
    this.start = start;
    this.end = end;
  }
}

export interface Word {
  text: string;
  start: number;
  end: number;
}

/** Reads a row of the file as it was typed, since the standard rules on blanks and letter case. */
export class Scanner {
  private readonly row: string;
  private position = 0;

  constructor(row: string) {
    this.row = row;
  }

  /** Takes what the pattern, which must start with `^`, finds after any blanks. */
  take(pattern: RegExp): Word | undefined {
    const start = this.nextOffset();
    const text = pattern.exec(this.row.slice(start))?.[0];
    if (text === undefined) return undefined;
    this.position = start + text.length;
    return { text, start, end: this.position };
  }

  require(pattern: RegExp, wanted: string): Word {
    return this.take(pattern) ?? this.refuse(wanted);
  }

  mark(mark: string): boolean {
    const start = this.nextOffset();
    if (this.row[start] === mark) this.position = start + 1;
    return this.row[start] === mark;
  }

  requireMark(mark: string): void {
    if (!this.mark(mark)) this.refuse(`"${mark}"`);
  }

  keyword(pattern: RegExp): Word | undefined {
    const word = this.take(pattern);
    if (word && (this.row[word.start - 1] !== " " || (this.row[word.end] ?? " ") !== " ")) {
      throw new Departure(`${word.text} must have a blank on each side.`, word);
    }
    return word;
  }

  atEnd(): boolean {
    return this.nextOffset() === this.row.length;
  }

  refuse(wanted: string): never {
    const start = this.nextOffset();
    const found = /^([A-Z]+|[\d.]+|"[^"]*"?|.)/.exec(this.row.slice(start))?.[0] ?? "";
    const named = found.startsWith('"') ? "a string" : found ? `"${found}"` : "the end of the line";
    const message = `Minimal BASIC needs ${wanted} here, not ${named}.`;
    throw new Departure(message, { start, end: start + found.length });
  }

  private nextOffset(): number {
    let offset = this.position;
    while (this.row[offset] === " ") offset++;
    return offset;
  }
}
