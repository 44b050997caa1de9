import { append } from "@ungoto/base";
import type { Routine, SourceStatement } from "@ungoto/lower/ir";
import type { Listing, ListingLine } from "@ungoto/syntax";
import type { Comments, Draft } from "../draft.ts";
import { LEAVES, traceOrigins, type Anchor } from "./anchors.ts";
import { wrapProse } from "./comment-text.ts";
import { describeFormerNames } from "./former-names.ts";
import { describeLines } from "./line-ranges.ts";
import { remarksAt, remarkText } from "@ungoto/names";
import { findUnreached } from "./unreached.ts";

/** With no anchor, a comment goes at the end of the file. */
type Spot = Anchor | "header" | undefined;

/** What lies at or after one BASIC statement. */
interface Outlook {
  /** Where the first code is written. */
  code?: Anchor;
  /** The first function that starts. */
  routine?: Anchor;
  /** Control leaves before any code is written. */
  leaves?: boolean;
  /** The first statement that is not a remark is never reached. */
  isDead?: boolean;
}

class Placement {
  private readonly comments: Comments;
  private readonly listing: Listing;
  private readonly anchors: (Anchor | undefined)[];
  private readonly outlooks: Outlook[];
  private readonly introduced = new Map<SourceStatement, Routine>();
  private readonly unreached: Set<SourceStatement>;
  /** How many remarks the listing opens with. */
  private readonly titleLength: number;
  /** The last statement passed that has code, unless control has left since. */
  private previous: Anchor | undefined;
  private wasDead = false;

  constructor(draft: Draft, anchors: (Anchor | undefined)[]) {
    const { statements, listing } = draft.program;
    this.comments = draft.comments;
    this.listing = listing;
    this.anchors = anchors;
    this.unreached = findUnreached(draft.program, draft.cutOff);
    this.titleLength = statements.findIndex(({ remark }) => remark === undefined);
    const starting = new Map<SourceStatement, Anchor>();
    for (const { routine } of draft.functions.slice(1)) {
      const remarks = remarksAt(routine.origin, statements);
      for (const remark of remarks) this.introduced.set(remark, routine);
      starting.set(remarks[0] ?? routine.origin, { holder: routine, side: "before" });
    }

    let next: Outlook = {};
    const outlooks = statements.toReversed().map((statement) => {
      const routine = starting.get(statement);
      const own = routine ?? anchors[statement.index];
      next = {
        code: own ?? next.code,
        routine: routine ?? next.routine,
        leaves: !own && (LEAVES.has(statement.keyword) || next.leaves),
        isDead: statement.remark === undefined ? this.unreached.has(statement) : next.isDead,
      };
      return next;
    });
    this.outlooks = outlooks.reverse();
  }

  placeLine(statements: SourceStatement[], showsLine: boolean, notes?: string[]): void {
    const { isDead = false } = this.outlooks[statements[0].index];
    const hasSomething = (one: SourceStatement): boolean => !!one.remark || this.unreached.has(one);
    if (isDead || showsLine || notes || statements.some(hasSomething))
      this.placeRows(statements, showsLine, notes ?? []);
    this.wasDead = isDead;
    for (const { index, keyword } of statements) {
      this.previous = LEAVES.has(keyword) ? undefined : (this.anchors[index] ?? this.previous);
    }
  }

  private placeRows(statements: SourceStatement[], showsLine: boolean, notes: string[]): void {
    const [first] = statements;
    const { isDead, routine } = this.outlooks[first.index];
    const whole = `${first.line.isRow ? "" : `${first.line.number} `}${this.shown(first.line.text)}`;
    const spot = isDead ? routine : this.spotFor(statements);
    if (isDead) this.add(spot, [...(this.wasDead ? [] : ["Never reached:"]), `  ${whole}`]);
    else if (showsLine) this.add(spot, [whole]);
    else this.placeRemarks(statements, spot);
    this.add(spot, notes.flatMap(wrapProse));

    const unreached = isDead ? [] : statements.filter((statement) => this.unreached.has(statement));
    if (unreached.length > 0) {
      const text = first.line.text.slice(unreached[0].start, unreached[unreached.length - 1].end);
      this.add(spot, [
        `Never reached in ${first.line.isRow ? "row" : "line"} ${first.line.number}: ${this.shown(text)}`,
      ]);
    }
  }

  private placeRemarks(statements: SourceStatement[], spot: Spot): void {
    const routine = this.introduced.get(statements[0]);
    for (const statement of statements) {
      const row = this.shown(remarkText(statement));
      if (row === "") continue;
      if (routine) append(this.comments.introductions, routine, row);
      else this.add(spot, [row]);
    }
  }

  private shown(text: string): string {
    return this.listing.display(text).trim();
  }

  /** The line's own code; failing that, the code that it ends or the code that it leads into. */
  private spotFor(statements: SourceStatement[]): Spot {
    const [{ index }] = statements;
    if (index < this.titleLength) return "header";
    const own = statements.find((statement) => this.anchors[statement.index]);
    if (own) return this.anchors[own.index];
    const { previous } = this;
    const { leaves, code } = this.outlooks[index];
    return leaves && previous && "action" in previous.holder
      ? { ...previous, side: "after" }
      : code;
  }

  private add(spot: Spot, rows: string[]): void {
    for (const row of rows) {
      if (!spot) this.comments.footer.push(row);
      else if (spot === "header") this.comments.header.push(row);
      else append(this.comments[spot.side], spot.holder, row);
    }
  }
}

/** Finds a place for each remark, note and statement that is never reached, and says what lines each function holds. */
export function placeComments(draft: Draft): void {
  const { options } = draft;
  const lines = new Map<ListingLine, SourceStatement[]>();
  for (const statement of draft.program.statements) append(lines, statement.line, statement);
  const notes = new Map<number, string[]>();
  for (const { line, text } of options.notes ?? []) append(notes, line, text);

  const { anchors, ofFunctions } = traceOrigins(draft);
  const placement = new Placement(draft, anchors);
  lines.forEach((statements, { number }) =>
    placement.placeLine(statements, options.lineComments ?? false, notes.get(number)),
  );
  const sentences = describeLines(draft.program.statements, ofFunctions);
  draft.functions.forEach((made, index) => {
    const { routine } = made;
    const facts = [sentences[index], routine.resultNote, describeFormerNames(made, draft)]
      .filter(Boolean)
      .join(" ");
    for (const row of wrapProse(facts)) append(draft.comments.introductions, routine, row);
  });
}
