import { listed } from "@ungoto/base";
import { replacedBy } from "@ungoto/flow";
import { callOf } from "@ungoto/flow/values";
import {
  constantOf,
  isSame,
  mapDeep,
  opposite,
  partsOf,
  type Expression,
  type Routine,
  type SourceStatement,
  type Variable,
} from "@ungoto/lower/ir";
import { catches, chainOf, type Statement, type StatementOf } from "@ungoto/structure/tree";
import type { PseudocodeStep } from "../explain/explanation.ts";
import { rangeOver, sentenceCase, type LineRange } from "../text/words.ts";
import { actionText, callText, NEW_LINE, type Writer } from "./actions.ts";
import { expressionText, stepOf } from "./expressions.ts";

const STRETCHERS = ["atLeastOnce", "atLeastOnceDown"];

/** Writes the body of one function as indented sentences. */
export class StepWriter {
  readonly steps: PseudocodeStep[] = [];
  private readonly writer: Writer;
  /** The command that the last step quotes. */
  private commanded?: SourceStatement;
  /** What a RETURN from this function comes to. */
  private readonly leaving: "return" | "stop";
  /** The statements that are being written, outermost first. */
  private readonly open: Statement[] = [];
  private newLines = 0;
  /** What an IF or an ON has worked out ahead of its test. */
  private readonly held = new Map<Variable, Expression>();

  constructor(writer: Writer, { kind }: Routine) {
    this.leaving = kind === "main" ? "stop" : "return";
    this.writer = writer;
  }

  body(statements: Statement[], depth: number): void {
    const before = this.steps.length;
    for (const statement of statements) {
      this.open.push(statement);
      this.statement(statement, depth);
      this.open.pop();
    }
    if (this.steps.length === before) this.add(depth, "Do nothing");
  }

  private text(expression: Expression): string {
    return expressionText(this.writer.spelling, this.resolved(expression));
  }

  private test(condition: Expression): string {
    return this.text(condition) + (condition.kind === "routineCall" ? " is true" : "");
  }

  private resolved(expression: Expression): Expression {
    if (this.held.size === 0) return expression;
    return mapDeep(
      expression,
      (part) => (part.kind === "variable" && this.held.get(part.variable)) || part,
    );
  }

  private add(depth: number, text: string, origins: SourceStatement[] = []): PseudocodeStep {
    const numbers = origins.map(({ line }) => line.number);
    const step = { depth, text, lines: numbers.length > 0 ? rangeOver(numbers) : undefined };
    this.steps.push(step);
    this.newLines = 0;
    return step;
  }

  private jumpText(jump: StatementOf<"break" | "continue">): string {
    if (jump.label) return `Skip ahead to line ${jump.label.target.line.number}`;
    if (jump.kind === "continue") return "Start the next pass";
    const left = this.open.findLast((outer) => catches(outer, jump));
    return left?.kind === "switch" ? "Leave this choice" : "Leave the loop";
  }

  private statement(statement: Statement, depth: number): void {
    const { origin } = statement;
    const say = (text: string): void => void this.add(depth, text, [origin]);
    switch (statement.kind) {
      case "act":
        return this.act(statement, depth);
      case "declare":
        return;
      case "if":
        return this.choice(statement, depth);
      case "switch":
        return this.cases(statement, depth);
      case "loop":
        return this.loop(statement, depth);
      case "block": {
        const { number } = statement.label.target.line;
        this.body(statement.body, depth);
        return void this.add(depth, `(The skips to line ${number} land here)`);
      }
      case "try":
        say("From now on, whenever there is an error");
        return this.body(statement.handler, depth + 1);
      case "break":
      case "continue":
        return say(this.jumpText(statement));
      case "return": {
        const { value } = statement;
        if (value?.kind !== "routineCall" || value.routine.result !== "void") {
          return say(value ? `Return ${this.text(value)}` : sentenceCase(this.leaving));
        }
        const { spelling } = this.writer;
        if (value.routine.kind === "passage") return say(callText(spelling, value, "Finish with"));
        return say(`${callText(spelling, value)}, then ${this.leaving}`);
      }
      case "end":
        return say("Stop");
      case "restart":
        return say("Run the program again from the start");
      case "fail":
        return say(`Stop with the error ${statement.message}`);
    }
  }

  /** Runs of bare PRINTs, and the several actions of one command, become one step. */
  private act({ action, origin }: StatementOf<"act">, depth: number): void {
    const [variable] = action.kind === "assign" ? replacedBy(action) : [];
    const isTest = origin.keyword === "IF" || origin.keyword === "ON";
    if (action.kind === "assign" && variable?.role === "temporary" && isTest) {
      this.held.set(variable, action.value);
      return;
    }
    const text = actionText(this.writer, action, origin);
    const last = this.steps.at(-1);
    const line = origin.line.number;
    if (!text) return;
    if (text === NEW_LINE && this.newLines > 0 && last?.depth === depth && last.lines) {
      last.text = `Start ${++this.newLines} new lines`;
      last.lines = rangeOver([last.lines.from, last.lines.to, line]);
      return;
    }
    if (origin === this.commanded && last?.text === text) return;
    const isQuoted =
      text.startsWith("Do ") && text === `Do ${this.writer.spelling.statement(origin)}`;
    this.commanded = isQuoted ? origin : undefined;
    const isFlagged = variable?.role === "control";
    this.add(depth, text, isFlagged && origin.keyword !== "ON" ? [] : [origin]);
    this.newLines = Number(text === NEW_LINE);
  }

  private choice(first: StatementOf<"if">, depth: number): void {
    const chain = chainOf(first);
    let last = chain[chain.length - 1].otherwise;
    for (const link of chain) {
      let [condition, then] = [this.resolved(link.condition), link.then];
      // "If A=B ... Otherwise" is easier to follow than "If A<>B ... Otherwise".
      const isNegative = condition.kind === "compare" && condition.operator === "<>";
      if (isNegative && link.otherwise === last && last.length > 0 && last.length <= then.length) {
        [condition, then, last] = [opposite(condition), last, then];
      }
      const text = `${link === first ? "If" : "Otherwise, if"} ${this.test(condition)}`;
      this.add(depth, text, linesOfTest(condition, link.origin));
      this.body(then, depth + 1);
    }
    this.otherwise(last, depth);
  }

  private otherwise(body: Statement[], depth: number): void {
    if (body.length === 0) return;
    this.add(depth, "Otherwise");
    this.body(body, depth + 1);
  }

  private cases(statement: StatementOf<"switch">, depth: number): void {
    const { value, arms, otherwise, origin } = statement;
    this.add(depth, `Depending on ${this.text(value)}`, linesOfTest(value, origin));
    for (const { values, body } of arms) {
      const texts = values.map((it) => this.text(it));
      this.add(depth + 1, `When it is ${listed(texts, "or", Infinity)}`);
      this.body(body, depth + 2);
    }
    this.otherwise(otherwise, depth + 1);
  }

  private loop(statement: StatementOf<"loop">, depth: number): void {
    const { init, update, test, testsLast, origin, body } = statement;
    const counting = this.counting(statement);
    const clauseText = ({ action, origin: at }: NonNullable<typeof init>): string =>
      actionText(this.writer, action, at) ?? "";
    if (init && !counting) this.add(depth, clauseText(init), [init.origin]);
    const whileText = test && !testsLast ? `Repeat while ${this.test(test)}` : "Repeat";
    const after = update
      ? ` (after each pass: ${clauseText(update).replace(/^./, (it) => it.toLowerCase())})`
      : "";
    const place = this.steps.length;
    const origins = [init?.origin ?? origin].concat(update?.origin ?? []);
    const head = this.add(depth, counting ?? whileText + after, origins);
    this.body(body, depth + 1);
    if (test && testsLast)
      this.add(depth, `... while ${this.test(test)}`, linesOfTest(test, testsLast));
    if (!update) head.lines = rangeOf(this.steps.slice(place));
  }

  /** "Repeat with I from 1 to H", if the loop is of that kind. */
  private counting({ init, update, test, testsLast }: StatementOf<"loop">): string | undefined {
    const step = update && stepOf(update.action);
    if (!init || !step || !test || testsLast || !isSame(init.action.target, update.action.target))
      return;
    const { target, value } = init.action;
    const isBounded = test.kind === "compare" && test.operator === (step.sign > 0 ? "<=" : ">=");
    const [counter, limit] = isBounded
      ? [test.left, test.right]
      : (test.kind === "not" && callOf(test.operand, "pastLimit")?.args) || [];
    if (!counter || !isSame(counter, target)) return undefined;
    const by = constantOf(step.amount) === 1 ? "" : ` in steps of ${this.text(step.amount)}`;
    // The machine runs the first pass untested, which the tree says by stretching the limit.
    const written =
      limit.kind === "builtin" && STRETCHERS.includes(limit.builtin.name)
        ? limit.args[1]
        : undefined;
    const range = `${this.text(value)} ${step.sign > 0 ? "to" : "down to"} ${this.text(written ?? limit)}`;
    return `Repeat with ${this.text(target)} from ${range}${by}${written ? " (at least once)" : ""}`;
  }
}

/** Where a test is written. One that reads only a flag of our own is written nowhere. */
function linesOfTest(test: Expression, origin: SourceStatement): SourceStatement[] {
  const parts = partsOf([test]);
  const spelled = parts.map(({ span }) => span?.statement).filter((it) => it !== undefined);
  const isOurs = parts.some((part) => part.kind === "variable" && part.variable.role === "control");
  return spelled.length > 0 || isOurs ? spelled : [origin];
}

function rangeOf(steps: PseudocodeStep[]): LineRange {
  const ends: number[] = [];
  for (const { lines } of steps) if (lines) ends.push(lines.from, lines.to);
  return rangeOver(ends);
}
