import { isStackOverflow } from "@ungoto/base";
import {
  EOF,
  isRecognitionException,
  type IRecognitionException,
  type IToken,
  type TokenType,
} from "chevrotain";
import type { Dialect } from "../dialects/dialect.ts";
import { expected, GrammarFault } from "./formula-grammar.ts";
import { formsOf, matchAtoms, type Atom, type Cursor } from "./patterns.ts";
import { StatementGrammar } from "./statement-grammar.ts";
import type { Argument, Formula, Statement, StatementBody, SyntaxFault } from "./tree.ts";
import { endsStatement, isA, startsFormula, TYPES } from "./vocabulary.ts";

/** Chevrotain has these, but its declarations leave them out. */
interface Rewindable {
  exportLexerState(): number;
  importLexerState(state: number): void;
}

function asFault(error: unknown, reached: IToken): GrammarFault {
  if (error instanceof GrammarFault) return error;
  if (isStackOverflow(error)) {
    return new GrammarFault("This is nested too deeply to be read here.", reached, "outOfMemory");
  }
  if (!(error instanceof Error) || !isRecognitionException(error)) throw error;
  return new GrammarFault(error.message, (error as IRecognitionException).token);
}

/** Most patterns are tried and refused, so the fault is made only if it is needed. */
interface Refusal {
  token: IToken;
  pending: Formula[];
  fault(): GrammarFault;
}

function offsetOf(token: IToken): number {
  return token.tokenType === EOF ? Infinity : token.startOffset;
}

/** Reads a line statement by statement, going on at the next colon after a fault. */
export class LineGrammar extends StatementGrammar {
  private readonly cursor = this.createCursor();
  /** The furthest token that a command's pattern has refused. */
  private refused?: Refusal;
  private lineEnd = 0;

  private readonly line = this.RULE("line", (): Statement[] =>
    this.ACTION(() => this.readStatements()),
  );

  /** A grammar that extends this one names its further tokens, and analyses itself. */
  constructor(moreTypes: TokenType[] = []) {
    super(moreTypes);
    if (new.target === LineGrammar) this.performSelfAnalysis();
  }

  parse(tokens: IToken[], dialect: Dialect): Statement[] {
    this.dialect = dialect;
    this.lineEnd = tokens.at(-1)?.endOffset ?? 0;
    this.input = tokens;
    return this.line();
  }

  private readStatements(): Statement[] {
    const statements: Statement[] = [];
    let isClause = false;
    while (this.LA(1).tokenType !== EOF) {
      if (isA(this.LA(1), ":")) {
        this.SKIP_TOKEN();
        isClause = false;
      } else {
        const statement = this.readStatement(isClause);
        statements.push(statement);
        isClause = statement.kind === "if" || statement.kind === "else";
      }
    }
    return statements;
  }

  private readStatement(isClause: boolean): Statement {
    const first = this.LA(1);
    const isJump = isClause && isA(first, "Number");
    const isAssignment = isA(first, "Name", "Number", "String") || !/^[A-Z]/.test(first.image);
    const keyword = isJump ? "GOTO" : isAssignment ? "LET" : first.image;
    this.runnable = { kind: "broken" };
    this.jumps = [];
    this.refused = undefined;
    this.pending = [];
    this.resetLimits();
    let fault: SyntaxFault | undefined;
    try {
      this.runnable = isJump ? { kind: "goto", target: this.finalLineNumber() } : this.readBody();
      this.pending = [];
      if (this.runnable.kind !== "if" && this.runnable.kind !== "else") this.expectEnd();
    } catch (error) {
      fault = { ...this.locate(asFault(error, this.LA(1))), evaluated: this.pending };
      this.skipToEnd();
    }
    const { jumps } = this;
    return Object.assign(this.runnable, this.since(first), { keyword, isClause, jumps, fault });
  }

  private locate({ token, kind, message }: GrammarFault): SyntaxFault {
    const end = this.lineEnd;
    if (token.tokenType === EOF) return { kind, message, start: end, end };
    return { kind, message, start: token.startOffset, end: token.endOffset ?? end };
  }

  /** The dialect's own commands come first, since some begin like the grammar's statements. */
  protected readBody(): StatementBody {
    const first = this.LA(1);
    if (isA(first, "ELSE")) return this.CONSUME(TYPES.ELSE) && { kind: "else" };
    const { position } = this.cursor;
    let longest: { body: StatementBody; position: number; end: number } | undefined;
    const isPlain =
      isA(first, "Name", "String") || (isA(first, "RUN") && isA(this.LA(2), "Number"));
    for (const form of isPlain ? [] : formsOf(this.dialect, first.image)) {
      const args = this.match(form.atoms);
      const { does, host, isFragment } = form.overloads[0].command;
      if (args && !isFragment && endsStatement(this.LA(1))) return { kind: "command", form, args };
      // END and ERROR look at what follows before they act; the others act first. The host is not
      // troubled with a statement that is about to fail: GRADE=5 starts with Applesoft's GR.
      const actsFirst = does !== "end" && does !== "list" && !host && !isA(first, "ERROR");
      if (args && actsFirst && this.cursor.position > (longest?.position ?? position)) {
        longest = {
          body: { kind: "command", form, args },
          position: this.cursor.position,
          end: this.since(first).end,
        };
      }
      if (args && !isFragment) this.want("the end of the statement");
      this.cursor.position = position;
      this.jumps = [];
      this.pending = [];
    }
    if (!this.refused || !isA(first, "Other", "Function", "ERROR"))
      return this.SUBRULE(this.statement);
    this.runnable = longest?.body ?? this.runnable;
    this.pending = this.refused.pending.filter(({ start }) => start >= (longest?.end ?? 0));
    throw this.refused.fault();
  }

  private match(atoms: Atom[]): Argument[] | undefined {
    const { position } = this.cursor;
    try {
      return matchAtoms(atoms, this.cursor);
    } catch (error) {
      const fault = asFault(error, this.LA(1));
      this.cursor.position = position;
      return this.refuse(fault.token, () => fault);
    }
  }

  private refuse(token: IToken, fault: () => GrammarFault): undefined {
    if (!this.refused || offsetOf(token) > offsetOf(this.refused.token))
      this.refused = { token, pending: this.pending, fault };
    return undefined;
  }

  private want(wanted: string): undefined {
    const token = this.LA(1);
    const kind = wanted === "a value" && endsStatement(token) ? "missingOperand" : "syntax";
    return this.refuse(token, () => new GrammarFault(expected(wanted, token), token, kind));
  }

  /** Runs `read` if the next token suits it, and otherwise notes what was wanted. */
  private take<Result>(suits: boolean, wanted: string, read: () => Result): Result | undefined {
    return suits ? read() : this.want(wanted);
  }

  private createCursor(): Cursor {
    const state = this as unknown as Rewindable;
    return {
      get position(): number {
        return state.exportLexerState();
      },
      set position(position: number) {
        state.importLexerState(position);
      },
      word: (word) => {
        const suits = this.LA(1).image === word && !isA(this.LA(1), "String");
        const wanted = /\w/.test(word) ? word : `"${word}"`;
        return this.take(suits, wanted, () => this.SKIP_TOKEN()) !== undefined;
      },
      text: () =>
        this.take(isA(this.LA(1), "String"), "a string", () => this.CONSUME(TYPES.String).image),
      line: () => this.take(isA(this.LA(1), "Number"), "a line number", () => this.lineNumber()),
      digits: () =>
        this.take(
          /^\d+$/.test(this.LA(1).image) && isA(this.LA(1), "Number"),
          "a line number",
          () => Number(this.CONSUME(TYPES.Number).image),
        ),
      name: () => this.take(isA(this.LA(1), "Name"), "a name", () => this.SUBRULE(this.name)),
      attempt: (atoms) => this.match(atoms),
      skipToEnd: () => this.skipToEnd(),
      formula: () =>
        this.take(startsFormula(this.LA(1)), "a value", () => this.SUBRULE(this.formula)),
      reference: () =>
        this.take(isA(this.LA(1), "Name"), "a variable", () => this.SUBRULE(this.reference)),
    };
  }
}
