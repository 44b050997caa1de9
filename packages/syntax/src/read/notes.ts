import type { Diagnostic } from "@ungoto/base";
import type { Machine } from "./machines.ts";
import { placeOf, wholeRow, type Row, type Span } from "./source-line.ts";

/** Something repaired or skipped. It is a warning if the reading was a guess or lost something. */
export interface Repair {
  rule: string;
  severity: "warning" | "info";
  message: string;
}

interface Note extends Repair {
  span?: Span;
  line?: number;
  related?: { message: string; span: Span };
}

const MOST_OF_A_KIND = 200;

/** What was done to one file. Places are drawn only at the end, once the machine is known. */
export class Notes {
  private readonly notes: Note[] = [];
  private readonly kinds = new Map<string, { count: number; last: Note; kept: number }>();

  /** A repair that is the same wherever it occurs: told at its first place, with a count. */
  once(repair: Repair, span: Span, line?: number): void {
    this.keep(`${repair.rule} ${repair.message}`, 1, { ...repair, span, line });
  }

  /** A matter that needs a look at each place. */
  each(note: Note): void {
    this.keep(`${note.rule} ${note.severity}`, MOST_OF_A_KIND, note);
  }

  /** The commonest kind of `once`: a repair that is certain. */
  inform(rule: string, message: string, span: Span, line?: number): void {
    this.once({ rule, severity: "info", message }, span, line);
  }

  /** The commonest kind of `each`: a doubt about a whole row. */
  warn(rule: string, message: string, row?: Row, line?: number): void {
    this.each({ rule, severity: "warning", message, span: row && wholeRow(row), line });
  }

  countWarnings(...rules: string[]): number {
    return this.notes.filter((note) => note.severity === "warning" && rules.includes(note.rule))
      .length;
  }

  private keep(key: string, most: number, note: Note): void {
    const kind = this.kinds.get(key) ?? { count: 0, last: note, kept: 0 };
    this.kinds.set(key, kind);
    if (kind.count++ >= most) return;
    kind.kept++;
    kind.last = note;
    this.notes.push(note);
  }

  toDiagnostics(machine: Machine): Diagnostic[] {
    const untold = new Map(
      [...this.kinds.values()].map(({ last, count, kept }) => [last, count - kept]),
    );
    const rowOf = (note: Note): number => note.span?.row.number ?? 0;
    return this.notes
      .toSorted((first, second) => rowOf(first) - rowOf(second))
      .map((note) => {
        const { rule, severity, message, span, line, related } = note;
        const more = untold.get(note);
        return {
          rule,
          severity,
          message: more ? `${message} Likewise in ${counted(more, "more place")}.` : message,
          ...(line !== undefined && { line }),
          ...(span && { place: placeOf(span, machine) }),
          ...(related && {
            related: [{ message: related.message, place: placeOf(related.span, machine) }],
          }),
        };
      });
  }
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function hex(value: number, digits = 2): string {
  return value.toString(16).padStart(digits, "0");
}
