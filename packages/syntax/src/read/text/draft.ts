import type { ListingLine } from "../../listing.ts";
import type { Machine } from "../machines.ts";
import type { Notes, Repair } from "../notes.ts";
import { placeOf, spanIn, spanOf, type Row, type SourceLine, type Span } from "../source-line.ts";

/** For a line that stands in its row from `shift` on. It keeps nothing else of the reading alive. */
function locatorIn(row: Row, shift: number, machine: Machine): ListingLine["locate"] {
  return (start, end) => placeOf(spanOf(row, start + shift, end + shift), machine);
}

/** A line's text on its way to machine bytes. It remembers where each character came from. */
export class Draft {
  text: string;
  readonly source: SourceLine;
  private readonly notes: Notes;
  /** For each character and the end, its offset in the source; none while nothing has moved. */
  private origins?: number[];
  /** How many characters were dropped from the start before anything moved. */
  private indent = 0;

  constructor(source: SourceLine, notes: Notes) {
    this.source = source;
    this.notes = notes;
    this.text = source.text;
  }

  private origin(index: number): number {
    return this.origins?.[Math.min(index, this.text.length)] ?? index + this.indent;
  }

  span(start: number, end: number): Span {
    // Several characters may stem from one, as <= does from ≤.
    const least = this.origin(start) + (end > start ? 1 : 0);
    return spanIn(this.source, this.origin(start), Math.max(this.origin(end), least));
  }

  locator(machine: Machine): ListingLine["locate"] {
    const { label, start, joined } = this.source;
    if (!joined && !this.origins) return locatorIn(label.row, start + this.indent, machine);
    return (from, to) => placeOf(this.span(from, to), machine);
  }

  dropStart(count: number): void {
    this.text = this.text.slice(count);
    this.origins = this.origins?.slice(count);
    this.indent += count;
  }

  report(repair: Repair, start: number, length: number): void {
    this.notes.once(repair, this.span(start, start + length), this.source.number);
  }

  /** Offsets passed to `change` are those of the text before this call. */
  replace(pattern: RegExp, change: (found: string, index: number) => string): void {
    const origins: number[] = [];
    let done = 0;
    let moved = false;
    const keepUpTo = (end: number): void => {
      while (done < end) origins.push(this.origin(done++));
    };
    const text = this.text.replace(pattern, (found: string, index: number) => {
      const replacement = change(found, index);
      if (replacement.length === found.length) return replacement;
      moved = true;
      keepUpTo(index);
      for (let count = 0; count < replacement.length; count++) origins.push(this.origin(index));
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
