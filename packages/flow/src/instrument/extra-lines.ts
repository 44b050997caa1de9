// What the user names is typed in after the listing's end, and so means what it would mean there.
import { InputError } from "@ungoto/base";
import type { Program, Step } from "@ungoto/lower/ir";
import type { Listing, ListingLine } from "@ungoto/syntax";
import { readListing } from "@ungoto/syntax/read";

/** Beyond every machine's line numbers, so that no stray jump finds an added line. */
const FAR_LINE = 1e9;

export class ExtraLines {
  private readonly original: Listing;
  /** Each line, with what an error in it is about. */
  private readonly topics = new Map<ListingLine, string>();

  constructor(original: Listing) {
    this.original = original;
  }

  /** `topic` completes "Cannot ...". */
  add(statement: string, topic: string): ListingLine {
    if (/[\r\n]/.test(statement)) throw new InputError(`Cannot ${topic}: it must be one line.`);
    if (this.topics.size === 0) this.type("END", topic);
    return this.type(statement, topic);
  }

  private type(statement: string, topic: string): ListingLine {
    const { dialect, lines } = this.original;
    const [typed] = readListing({ name: topic, content: `1 ${statement}` }, { dialect }).lines;
    const line = {
      ...typed,
      number: Math.max(lines[lines.length - 1].number, FAR_LINE) + this.topics.size + 1,
    };
    this.topics.set(line, topic);
    return line;
  }

  get listing(): Listing {
    return { ...this.original, lines: [...this.original.lines, ...this.topics.keys()] };
  }

  has(line: ListingLine): boolean {
    return this.topics.has(line);
  }

  /** What a line number that is not the listing's own stands for. */
  topicOf(number: number | undefined): string | undefined {
    return [...this.topics].find(([line]) => line.number === number)?.[1];
  }

  stepsOf({ steps }: Program, line: ListingLine): Step[] {
    return steps.filter(({ origin }) => origin.line === line);
  }

  /** Throws if one of them is faulty, and otherwise leaves only the listing's own diagnostics. */
  check(program: Program): void {
    for (const { line, severity, message } of program.diagnostics) {
      const topic = severity === "error" && this.topicOf(line);
      if (topic) throw new InputError(`Cannot ${topic}. ${message}`);
    }
    program.diagnostics = program.diagnostics.filter(({ line }) => !this.topicOf(line));
  }
}
