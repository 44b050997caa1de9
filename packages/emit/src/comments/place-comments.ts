import type { Routine } from "@ungoto/flow/expression";
import { callFlowOf } from "@ungoto/flow/graph/calls";
import type { Program } from "@ungoto/flow/program";
import type { SourceStatement } from "@ungoto/flow/source";
import type { ListingLine } from "@ungoto/syntax/listing";
import type { Draft } from "../prepare/draft.ts";
import { addTo } from "../tree/group.ts";
import { findAnchors, type Anchor, type Holder } from "./anchors.ts";
import { wrapProse } from "./comment-text.ts";
import { remarksAt } from "./remarks.ts";

export interface CommentOptions {
  /** Show each BASIC line above its code. */
  lineComments?: boolean;
  /** Comments to put at BASIC lines. */
  notes?: { line: number; text: string }[];
}

/** Rows of comment, not yet made safe, by where they go. */
export interface Comments extends Record<Anchor["side"], Map<Holder, string[]>> {
  /** For a function's doc comment. */
  introductions: Map<Routine, string[]>;
  header: string[];
  footer: string[];
}

/** With no anchor, a comment goes at the end of the file. */
type Spot = Anchor | "header" | undefined;

const LEAVES = new Set(["GOTO", "RETURN", "END", "STOP", "RUN"]);

class Placement {
  readonly comments: Comments = {
    before: new Map(),
    after: new Map(),
    closing: new Map(),
    introductions: new Map(),
    header: [],
    footer: [],
  };
  private readonly program: Program;
  private readonly anchors: (Anchor | undefined)[];
  /** For each statement, where the first code at or after it is written. */
  private readonly following: (Anchor | undefined)[] = [];
  /** For each statement, whether control leaves before any more code is written. */
  private readonly leavesFirst: boolean[] = [];
  private readonly introduced = new Map<SourceStatement, Routine>();
  private readonly reached: Set<SourceStatement>;
  /** How many remarks the listing opens with. */
  private readonly titleLength: number;
  /** The last statement passed that has code, unless control has left since. */
  private previous: Anchor | undefined;
  private wasUnreached = false;

  constructor(draft: Draft) {
    const { statements } = draft.program;
    this.program = draft.program;
    this.anchors = findAnchors(draft);
    this.reached = new Set([...callFlowOf(draft.program).reachable].map(({ origin }) => origin));
    this.titleLength = statements.findIndex(({ remark }) => remark === undefined);
    const starting = new Map<number, Anchor>();
    for (const { routine } of draft.functions.slice(1)) {
      const remarks = remarksAt(routine.origin, statements);
      for (const remark of remarks) this.introduced.set(remark, routine);
      starting.set((remarks[0] ?? routine.origin).index, { holder: routine, side: "before" });
    }
    for (const { index, keyword } of statements.toReversed()) {
      const own = starting.get(index) ?? this.anchors[index];
      this.following[index] = own ?? this.following[index + 1];
      this.leavesFirst[index] = !own && (LEAVES.has(keyword) || this.leavesFirst[index + 1]);
    }
  }

  placeLine(
    statements: SourceStatement[],
    { lineComments }: CommentOptions,
    notes: string[],
  ): void {
    const [first] = statements;
    const { display } = this.program.listing;
    const anchor = this.anchorFor(statements);
    const unreached = statements.filter((statement) => this.isUnreached(statement));
    const isDead = unreached[0] === first;
    const remarks = statements.flatMap(({ remark }) => remark ?? []);

    if (lineComments && !isDead) {
      this.add(anchor, [`${first.line.number} ${display(first.line.text).trim()}`]);
    } else if (!isDead) {
      const rows = remarks.map((remark) => display(remark).trim()).filter((row) => row !== "");
      const routine = this.introduced.get(first);
      if (routine) for (const row of rows) addTo(this.comments.introductions, routine, row);
      else this.add(anchor, rows);
    }
    this.add(anchor, notes.flatMap(wrapProse));
    if (unreached.length > 0) this.placeUnreached(unreached, isDead, anchor);
    if (remarks.length < statements.length) this.wasUnreached = isDead;

    for (const { index, keyword } of statements) {
      this.previous = LEAVES.has(keyword) ? undefined : (this.anchors[index] ?? this.previous);
    }
  }

  private isUnreached(statement: SourceStatement): boolean {
    const isPassive = statement.remark !== undefined || statement.keyword === "DATA";
    return !isPassive && !this.reached.has(statement) && !this.anchors[statement.index];
  }

  private placeUnreached(unreached: SourceStatement[], isDead: boolean, beside: Spot): void {
    const [{ line, start, index }] = unreached;
    const end = isDead ? undefined : unreached[unreached.length - 1].end;
    const text = this.program.listing.display(line.text.slice(start, end)).trim();
    if (!isDead) return this.add(beside, [`Never reached in line ${line.number}: ${text}`]);
    const heading = this.wasUnreached ? [] : ["Never reached:"];
    this.add(this.following[index], [...heading, `  ${line.number} ${text}`]);
  }

  /** The line's own code; failing that, the code that it leads into or the code that it ends. */
  private anchorFor(statements: SourceStatement[]): Spot {
    const [{ index }] = statements;
    if (index < this.titleLength) return "header";
    const own = statements.find((statement) => this.anchors[statement.index]);
    if (own) return this.anchors[own.index];
    const { previous } = this;
    if (this.leavesFirst[index] && previous && "action" in previous.holder) {
      return { holder: previous.holder, side: "after" };
    }
    return this.following[index];
  }

  private add(anchor: Spot, rows: string[]): void {
    for (const row of rows) {
      if (!anchor) this.comments.footer.push(row);
      else if (anchor === "header") this.comments.header.push(row);
      else addTo(this.comments[anchor.side], anchor.holder, row);
    }
  }
}

/** Finds a place for each remark, note and statement that is never reached. */
export function placeComments(draft: Draft, options: CommentOptions): Comments {
  const lines = new Map<ListingLine, SourceStatement[]>();
  for (const statement of draft.program.statements) addTo(lines, statement.line, statement);
  const notes = new Map<number, string[]>();
  for (const { line, text } of options.notes ?? []) addTo(notes, line, text);

  const placement = new Placement(draft);
  for (const [{ number }, statements] of lines) {
    placement.placeLine(statements, options, notes.get(number) ?? []);
  }
  return placement.comments;
}
