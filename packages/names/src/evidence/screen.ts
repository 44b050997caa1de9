// Follows what a program prints, so that each value and each INPUT is seen among its words.
import {
  typeOf,
  type Action,
  type ActionOf,
  type Expression,
  type Routine,
} from "@ungoto/lower/ir";
import { bodiesOf, canFallOut, type Statement } from "@ungoto/structure/tree";
import { shownAs, type Facts } from "./facts.ts";

/** How many rows above a value can bear on it. */
const ROWS_SEEN = 16;
const LONGEST_ROW = 40;
/** In blocks, counted through the calls. Following recurses for each. */
const DEEPEST_CALL = 60;

/** Text, a value, or a move to another column. */
export type Piece = string | { value: Expression; line: number } | typeof GAP;

export const GAP = null;

export interface Row {
  pieces: Piece[];
  above: Row | undefined;
}

/** A place where the program waits for an answer. */
export interface Question {
  statement: Statement;
  targets: Expression[];
  /** The row that the answer is typed on. */
  row: Row;
  isKey: boolean;
}

export function rowsAbove({ above }: Row): Row[] {
  const rows: Row[] = [];
  for (let row = above; row && rows.length < ROWS_SEEN; row = row.above) rows.push(row);
  return rows;
}

/** Each value is a 0. */
export function textOf(pieces: Piece[]): string {
  return pieces
    .map((one) => (one === GAP ? "   " : typeof one === "string" ? one : " 0 "))
    .join("");
}

function emptyBelow(above: Row | undefined): Row {
  return { pieces: [], above };
}

export function readsKey(expression: Expression): boolean {
  if (expression.kind !== "builtin") return false;
  const { meaning, name } = expression.builtin;
  return meaning === "key" || /^(getKey|getDigit|inputKeys|waitKey)/.test(name);
}

export class Screen {
  /** Every row that holds a value, as far as it is known. */
  readonly rows: Row[] = [];
  readonly questions: Question[] = [];
  private readonly facts: Facts;
  /** The row in hand when each routine returns; none if it prints nothing. */
  private readonly endings = new Map<Routine, Row | undefined>();
  /** The routines that ask with no words of their own. */
  private readonly mute = new Set<Routine>();
  private readonly open: Routine[] = [];
  /** The row in hand at the first `break` of the loop in hand. */
  private broken: Row | undefined;
  private row = emptyBelow(undefined);
  private depth = 0;

  constructor(facts: Facts) {
    this.facts = facts;
    for (const routine of facts.functions.keys()) {
      this.row = emptyBelow(undefined);
      this.enter(routine);
    }
  }

  /** A routine with one caller goes on from that caller's text. */
  private enter(routine: Routine): void {
    const before = this.row;
    if (!this.endings.has(routine) && this.depth < DEEPEST_CALL) {
      this.endings.set(routine, undefined);
      if (this.facts.calls.get(routine)?.length !== 1) this.row = emptyBelow(undefined);
      const start = this.row;
      this.open.push(routine);
      this.follow(this.facts.functions.get(routine)?.body ?? []);
      this.open.pop();
      this.keep();
      if (this.row !== start) this.endings.set(routine, this.row);
    }
    this.row = this.endings.get(routine) ?? before;
  }

  private follow(body: Statement[]): void {
    this.depth++;
    for (const statement of body) {
      const before = this.row;
      for (const routine of this.facts.callees.get(statement) ?? []) this.enter(routine);
      if (statement.kind === "act") this.act(statement, statement.action, before);
      else if (statement.kind === "break") this.broken ??= this.row;
      else this.branch(statement);
    }
    this.depth--;
  }

  /** What comes after is read with the way that printed least, of those that lead there. */
  private branch(statement: Statement): void {
    const before = this.row;
    let after: Row | undefined;
    const outer = this.broken;
    if (statement.kind === "loop") this.broken = undefined;
    for (const body of bodiesOf(statement)) {
      this.row = before;
      this.follow(body);
      if (this.row !== before) this.keep();
      const leadsOn = statement.kind === "loop" || canFallOut(body);
      if (leadsOn && after !== before) after = this.row;
    }
    this.row = (statement.kind === "loop" && !statement.test && this.broken) || (after ?? before);
    if (statement.kind === "loop" || statement.kind === "switch") this.broken = outer;
  }

  private act(statement: Statement, action: Action, before: Row): void {
    const line = statement.origin.line.number;
    if (action.kind === "print") this.print(action, line);
    else if (action.kind === "input") {
      this.write(action.prompt, line);
      this.ask(
        statement,
        action.fields.map(({ target }) => target),
        this.row,
        false,
      );
    } else if (action.kind === "assign") {
      const { target, value } = action;
      if (value.kind === "routineCall" && this.mute.has(value.routine)) {
        this.ask(statement, [target], before, false);
      } else if (readsKey(value)) this.ask(statement, [target], this.row, true);
      else if (value.kind === "builtin" && value.builtin.meaning === "answer") {
        if (value.args[0] && typeOf(value.args[0]) === "string") this.write(value.args[0], line);
        this.ask(statement, [target], this.row, false);
      }
    } else if (action.kind === "evaluate" && action.expression.kind === "builtin") {
      const { name } = action.expression.builtin;
      if (/^(cls|home)$/.test(name)) this.endRow(true);
      else if (/^(locate|vtab|newLines)$/.test(name)) this.endRow();
      else if (name === "htab") this.add(GAP);
    }
  }

  private ask(statement: Statement, targets: Expression[], row: Row, isKey: boolean): void {
    const routine = this.open[this.open.length - 1];
    if (!row.above && !/[a-z]/i.test(textOf(row.pieces))) this.mute.add(routine);
    this.questions.push({ statement, targets, row, isKey });
    this.endRow();
  }

  private print({ items, newline, device }: ActionOf<"print">, line: number): void {
    const format = device?.kind === "builtin" && device.builtin.name === "using" && device.args[0];
    const texts =
      format && format.kind === "string" ? format.value.split(/[$*+-]*#[#,.^]*|\\ *\\|&/) : [];
    items.forEach((item, at) => {
      if (format) this.add(texts[at] || (at > 0 ? "," : ""));
      this.write(item, line);
    });
    if (texts[items.length]) this.add(texts[items.length]);
    if (newline) this.endRow();
  }

  private write(item: Expression, line: number): void {
    if (item.kind === "string") this.add(shownAs(item, this.facts.program));
    else if (item.kind === "arithmetic" && typeOf(item) === "string") {
      this.write(item.left, line);
      this.write(item.right, line);
    } else if (item.kind === "builtin" && item.builtin.name === "at") this.endRow();
    else if (item.kind === "builtin" && typeOf(item) === "opaque") this.add(GAP);
    else if (item.kind !== "builtin" || item.builtin.meaning !== "character")
      this.add({ value: item, line });
  }

  /** Rows are never changed, since each way through a branch goes on from the same one. */
  private add(piece: Piece): void {
    if (this.row.pieces.length >= LONGEST_ROW) this.endRow();
    const { pieces, above } = this.row;
    const last = pieces.at(-1);
    const joins = typeof last === "string" && typeof piece === "string";
    this.row = {
      pieces: joins ? pieces.with(-1, (last + piece).slice(-240)) : [...pieces, piece],
      above,
    };
  }

  private keep(): void {
    const holdsValue = this.row.pieces.some((piece) => typeof piece === "object" && piece !== GAP);
    if (holdsValue && this.rows.at(-1) !== this.row) this.rows.push(this.row);
  }

  private endRow(clears = false): void {
    this.keep();
    if (clears) this.row = emptyBelow(undefined);
    else if (this.row.pieces.length > 0) this.row = emptyBelow(this.row);
  }
}
