import type { Note, Notes } from "../notes.ts";
import { spanIn, type SourceLine, type Span } from "../source-line.ts";

export type Repair = Pick<Note, "rule" | "severity" | "message">;

/** A line's text on its way to machine bytes. It remembers where each character came from. */
export class Draft {
  text: string;
  readonly source: SourceLine;
  private readonly notes: Notes;
  /** For each character and the end, its offset in the source; none while nothing has moved. */
  private origins?: number[];

  constructor(source: SourceLine, notes: Notes) {
    this.source = source;
    this.notes = notes;
    this.text = source.text;
  }

  span(start: number, end: number): Span {
    const origin = (index: number): number =>
      this.origins?.[Math.min(index, this.text.length)] ?? index;
    // Several characters may stem from one, as <= does from ≤.
    const least = origin(start) + (end > start ? 1 : 0);
    return spanIn(this.source, origin(start), Math.max(origin(end), least));
  }

  report(repair: Repair, start: number, length: number): void {
    this.notes.once({
      ...repair,
      span: this.span(start, start + length),
      line: this.source.number,
    });
  }

  /** Offsets passed to `change` are those of the text before this call. */
  replace(pattern: RegExp, change: (found: string, index: number) => string): void {
    const origins: number[] = [];
    const origin = (index: number): number => this.origins?.[index] ?? index;
    let done = 0;
    let moved = false;
    const keepUpTo = (end: number): void => {
      while (done < end) origins.push(origin(done++));
    };
    const text = this.text.replace(pattern, (found: string, index: number) => {
      const replacement = change(found, index);
      if (replacement.length === found.length) return replacement;
      moved = true;
      keepUpTo(index);
      for (let count = 0; count < replacement.length; count++) origins.push(origin(index));
      done = index + found.length;
      return replacement;
    });
    if (moved) {
      keepUpTo(this.text.length + 1);
      this.origins = origins;
    }
    this.text = text;
  }
}
