import { append } from "@ungoto/base";
import { StatementFault } from "../context.ts";
import type { Loop } from "../ir/program.ts";
import type { Entry } from "../survey/layout.ts";

/** IF to END IF, FOR to NEXT, SUB to END SUB and so on. */
export interface Block {
  /** Its opening keyword. */
  kind: string;
  opener: Entry;
  /** Each ELSEIF, ELSE or CASE. */
  clauses: Entry[];
  /** How many of those have been lowered. */
  begun: number;
  /** Each EXIT that leaves it. */
  exits: Entry[];
  closer: Entry;
  /** Set when a FOR is lowered. */
  loop?: Loop;
}

/** How the listing's blocks nest, which QBasic settles from the text alone. */
export interface Outline {
  /** The blocks that a statement opens, divides, leaves or closes. Only NEXT has several. */
  blocks: Map<Entry, Block[]>;
  /** By statement, the heading of the procedure that it is in. */
  headings: (Entry | undefined)[];
  faults: Map<Entry, StatementFault>;
}

/** By block, how its two ends are named in messages. */
const ENDS: Record<string, [opener: string, closer: string]> = {
  IF: ["block IF", "END IF"],
  SELECT: ["SELECT", "END SELECT"],
  DO: ["DO", "LOOP"],
  FOR: ["FOR", "NEXT"],
  WHILE: ["WHILE", "WEND"],
  SUB: ["SUB", "END SUB"],
  FUNCTION: ["FUNCTION", "END FUNCTION"],
  DEF: ["DEF", "END DEF"],
  TYPE: ["TYPE", "END TYPE"],
};

/** What follows the THEN of a one-line IF, which no block can straddle. */
const ONE_LINE = "THEN";

class Outliner {
  readonly outline: Outline = { blocks: new Map(), headings: [], faults: new Map() };
  private readonly open: Block[] = [];
  private heading?: Entry;
  private lineHasIf = false;
  /** Stands for the end of the listing. */
  private readonly beyond: Entry;

  constructor(entries: Entry[]) {
    const last = entries[entries.length - 1];
    const index = entries.length;
    this.beyond = { ...last, source: { ...last.source, index }, following: index };
  }

  take(entry: Entry): void {
    const { statement, source } = entry;
    if (statement.kind === "structured" && statement.form.kind === "procedure") {
      this.abandonFrom(0);
      this.heading = entry;
    }
    this.outline.headings.push(this.heading);
    if (statement.kind === "if") this.begin(ONE_LINE, entry);
    else if (statement.kind === "for" || statement.kind === "while")
      this.begin(source.keyword, entry);
    else if (statement.kind === "wend") this.close("WHILE", entry);
    else if (statement.kind === "next") {
      for (const name of statement.variables.length > 0 ? statement.variables : [undefined])
        this.close("FOR", entry, name?.stem);
    } else this.takeStructured(entry);
    if (this.open[0]?.opener !== this.heading) this.heading = undefined;
    if (!this.lineHasIf || source.index + 1 !== entry.nextLine) return;
    this.lineHasIf = false;
    const lineIf = this.open.findIndex(({ kind }) => kind === ONE_LINE);
    if (lineIf >= 0) this.abandonFrom(lineIf);
  }

  private takeStructured(entry: Entry): void {
    const { statement, source } = entry;
    if (statement.kind !== "structured") return;
    const { form } = statement;
    switch (form.kind) {
      case "procedure":
        return form.body ? undefined : this.begin(source.keyword, entry);
      case "blockIf":
      case "select":
      case "do":
      case "type":
        return this.begin(source.keyword, entry);
      case "loop":
        return this.close("DO", entry);
      case "close":
        return this.close(form.block, entry);
      case "elseIf":
      case "otherwise":
      case "case": {
        const kind = /^CASE/.test(source.keyword) ? "SELECT" : "IF";
        return void this.innermost(kind, entry)?.clauses.push(entry);
      }
      case "exit": {
        const block = this.open.findLast(({ kind }) => kind === form.block);
        if (block) block.exits.push(entry);
        else this.refuse(entry, `EXIT not within ${ENDS[form.block].join("...")}`);
      }
    }
  }

  private begin(kind: string, opener: Entry): void {
    this.lineHasIf ||= kind === ONE_LINE;
    this.open.push({ kind, opener, clauses: [], begun: 0, exits: [], closer: opener });
  }

  private innermost(kind: string, entry: Entry): Block | undefined {
    const block = this.open.at(-1);
    if (block?.kind === kind) return block;
    return void this.refuse(entry, `${entry.source.keyword} without ${ENDS[kind][0]}`);
  }

  private close(kind: string, closer: Entry, counter?: string): void {
    if (this.open[0]?.kind === kind && this.open[0].opener === this.heading)
      this.abandonFrom(1, closer);
    const block = this.innermost(kind, closer);
    if (!block) return;
    const { opener, clauses, exits } = block;
    if (counter && opener.statement.kind === "for" && opener.statement.variable.stem !== counter) {
      this.refuse(closer, "NEXT without FOR");
    }
    this.open.pop();
    block.closer = closer;
    for (const entry of [opener, ...clauses, ...exits, closer])
      append(this.outline.blocks, entry, block);
  }

  /** Gives up on the blocks that are still open, from this depth in. */
  abandonFrom(depth: number, closer = this.beyond): void {
    for (const block of this.open.splice(depth)) {
      const { kind, opener, clauses } = block;
      // Otherwise its later clauses would seem to be out of reach.
      block.closer = closer;
      for (const entry of /^(IF|SELECT)$/.test(kind) ? [opener, ...clauses] : [])
        append(this.outline.blocks, entry, block);
      // After a misplaced end, the blocks that it leaves open are no news.
      if (kind === ONE_LINE || this.outline.faults.size > 0) continue;
      this.refuse(opener, ENDS[kind].join(" without ").replace("block", "Block"));
    }
  }

  private refuse(entry: Entry, message: string): void {
    const fault = new StatementFault("syntax", message, `${message}.`, entry.source);
    this.outline.faults.set(entry, fault);
  }
}

export function outlineOf(entries: Entry[]): Outline {
  const outliner = new Outliner(entries);
  for (const entry of entries) outliner.take(entry);
  outliner.abandonFrom(0);
  // A statement that could not be read may be the missing end of a block.
  if (entries.some(({ statement }) => statement.kind === "broken")) outliner.outline.faults.clear();
  return outliner.outline;
}
