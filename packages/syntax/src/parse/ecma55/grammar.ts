import type { DeclaredNames } from "./names.ts";
import { Departure, Scanner, type Word } from "./scanner.ts";

const LONGEST_ROW = 72;
const KEYWORD =
  /^(DATA|DEF|DIM|END|FOR|GO *SUB|GO *TO|IF|INPUT|LET|NEXT|ON|OPTION|PRINT|RANDOMIZE|READ|REM|RESTORE|RETURN|STOP)/;
const FOREIGN_CHARACTER = /[^ -?A-Z^_]/u;
const NUMBER = /^(\d+\.?\d*|\.\d+)(E[+-]?\d+)?/;
const SIMPLE_VARIABLE = /^[A-Z]\d?(?![A-Z$])/;
const STRING_VARIABLE = /^[A-Z]\$/;
const STRING = /^("[^"]*"|[A-Z]\$)/;
const DATUM = /^("[^"]*"|[A-Z\d+.-][A-Z\d+. -]*)/;
const FUNCTION = /^(ABS|ATN|COS|EXP|INT|LOG|SGN|SIN|SQR|TAN)/;
const USER_FUNCTION = /^FN[A-Z]/;

/** What the rules about blocks and jumps need to know of a row. */
export interface Outline {
  keyword?: Word;
  /** The variable of a FOR or a NEXT. */
  counter?: Word;
  jumps: Word[];
}

/** The standard's grammar for one row. It builds nothing but the outline. */
export class StandardRow {
  readonly outline: Outline = { jumps: [] };
  private readonly row: string;
  private readonly scanner: Scanner;
  private readonly names: DeclaredNames;
  private parameter?: string;

  constructor(row: string, names: DeclaredNames) {
    this.row = row;
    this.scanner = new Scanner(row);
    this.names = names;
  }

  /** Throws the first `Departure`. One in the characters or the length goes before any other. */
  check(): void {
    try {
      this.line();
    } finally {
      this.checkCharacters();
    }
  }

  private checkCharacters(): void {
    const { row } = this;
    const foreign = FOREIGN_CHARACTER.exec(row);
    if (foreign) {
      const place = { start: foreign.index, end: foreign.index + 1 };
      throw new Departure(`The character "${foreign[0]}" is not in Minimal BASIC's set.`, place);
    }
    if (row.length <= LONGEST_ROW) return;
    const place = { start: LONGEST_ROW, end: row.length };
    throw new Departure(`A line has at most ${LONGEST_ROW} characters.`, place);
  }

  private line(): void {
    const { scanner } = this;
    const number = this.lineNumber();
    const keyword =
      scanner.keyword(KEYWORD) ?? scanner.refuse("a statement's keyword, such as LET,");
    this.outline.keyword = keyword;
    this.statement(keyword.text.replaceAll(" ", ""));
    if (!scanner.atEnd()) scanner.refuse("the end of the line");
    if (number.start > 0) throw new Departure("A line cannot start with a blank.", number);
  }

  private lineNumber(): Word {
    const number = this.scanner.require(/^\d+/, "a line number");
    if (number.text.length <= 4 && Number(number.text) > 0) return number;
    throw new Departure("A line number is from 1 to 9999, in at most four digits.", number);
  }

  private statement(keyword: string): void {
    const { scanner, names } = this;
    switch (keyword) {
      case "REM":
        return void scanner.take(/^.*/);
      case "LET":
        return this.assignment();
      case "PRINT":
        return this.print();
      case "INPUT":
      case "READ":
        return this.list(() => scanner.take(STRING_VARIABLE) ?? this.numericVariable());
      case "DATA":
        return this.list(() => scanner.require(DATUM, "a number or a string"));
      case "GOTO":
      case "GOSUB":
        return this.jump();
      case "IF":
        this.relation();
        this.requireKeyword(/^THEN/, "THEN");
        return this.jump();
      case "ON":
        this.expression();
        this.requireKeyword(/^GO *TO/, "GO TO");
        return this.list(() => this.jump());
      case "FOR":
        return this.loop();
      case "NEXT":
        return this.counter();
      case "DEF":
        return this.definition();
      case "DIM":
        return this.list(() => this.dimension());
      case "OPTION":
        this.requireKeyword(/^BASE/, "BASE");
        return names.option(scanner.require(/^[01]/, "0 or 1"));
    }
  }

  private requireKeyword(pattern: RegExp, wanted: string): void {
    if (!this.scanner.keyword(pattern)) this.scanner.refuse(wanted);
  }

  private list(item: () => unknown): void {
    do item();
    while (this.scanner.mark(","));
  }

  private jump(): void {
    this.outline.jumps.push(this.lineNumber());
  }

  private assignment(): void {
    const isString = this.scanner.take(STRING_VARIABLE);
    if (!isString) this.numericVariable();
    this.scanner.requireMark("=");
    if (isString) this.scanner.require(STRING, "a string");
    else this.expression();
  }

  private print(): void {
    const { scanner } = this;
    do {
      while (scanner.take(/^[,;]/));
      if (scanner.atEnd()) return;
      if (scanner.take(/^TAB/)) this.argument();
      else if (!scanner.take(STRING)) this.expression();
    } while (scanner.take(/^[,;]/));
  }

  private relation(): void {
    const { scanner } = this;
    if (scanner.take(STRING)) {
      scanner.require(/^(=|<>)/, "= or <> between strings");
      scanner.require(STRING, "a string");
    } else {
      this.expression();
      scanner.require(/^(<[>=]?|>=?|=)/, "a comparison");
      this.expression();
    }
  }

  private counter(): void {
    this.outline.counter = this.scanner.require(SIMPLE_VARIABLE, "a simple numeric variable");
    this.names.use(this.outline.counter, 0);
  }

  private loop(): void {
    this.counter();
    this.scanner.requireMark("=");
    this.expression();
    this.requireKeyword(/^TO/, "TO");
    this.expression();
    if (this.scanner.keyword(/^STEP/)) this.expression();
  }

  private definition(): void {
    const { scanner } = this;
    const name = scanner.require(USER_FUNCTION, "FN and a letter");
    const hasParameter = scanner.mark("(");
    try {
      if (hasParameter) {
        this.parameter = scanner.require(SIMPLE_VARIABLE, "a simple numeric variable").text;
        scanner.requireMark(")");
      }
      scanner.requireMark("=");
      this.expression();
    } finally {
      this.names.define(name, hasParameter);
    }
  }

  private dimension(): void {
    const name = this.scanner.require(/^[A-Z]/, "an array's letter");
    this.scanner.requireMark("(");
    this.names.dimension(
      name,
      this.subscripts(() => this.scanner.require(/^\d+/, "a whole number")),
    );
  }

  /** One or two items, and the closing bracket. */
  private subscripts<Item>(item: () => Item): Item[] {
    const items = [item()];
    if (this.scanner.mark(",")) items.push(item());
    this.scanner.requireMark(")");
    return items;
  }

  /** Precedence does not bear on what is allowed. Only the first operand can have a sign. */
  private expression(): void {
    this.scanner.take(/^[+-]/);
    do this.primary();
    while (this.scanner.take(/^[-+*/^]/));
  }

  private argument(): void {
    this.scanner.requireMark("(");
    this.bracketed();
  }

  private bracketed(): void {
    this.expression();
    this.scanner.requireMark(")");
  }

  private primary(): void {
    const { scanner } = this;
    if (scanner.take(NUMBER) ?? scanner.take(/^RND/)) return;
    if (scanner.take(FUNCTION)) return this.argument();
    if (scanner.mark("(")) return this.bracketed();
    const callee = scanner.take(USER_FUNCTION);
    if (!callee) return this.numericVariable("a number, a numeric variable or a function");
    const hasArgument = scanner.mark("(");
    if (hasArgument) this.bracketed();
    this.names.call(callee, hasArgument);
  }

  private numericVariable(wanted = "a variable"): void {
    const name = this.scanner.require(SIMPLE_VARIABLE, wanted);
    const rank = this.scanner.mark("(") ? this.subscripts(() => this.expression()).length : 0;
    if (rank > 0 && name.text.length > 1)
      throw new Departure("An array's name is one letter.", name);
    if (rank > 0 || name.text !== this.parameter) this.names.use(name, rank);
  }
}
