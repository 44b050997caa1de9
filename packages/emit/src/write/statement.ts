import type { Expression, Routine } from "@ungoto/lower/ir";
import type { LoopClause, Statement, StatementOf } from "@ungoto/structure/tree";
import { writtenNumber } from "@ungoto/syntax/listing";
import { unmarked } from "../format/marks.ts";
import { chainOf, declaredBy, evaluatedIn } from "../tree/walk.ts";
import { neverReturns, outcomesOf } from "../typing/outcomes.ts";
import { writeAction, writeNote } from "./action.ts";
import { writeAssignment } from "./assignment.ts";
import { seemsRepeated } from "./else-if.ts";
import { writeExpression, writeList, writeResult } from "./expression.ts";
import { writeFormulas } from "./formula.ts";
import { Labels } from "./labels.ts";
import { quoted } from "./literal.ts";
import { writePrints, type Print } from "./print.ts";
import { Rows } from "./rows.ts";
import { declareBare } from "./types.ts";
import { markOrigin, runtime, type Writer } from "./writer.ts";

/** Tools that read `else if` by recursion overflow their stacks on far longer chains than this. */
const LONGEST_CHAIN = 100;

/** A statement of this many rows is followed by a blank one. */
const PARAGRAPH_ROWS = 8;

const SIMPLE = new Set(["act", "break", "continue", "return", "end", "restart", "fail"]);

/** Writes the statements of one function. */
class BodyWriter extends Rows {
  private readonly labels: Labels;
  private readonly endReturns: boolean;
  private openSwitches = 0;

  constructor(writer: Writer, routine: Routine, body: Statement[]) {
    super(writer);
    this.labels = new Labels(body);
    this.endReturns = routine === writer.outermost;
  }

  /** What stands between a pair of braces, which ESLint does not allow to be nothing. */
  writeBlock(body: Statement[], owner?: Statement): void {
    const start = this.rows.length;
    this.depth++;
    this.writeStatements(body);
    if (owner) this.writeComments("closing", owner);
    if (this.rows.length === start) this.add(["// Nothing to do."]);
    this.depth--;
  }

  completes(body: Statement[]): boolean {
    return outcomesOf(body, { never: this.writer.never, endReturns: this.endReturns }).completes;
  }

  private writeStatements(body: Statement[]): void {
    const { before, after } = this.writer.comments;
    let prints: Print[] = [];
    body.forEach((statement, index) => {
      this.writeComments("before", statement);
      if (statement.kind === "act" && statement.action.kind === "print") {
        prints.push({ action: statement.action, origin: statement.origin });
        const next = body.at(index + 1);
        const runsOn = next?.kind === "act" && next.action.kind === "print";
        if (runsOn && !before.has(next) && !after.has(statement)) return;
        this.add(writePrints(this.writer, prints, this.room));
        prints = [];
      } else {
        const start = this.rows.length;
        this.writeStatement(statement);
        const isLong = this.rows.length - start >= PARAGRAPH_ROWS;
        if (isLong && index < body.length - 1) this.rows.push("");
      }
      this.writeComments("after", statement);
    });
  }

  private writeStatement(statement: Statement): void {
    const { writer } = this;
    if (statement.kind !== "act" && statement.kind !== "if") {
      this.add(writeFormulas(writer, evaluatedIn(statement)));
    }
    switch (statement.kind) {
      case "act": {
        const { action } = statement;
        if (action.kind !== "evaluate" || !neverReturns(action.expression, writer.never)) {
          return this.add(writeAction(writer, statement));
        }
        const { expression } = action;
        const waits = expression.kind === "routineCall" && writer.waiting.has(expression.routine);
        const isOpaque = waits || writer.nested.has(expression);
        return this.writeStop(statement, writeResult(writer, expression), isOpaque);
      }
      case "declare": {
        const { variable } = statement;
        this.add(writeNote(variable.note));
        return this.add([declareBare(writer, variable, writer.unproven.has(variable))]);
      }
      case "if":
        return this.writeIf(statement);
      case "switch":
        return this.writeSwitch(statement);
      case "loop":
        return this.writeLoop(statement);
      case "block": {
        const name = this.labels.nameOf(statement.label);
        return this.writeBraced(statement, name ? `${name}: {` : "{", statement.body);
      }
      case "try":
        return this.writeTry(statement);
      case "break":
      case "continue": {
        const words = [statement.kind, this.labels.nameOf(statement.label) ?? []].flat();
        return this.addCode(statement, `${words.join(" ")};`);
      }
      case "return": {
        const { value } = statement;
        return this.addCode(statement, value ? `return ${writeResult(writer, value)};` : "return;");
      }
      case "end":
        if (statement.breaks) {
          const { line } = statement.origin;
          const number = writtenNumber(line) ?? line.number;
          return this.writeStop(statement, `${runtime(writer, "breakIn")}(${number})`);
        }
        if (this.endReturns) return this.addCode(statement, "return;");
        return this.writeStop(statement, `${runtime(writer, "end")}()`);
      case "restart":
        return this.writeStop(statement, `${runtime(writer, "restart")}()`);
      case "fail": {
        const { message, reason } = statement;
        const args = quoted(message) + (reason ? `, { reason: ${quoted(reason)} }` : "");
        return this.writeStop(statement, `${runtime(writer, "fail")}(${args})`);
      }
    }
  }

  /** A call that never returns. `tsc` cannot tell that of a promise or a `nestedCall`, nor ESLint at a case's end. */
  private writeStop(statement: Statement, call: string, isOpaque = false): void {
    this.addCode(statement, isOpaque || this.openSwitches > 0 ? `return ${call};` : `${call};`);
  }

  private writeBraced(statement: Statement, head: string, body: Statement[]): void {
    this.addCode(statement, head);
    this.writeBlock(body, statement);
    this.add(["}"]);
  }

  private writeIf(first: StatementOf<"if">): void {
    const { writer } = this;
    const whole = chainOf(first);
    if (whole.length > LONGEST_CHAIN) return this.writeLongChain(whole);
    const conditions = whole.map(({ condition }) => condition);
    const cut = conditions.findIndex((one, at) => seemsRepeated(one, conditions.slice(0, at)));
    const chain = cut < 0 ? whole : whole.slice(0, cut);
    const { otherwise } = chain[chain.length - 1];

    this.add(writeFormulas(writer, conditions.slice(0, chain.length)));
    const start = this.rows.length;
    for (const link of chain) {
      const head = `if (${writeExpression(writer, link.condition)}) {`;
      this.addCode(link, link === first ? head : `} else ${head}`);
      if (link !== first) {
        this.depth++;
        this.writeComments("before", link);
        this.depth--;
      }
      this.writeBlock(link.then);
    }
    if (otherwise.length > 0) {
      this.add(["} else {"]);
      this.writeBlock(otherwise);
    }
    this.add(["}"]);
    if (this.rows.length === start + 3) this.dropBraces(first);
  }

  /** Puts the `if` just written, with its one simple statement, on one row if it fits. */
  private dropBraces({ then, origin, condition }: StatementOf<"if">): void {
    if (!then.every((one) => SIMPLE.has(one.kind) && declaredBy(one).length === 0)) return;
    const statement = this.rows[this.rows.length - 2].trim();
    const head = `if (${writeExpression(this.writer, condition)})`;
    const row = `${markOrigin(this.writer, origin, head)} ${statement}`;
    if (statement.startsWith("//") || unmarked(row).length > this.room) return;
    this.rows.length -= 3;
    this.add([row]);
  }

  /** Writes the links one after another, in a block that each of them leaves. */
  private writeLongChain(chain: StatementOf<"if">[]): void {
    const [first] = chain;
    const label = this.labels.fresh(`tests${first.origin.line.number}`);
    const leaves = chain.map(({ then }) => this.completes(then));
    this.add([leaves.includes(true) ? `${label}: {` : "{"]);
    this.depth++;
    chain.forEach((link, index) => {
      if (link !== first) this.writeComments("before", link);
      this.addCode(link, `if (${writeExpression(this.writer, link.condition)}) {`);
      this.writeCase(link.then, leaves[index] ? `break ${label};` : undefined);
      this.add(["}"]);
    });
    this.writeStatements(chain[chain.length - 1].otherwise);
    this.depth--;
    this.add(["}"]);
  }

  private writeCase(body: Statement[], exit: string | undefined): void {
    this.depth++;
    this.writeStatements(body);
    if (exit) this.add([exit]);
    this.depth--;
  }

  private writeSwitch(statement: StatementOf<"switch">): void {
    const { value, arms, otherwise } = statement;
    const writeArm = (heads: string[], body: Statement[]): void => {
      const declares = body.some((one) => one.kind !== "loop" && declaredBy(one).length > 0);
      this.add([...heads.slice(0, -1), `${heads[heads.length - 1]}${declares ? " {" : ""}`]);
      this.writeCase(body, body !== otherwise && this.completes(body) ? "break;" : undefined);
      if (declares) this.add(["}"]);
    };
    const headOf = (one: Expression): string => `case ${writeExpression(this.writer, one)}:`;

    this.addCode(statement, `switch (${writeExpression(this.writer, value)}) {`);
    this.depth++;
    this.openSwitches++;
    for (const { values, body } of arms) writeArm(values.map(headOf), body);
    if (otherwise.length > 0) writeArm(["default:"], otherwise);
    if (arms.length + otherwise.length === 0) this.add(["// Nothing to do."]);
    this.openSwitches--;
    this.depth--;
    this.add(["}"]);
  }

  private writeLoop(loop: StatementOf<"loop">): void {
    const { writer } = this;
    const { test, testsLast, init, update, body } = loop;
    const name = this.labels.nameOf(loop.label);
    const label = name ? `${name}: ` : "";
    const condition = test ? writeExpression(writer, test) : "";
    this.add(writeNote(loop.note));
    if (testsLast) {
      this.addCode(loop, `${label}do {`);
      this.writeBlock(body, loop);
      return this.add([markOrigin(writer, testsLast, `} while (${condition});`)]);
    }
    const clause = (one: LoopClause | undefined): string => {
      if (!one) return "";
      const code = writeAssignment(writer, one.action, one.declares ? "let" : undefined);
      return markOrigin(writer, one.origin, code);
    };
    const isFor = init !== undefined || update !== undefined;
    const head = isFor
      ? `for (${clause(init)}; ${condition}; ${clause(update)})`
      : `while (${condition || "true"})`;
    this.writeBraced(loop, `${label}${head} {`, body);
  }

  private writeTry(statement: StatementOf<"try">): void {
    const { writer } = this;
    const { body, caught, handler } = statement;
    if (caught.kind !== "builtin") throw new Error("Only a builtin can be given a caught error.");
    const args = caught.args.length > 0 ? `error, ${writeList(writer, caught.args)}` : "error";
    const call = `${caught.builtin.waits ? "await " : ""}${runtime(writer, caught.builtin.name)}`;
    this.add(["try {"]);
    this.writeBlock(body);
    this.add(["} catch (error) {"]);
    this.addCode(statement, `  ${call}(${args});`);
    this.writeCase(handler, undefined);
    this.add(["}"]);
  }
}

/** The rows between a function's braces. */
export function writeBody(writer: Writer, routine: Routine, body: Statement[]): string[] {
  const bodyWriter = new BodyWriter(writer, routine, body);
  bodyWriter.writeBlock(body);
  const { rows } = bodyWriter;
  if (rows.length > 1 && unmarked(rows[rows.length - 1]) === "  return;") rows.pop();
  if (routine.result !== "void" && bodyWriter.completes(body)) {
    rows.push('  throw new Error("Every case that can occur has returned.");');
  }
  return rows;
}
