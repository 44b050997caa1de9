import type { SourceStatement } from "@ungoto/lower/ir";
import {
  evaluatedIn,
  type LoopClause,
  type Statement,
  type StatementOf,
} from "@ungoto/structure/tree";
import { writtenNumber } from "@ungoto/syntax/listing";
import type { DraftFunction, Side } from "../draft.ts";
import {
  assignment,
  awaited,
  call,
  clause,
  forHead,
  numeral,
  object,
  returning,
  sequence,
  stringLiteral,
  test,
  WIDTH,
  word,
  type Code,
  type Part,
} from "../format/code.ts";
import type { Row } from "../format/passage.ts";
import { chainOf, declaredBy } from "../tree/walk.ts";
import { neverReturns, Outcomes } from "../typing/outcomes.ts";
import { writeAction } from "./action.ts";
import { writeAssignment } from "./assignment.ts";
import { countDistinct } from "./else-if.ts";
import { writeExpression, writeList, writeResult } from "./expression.ts";
import { writeFormulas } from "./formula.ts";
import { Labels } from "./labels.ts";
import { quoted } from "./literal.ts";
import { writePrints, type Print } from "./print.ts";
import { declareBare } from "./types.ts";
import {
  addComments,
  addNote,
  addRow,
  addStatement,
  fromStatement,
  nameOf,
  runtime,
  type Writer,
} from "./writer.ts";

/** Tools that read `else if` by recursion overflow their stacks on far longer chains than this. */
const LONGEST_CHAIN = 100;

/** A statement of this many rows is followed by a blank one. */
const PARAGRAPH_ROWS = 8;

const SIMPLE = new Set(["act", "break", "continue", "return", "end", "restart", "fail"]);

function textOf({ content }: Row): string {
  return typeof content === "string" ? content : content.text;
}

/** Writes the statements of one function. */
class BodyWriter {
  /** Where the rows of its first statement begin. */
  readonly start: number;
  private readonly writer: Writer;
  private readonly rows: Row[];
  private readonly labels: Labels;
  private readonly endReturns: boolean;
  private openSwitches = 0;

  constructor(writer: Writer, { routine, body }: DraftFunction) {
    this.writer = writer;
    this.rows = writer.rows;
    this.start = writer.rows.length;
    this.labels = new Labels(body);
    this.endReturns = routine === writer.outermost;
  }

  /** What stands between a pair of braces, which ESLint does not allow to be nothing. */
  writeBlock(body: Statement[], owner?: Statement): void {
    const start = this.rows.length;
    this.writer.depth++;
    this.writeStatements(body);
    if (owner) this.writeComments("closing", owner);
    if (this.rows.length === start) addRow(this.writer, "// Nothing to do.");
    this.writer.depth--;
  }

  completes(body: Statement[]): boolean {
    return new Outcomes(this.writer.never).completes(body);
  }

  private add(code: Part, origin?: SourceStatement): void {
    const row = typeof code === "string" ? word(code) : code;
    addRow(this.writer, origin ? fromStatement(row, origin) : row);
  }

  private writeComments(side: Side, statement: Statement): void {
    const { writer, rows } = this;
    const comments = writer.comments[side].get(statement);
    if (!comments) return;
    const follows = side === "before" && rows.length > this.start;
    if (follows && /[;}]$/.test(textOf(rows[rows.length - 1]))) addRow(writer, "");
    addComments(writer, comments);
  }

  private writeStatements(body: Statement[]): void {
    const { before, after } = this.writer.comments;
    let prints: Print[] = [];
    for (let index = 0; index < body.length; index++) {
      const statement = body[index];
      const next = body.at(index + 1);
      this.writeComments("before", statement);
      if (statement.kind === "act" && statement.action.kind === "print") {
        prints.push({ action: statement.action, origin: statement.origin });
        const runsOn = next?.kind === "act" && next.action.kind === "print";
        if (runsOn && !before.has(next) && !after.has(statement)) continue;
        writePrints(this.writer, prints);
        prints = [];
      } else {
        const start = this.rows.length;
        this.writeStatement(statement);
        if (next && this.rows.length - start >= PARAGRAPH_ROWS) addRow(this.writer, "");
      }
      this.writeComments("after", statement);
    }
  }

  private writeStatement(statement: Statement): void {
    const { writer } = this;
    const { origin } = statement;
    if (statement.kind !== "act" && statement.kind !== "if")
      writeFormulas(writer, evaluatedIn(statement));
    switch (statement.kind) {
      case "act": {
        const { action } = statement;
        if (action.kind !== "evaluate" || !neverReturns(action.expression, writer.never)) {
          return writeAction(writer, statement);
        }
        const { expression } = action;
        const waits = expression.kind === "routineCall" && writer.waiting.has(expression.routine);
        return this.writeStop(
          writeResult(writer, expression),
          origin,
          waits || writer.nested.has(expression),
        );
      }
      case "declare": {
        const { variable } = statement;
        addNote(writer, variable.note);
        return addStatement(writer, declareBare(writer, variable, writer.unproven.has(variable)));
      }
      case "if":
        return this.writeIf(statement);
      case "switch":
        return this.writeSwitch(statement);
      case "loop":
        return this.writeLoop(statement);
      case "block": {
        const name = this.labels.nameOf(statement.label);
        this.add(name ? `${name}: {` : "{", origin);
        this.writeBlock(statement.body, statement);
        return this.add("}");
      }
      case "try":
        return this.writeTry(statement);
      case "break":
      case "continue": {
        const name = this.labels.nameOf(statement.label);
        return this.add(name ? `${statement.kind} ${name};` : `${statement.kind};`, origin);
      }
      case "return": {
        const { value } = statement;
        return this.add(value ? returning(writeResult(writer, value)) : "return;", origin);
      }
      case "end":
        if (statement.breaks) {
          const number = numeral(String(writtenNumber(origin.line) ?? origin.line.number));
          return this.writeStop(call(runtime(writer, "breakIn"), [number]), origin);
        }
        if (this.endReturns) return this.add("return;", origin);
        return this.writeStop(call(runtime(writer, "end"), []), origin);
      case "restart":
        return this.writeStop(call(runtime(writer, "restart"), []), origin);
      case "fail": {
        const { message, reason } = statement;
        const args = [stringLiteral(quoted(message))];
        if (reason) args.push(object([assignment("reason", ":", stringLiteral(quoted(reason)))]));
        return this.writeStop(call(runtime(writer, "fail"), args), origin);
      }
    }
  }

  /** A call that never returns. `tsc` cannot tell that of a promise or a `nestedCall`, nor ESLint at a case's end. */
  private writeStop(stop: Code, origin: SourceStatement, isOpaque = false): void {
    this.add(isOpaque || this.openSwitches > 0 ? returning(stop) : sequence(stop, ";"), origin);
  }

  private writeIf(first: StatementOf<"if">): void {
    const { writer } = this;
    const whole = chainOf(first);
    if (whole.length > LONGEST_CHAIN) return this.writeLongChain(whole);
    const conditions = whole.map(({ condition }) => condition);
    conditions.length = countDistinct(conditions);
    const { otherwise } = whole[conditions.length - 1];

    writeFormulas(writer, conditions);
    const start = this.rows.length;
    const tests = writeList(writer, conditions).map(test);
    this.add(sequence("if ", tests[0], " {"), first.origin);
    this.writeBlock(first.then);
    for (let at = 1; at < tests.length; at++) {
      this.add(sequence("} ", "else if ", tests[at], " {"), whole[at].origin);
      writer.depth++;
      this.writeComments("before", whole[at]);
      writer.depth--;
      this.writeBlock(whole[at].then);
    }
    if (otherwise.length > 0) {
      this.add("} else {");
      this.writeBlock(otherwise);
    }
    if (this.rows.length !== start + 2 || !this.dropBraces(first, tests[0])) this.add("}");
  }

  /** Puts the `if` just written, with its one simple statement, on one row if it fits. */
  private dropBraces({ then, origin }: StatementOf<"if">, condition: Code): boolean {
    const { content } = this.rows[this.rows.length - 1];
    if (typeof content === "string") return false;
    if (!then.every((one) => SIMPLE.has(one.kind) && declaredBy(one).length === 0)) return false;
    const row = clause(fromStatement(sequence("if ", condition), origin), content);
    if (2 * this.writer.depth + row.plain.length > WIDTH) return false;
    this.rows.length -= 2;
    this.add(row);
    return true;
  }

  /** Writes the links one after another, in a block that each of them leaves. */
  private writeLongChain(chain: StatementOf<"if">[]): void {
    const { writer } = this;
    const [first] = chain;
    const label = this.labels.fresh(`tests${first.origin.line.number}`);
    const leaves = chain.map(({ then }) => this.completes(then));
    this.add(leaves.includes(true) ? `${label}: {` : "{");
    writer.depth++;
    chain.forEach((link, index) => {
      if (link !== first) this.writeComments("before", link);
      this.add(sequence("if ", test(writeExpression(writer, link.condition)), " {"), link.origin);
      this.writeCase(link.then, leaves[index] ? `break ${label};` : undefined);
      this.add("}");
    });
    this.writeStatements(chain[chain.length - 1].otherwise);
    writer.depth--;
    this.add("}");
  }

  private writeCase(body: Statement[], exit: string | undefined): void {
    this.writer.depth++;
    this.writeStatements(body);
    if (exit) this.add(exit);
    this.writer.depth--;
  }

  private writeArm(heads: Code[], body: Statement[], exit: string | undefined): void {
    const { rows } = this;
    const declares = body.some((one) => one.kind !== "loop" && declaredBy(one).length > 0);
    for (const head of heads)
      this.add(sequence(head, declares && head === heads.at(-1) ? ": {" : ":"));
    this.writeCase(body, exit);
    if (declares) this.add("}");
    // Comments after an arm's last statement stand level with the cases.
    for (let at = rows.length - 1; typeof rows[at].content === "string"; at--) rows[at].depth--;
  }

  private writeSwitch({ value, arms, otherwise, origin }: StatementOf<"switch">): void {
    const { writer } = this;
    this.add(sequence("switch ", test(writeExpression(writer, value)), " {"), origin);
    writer.depth++;
    this.openSwitches++;
    for (const { values, body } of arms) {
      const heads = writeList(writer, values).map((one) => sequence("case ", one));
      this.writeArm(heads, body, this.completes(body) ? "break;" : undefined);
    }
    if (otherwise.length > 0) this.writeArm([word("default")], otherwise, undefined);
    if (arms.length + otherwise.length === 0) addRow(writer, "// Nothing to do.");
    this.openSwitches--;
    writer.depth--;
    this.add("}");
  }

  private writeLoop(loop: StatementOf<"loop">): void {
    const { writer } = this;
    const { testsLast, init, update, body, origin } = loop;
    const name = this.labels.nameOf(loop.label);
    const label = name ? `${name}: ` : "";
    const condition = loop.test && writeExpression(writer, loop.test);
    const whileHead = (): Code => sequence("while ", test(condition ?? word("true")));
    const writeClause = (one: LoopClause | undefined): Code | undefined =>
      one &&
      fromStatement(
        writeAssignment(writer, one.action, one.declares ? "let" : undefined),
        one.origin,
      );

    addNote(writer, loop.note);
    if (testsLast) {
      this.add(`${label}do {`, origin);
      this.writeBlock(body, loop);
      return this.add(sequence("} ", whileHead(), ";"), testsLast);
    }
    const head =
      init || update ? forHead(writeClause(init), condition, writeClause(update)) : whileHead();
    this.add(sequence(label, head, " {"), origin);
    this.writeBlock(body, loop);
    this.add("}");
  }

  private writeTry({ body, caught, handler, origin }: StatementOf<"try">): void {
    const { writer } = this;
    if (caught.kind !== "builtin") throw new Error("Only a builtin can be given a caught error.");
    const { name, waits } = caught.builtin;
    const args = [word("error"), ...writeList(writer, caught.args)];
    this.add("try {");
    this.writeBlock(body);
    this.add("} catch (error) {");
    writer.depth++;
    addStatement(writer, awaited(call(runtime(writer, name), args), waits), origin);
    this.writeStatements(handler);
    writer.depth--;
    this.add("}");
  }
}

/** The rows between a function's braces. */
export function writeBody(writer: Writer, made: DraftFunction): void {
  const { routine, parameters, body } = made;
  const { rows } = writer;
  const addInside = (text: string): number => rows.push({ depth: 1, content: word(text) });
  for (const parameter of parameters) {
    if (!writer.used.has(parameter)) addInside(`void ${nameOf(writer, parameter)};`);
  }
  const bodyWriter = new BodyWriter(writer, made);
  bodyWriter.writeBlock(body);
  if (rows.length > bodyWriter.start + 1 && textOf(rows[rows.length - 1]) === "return;") rows.pop();
  if (routine.result !== "void" && bodyWriter.completes(body)) {
    addInside('throw new Error("Every case that can occur has returned.");');
  }
}
