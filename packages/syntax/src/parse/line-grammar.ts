import { EOF, type IToken, type ParserMethod } from "chevrotain";
import type { Dialect } from "../dialects/dialect.ts";
import { Grammar } from "./grammar.ts";
import type {
  Formula,
  LineNumber,
  Name,
  Reference,
  Statement,
  StatementBody,
  SyntaxFault,
} from "./tree.ts";
import { endsStatement, isComparison, isOperator, TYPES } from "./vocabulary.ts";

/** What every machine reads alike: statements between colons, assignments, and operators. */
export abstract class LineGrammar extends Grammar {
  protected dialect!: Dialect;
  /** Those of the line so far. */
  protected statements: Statement[] = [];
  /** The part of the current statement that would run even if a fault came next. */
  protected runnable: StatementBody = { kind: "broken" };
  /** The whole formulas read so far that are not yet part of anything that can run. */
  protected pending: Formula[] = [];
  protected jumps: LineNumber[] = [];
  /** How much of the limit on a statement's size is used. */
  protected size = 0;

  protected abstract readonly reference: ParserMethod<[], Reference>;
  protected abstract operand(): Formula;
  /** Gives the precedence that an operator must exceed to be part of this one's right side. */
  protected abstract enterRightSide(operator: string): number;
  protected abstract operation(operator: IToken, left: Formula, right: Formula): Formula;
  protected abstract keywordOf(first: IToken, isClause: boolean): string;
  protected abstract readBody(isClause: boolean): StatementBody;
  /** Checks what follows a statement. */
  protected abstract finish(body: StatementBody): void;

  /** After a fault it goes on at the next colon. */
  parse(tokens: IToken[], dialect: Dialect): Statement[] {
    this.dialect = dialect;
    this.statements = [];
    this.over(tokens, tokens.at(-1)?.endOffset ?? 0, this.readStatements);
    // An array that has grown keeps room for more; its copy does not.
    return this.statements.slice();
  }

  private readonly readStatements = (): void => {
    let isClause = false;
    while (!this.sees(EOF)) {
      if (this.takes(TYPES[":"])) isClause = false;
      else {
        const statement = this.readStatement(isClause);
        this.statements.push(statement);
        isClause = statement.kind === "if" || statement.kind === "else";
      }
    }
  };

  private readStatement(isClause: boolean): Statement {
    const first = this.LA(1);
    const keyword = this.keywordOf(first, isClause);
    this.runnable = { kind: "broken" };
    this.jumps = [];
    this.pending = [];
    this.size = 0;
    let body, end, fault: SyntaxFault | undefined;
    try {
      body = this.readBody(isClause);
      end = this.reached();
      this.finish(body);
    } catch (error) {
      const found = this.asFault(error);
      const { kind, message } = found;
      fault = { kind, message, start: found.start, end: found.end, evaluated: this.pending };
      this.skipToEnd();
      body = this.runnable;
      end = this.reached();
    }
    const jumps = this.jumps.slice();
    return Object.assign(body, { start: first.startOffset, end, keyword, isClause, jumps, fault });
  }

  protected expectEnd(): void {
    this.insist(endsStatement(this.LA(1)), "the end of the statement");
  }

  protected skipToEnd(): void {
    while (!endsStatement(this.LA(1))) this.SKIP_TOKEN();
  }

  protected readonly assignment = this.RULE("assignment", () => {
    this.OPTION(() => this.CONSUME(TYPES.LET));
    const target = this.SUBRULE(this.reference);
    this.CONSUME(TYPES["="]);
    return { kind: "assign" as const, target, value: this.SUBRULE(this.formula) };
  });

  /** Precedence is the dialect's, so this climbs rather than nests, in a loop of its own. */
  protected readonly formula = this.RULE("formula", (floor: number = 0): Formula => {
    let left = this.operand();
    for (let next; isOperator((next = this.LA(1))) && this.precedenceOf(next.image) > floor;) {
      this.CONSUME(TYPES.Operator);
      const right = this.SUBRULE(this.formula, { ARGS: [this.enterRightSide(next.image)] });
      left = this.operation(next, left, right);
    }
    return left;
  });

  protected precedenceOf(operator: string): number {
    return this.dialect.grammar.precedence[isComparison(operator) ? "=" : operator] ?? 0;
  }

  protected binary(operator: string, left: Formula, right: Formula): Formula {
    return { kind: "binary", operator, left, right, start: left.start, end: right.end };
  }

  /** Brackets leave no node, but are inside a formula's position. */
  protected widened(opening: IToken, inner: Formula): Formula {
    return { ...inner, start: opening.startOffset, end: this.reached() };
  }

  protected string({ image, startOffset }: IToken): Formula {
    return { kind: "string", value: image, start: startOffset, end: this.reached() };
  }

  protected number({ image, startOffset: start }: IToken, text = image): Formula {
    return { kind: "number", text, offset: start, start, end: this.reached() };
  }

  protected name(token = this.CONSUME(TYPES.Name)): Name {
    const { image: spelling, startOffset: start } = token;
    const last = spelling[spelling.length - 1];
    const suffix = "$%!#&".includes(last) ? last : "";
    const counted = this.RECORDING_PHASE ? 0 : this.dialect.tokens.significantLetters;
    const stem = spelling.slice(0, Math.min(spelling.length - suffix.length, counted));
    return { spelling, stem, suffix, start, end: this.reached() };
  }

  protected lineNumber(mayBeMissing = this.dialect.grammar.missingLineIsZero): LineNumber {
    const token = this.LA(1);
    const written = this.sees(TYPES.Number) ? parseInt(token.image, 10) : NaN;
    const isMissing = Number.isNaN(written);
    this.insist(mayBeMissing || !isMissing, "a line number");
    const { highestLine } = this.dialect.tokens;
    if (written > highestLine) throw this.fault(`Line numbers stop at ${highestLine}.`, token);
    const start = isMissing ? this.reached() : token.startOffset;
    if (!isMissing) this.SKIP_TOKEN();
    const target = { line: isMissing ? 0 : written, start, end: this.reached() };
    this.jumps.push(target);
    return target;
  }
}
