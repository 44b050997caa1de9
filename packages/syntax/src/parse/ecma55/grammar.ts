import { EOF, type IToken, type ParserMethod, type TokenType } from "chevrotain";
import { Grammar, GrammarFault, oneOf } from "../grammar.ts";
import { isA, isComparison, TYPES } from "../vocabulary.ts";
import { DeclaredNames, wordOf, type Word } from "./names.ts";
import { STANDARD, tokenizeRow } from "./tokenize.ts";

const LONGEST_ROW = 72;
const FOREIGN_CHARACTER = /[^ -?A-Z^_]/u;
const A_SIMPLE_VARIABLE = { ERR_MSG: "a simple numeric variable" };

/** What the rules about blocks and jumps need to know of a row. */
export interface Outline {
  keyword?: Word;
  /** The variable of a FOR or a NEXT. */
  counter?: Word;
  jumps: Word[];
  /** The first way in which it is not Minimal BASIC. */
  departure?: GrammarFault;
}

/** One in the characters or the length goes before any other. */
function departureInCharacters(row: string): GrammarFault | undefined {
  const foreign = FOREIGN_CHARACTER.exec(row);
  if (foreign) {
    const place = { start: foreign.index, end: foreign.index + 1 };
    return new GrammarFault(`The character "${foreign[0]}" is not in Minimal BASIC's set.`, place);
  }
  if (row.length <= LONGEST_ROW) return undefined;
  const place = { start: LONGEST_ROW, end: row.length };
  return new GrammarFault(`A line has at most ${LONGEST_ROW} characters.`, place);
}

/** The standard's grammar for one row. It builds nothing but the outline. */
export class StandardGrammar extends Grammar {
  private row = "";
  private outline: Outline = { jumps: [] };
  private names = new DeclaredNames();
  private parameter?: string;

  check(row: string, names: DeclaredNames): Outline {
    this.row = row;
    this.names = names;
    this.parameter = undefined;
    const outline: Outline = (this.outline = { jumps: [] });
    this.over(tokenizeRow(row), row.length, () => {
      try {
        const number = this.SUBRULE(this.lineNumber);
        this.SUBRULE(this.statement);
        this.insist(this.sees(EOF), "the end of the line");
        if (number.start > 0) throw new GrammarFault("A line cannot start with a blank.", number);
      } catch (error) {
        outline.departure = this.asFault(error);
      }
    });
    outline.departure = departureInCharacters(row) ?? outline.departure;
    return outline;
  }

  protected override unwanted(wanted: string, token: IToken): GrammarFault {
    const { start } = this.placeOf(token);
    const found = /^([A-Z]+|[\d.]+|"[^"]*"?|.)/.exec(this.row.slice(start))?.[0] ?? "";
    const named = found.startsWith('"') ? "a string" : found ? `"${found}"` : "the end of the line";
    const message = `Minimal BASIC needs ${wanted} here, not ${named}.`;
    return new GrammarFault(message, { start, end: start + found.length });
  }

  private keyword(type: TokenType, wanted?: string): true {
    const word = wordOf(this.CONSUME(type, { ERR_MSG: wanted }));
    this.ACTION(() => {
      if (this.row[word.start - 1] !== " " || (this.row[word.end] ?? " ") !== " ")
        throw new GrammarFault(`${word.text} must have a blank on each side.`, word);
      this.outline.keyword ??= word;
    });
    return true;
  }

  private readonly lineNumber = this.RULE("lineNumber", (): Word => {
    const number = wordOf(this.CONSUME(TYPES.Number, { ERR_MSG: "a line number" }));
    if (this.RECORDING_PHASE || (number.text.length <= 4 && Number(number.text) > 0)) return number;
    throw new GrammarFault("A line number is from 1 to 9999, in at most four digits.", number);
  });

  private readonly jump = this.RULE("jump", () =>
    this.outline.jumps.push(this.SUBRULE(this.lineNumber)),
  );

  private readonly statements = oneOf<unknown>(
    "a statement's keyword, such as LET,",
    () => this.keyword(STANDARD.Bare),
    () => this.keyword(TYPES.REM) && this.OPTION(() => this.CONSUME(TYPES.Text)),
    () => this.keyword(TYPES.LET) && this.SUBRULE(this.assignment),
    () => this.keyword(TYPES.Printer) && this.SUBRULE(this.print),
    () => this.keyword(STANDARD.Reader) && this.list(this.variable),
    () => this.keyword(TYPES.DATA) && this.list(this.datum),
    () => this.keyword(TYPES.GOTO) && this.SUBRULE(this.jump),
    () => this.keyword(TYPES.GOSUB) && this.SUBRULE2(this.jump),
    () => this.keyword(TYPES.IF) && this.SUBRULE(this.ifThen),
    () => this.keyword(TYPES.ON) && this.SUBRULE(this.selection),
    () => this.keyword(TYPES.FOR) && this.SUBRULE(this.loop),
    () => this.keyword(TYPES.NEXT) && this.SUBRULE(this.counter),
    () => this.keyword(TYPES.DEF) && this.SUBRULE(this.definition),
    () => this.keyword(TYPES.DIM) && this.list(this.dimension),
    () => this.keyword(STANDARD.OPTION) && this.SUBRULE(this.optionBase),
  );

  private readonly statement = this.RULE("statement", () => this.OR(this.statements));

  private list(item: ParserMethod<[], unknown>): void {
    do this.SUBRULE(item);
    while (this.takes(TYPES[","]));
  }

  private readonly datum = this.RULE("datum", (): unknown =>
    this.CONSUME(TYPES.Text, { ERR_MSG: "a number or a string" }),
  );

  private readonly optionBase = this.RULE("optionBase", () => {
    this.keyword(STANDARD.BASE);
    const base = wordOf(this.CONSUME(TYPES.Number, { ERR_MSG: "0 or 1" }));
    this.ACTION(() => this.names.option(base));
  });

  private readonly assignment = this.RULE("assignment", () => {
    const isString = this.SUBRULE(this.variable);
    this.CONSUME(TYPES["="]);
    if (isString) this.insist(this.takesString(), "a string");
    else this.SUBRULE(this.expression);
  });

  private readonly print = this.RULE("print", () => {
    do {
      while (this.skips(",") || this.skips(";"));
      if (this.sees(EOF)) return;
      if (this.takes(STANDARD.TAB)) this.SUBRULE(this.argument);
      else if (!this.takesString()) this.SUBRULE(this.expression);
    } while (isA(this.LA(1), ",", ";"));
  });

  private readonly ifThen = this.RULE("ifThen", () => {
    if (this.takesString()) {
      this.insist(this.skips("=") || this.skips("<>"), "= or <> between strings");
      this.insist(this.takesString(), "a string");
    } else {
      this.SUBRULE(this.expression);
      const { image } = this.LA(1);
      this.insist(isComparison(image) && this.skips(image), "a comparison");
      this.SUBRULE2(this.expression);
    }
    this.keyword(TYPES.THEN);
    this.SUBRULE(this.jump);
  });

  private readonly selection = this.RULE("selection", () => {
    this.SUBRULE(this.expression);
    this.keyword(TYPES.GOTO, "GO TO");
    this.list(this.jump);
  });

  private readonly counter = this.RULE("counter", () => {
    const counter = (this.outline.counter = wordOf(this.CONSUME(TYPES.Name, A_SIMPLE_VARIABLE)));
    this.ACTION(() => this.names.use(counter, 0));
  });

  private readonly loop = this.RULE("loop", () => {
    this.SUBRULE(this.counter);
    this.CONSUME(TYPES["="]);
    this.SUBRULE(this.expression);
    this.keyword(TYPES.TO);
    this.SUBRULE2(this.expression);
    this.OPTION(() => this.keyword(TYPES.STEP) && this.SUBRULE3(this.expression));
  });

  private readonly definition = this.RULE("definition", () => {
    const name = wordOf(this.CONSUME(TYPES.FN, { ERR_MSG: "FN and a letter" }));
    const hasParameter = this.sees(TYPES["("]);
    try {
      if (hasParameter)
        this.parameter = this.inBrackets(() => this.CONSUME(TYPES.Name, A_SIMPLE_VARIABLE)).image;
      this.CONSUME(TYPES["="]);
      this.SUBRULE(this.expression);
    } finally {
      this.ACTION(() => this.names.define(name, hasParameter));
    }
  });

  private readonly dimension = this.RULE("dimension", () => {
    const name = wordOf(this.CONSUME(TYPES.Name, { ERR_MSG: "an array's letter" }));
    const bounds = this.subscripts(() =>
      wordOf(this.CONSUME(TYPES.Number, { ERR_MSG: "a whole number" })),
    );
    this.ACTION(() => this.names.dimension(name, bounds));
  });

  /** One or two items in brackets. */
  private subscripts<Item>(item: () => Item): Item[] {
    return this.inBrackets(() => [item(), ...(this.takes(TYPES[","]) ? [item()] : [])]);
  }

  private takesString(): boolean {
    return this.takes(TYPES.String) || this.takes(STANDARD.StringName);
  }

  /** Precedence does not bear on what is allowed. Only the first operand can have a sign. */
  private readonly expression = this.RULE("expression", (): true => {
    this.OPTION(() =>
      this.OR([{ ALT: () => this.CONSUME(TYPES["+"]) }, { ALT: () => this.CONSUME(TYPES["-"]) }]),
    );
    this.SUBRULE(this.primary);
    this.MANY({
      GATE: () => !isComparison(this.LA(1).image),
      DEF: () => this.CONSUME(TYPES.Operator) && this.SUBRULE2(this.primary),
    });
    return true;
  });

  private readonly argument = this.RULE("argument", (): true =>
    this.inBrackets(() => this.SUBRULE(this.expression)),
  );

  private readonly primaries = oneOf<unknown>(
    "a number, a numeric variable or a function",
    () => this.SUBRULE(this.numericVariable),
    () => this.CONSUME(TYPES.Number),
    () => this.CONSUME(STANDARD.RND),
    () => this.CONSUME(TYPES.Function) && this.SUBRULE(this.argument),
    () => this.SUBRULE2(this.argument),
    () => {
      const callee = wordOf(this.CONSUME(TYPES.FN));
      const hasArgument = this.OPTION(() => this.SUBRULE3(this.argument)) ?? false;
      this.ACTION(() => this.names.call(callee, hasArgument));
    },
  );

  private readonly primary = this.RULE("primary", () => this.OR(this.primaries));

  /** Gives whether it is a string's. */
  private readonly variable = this.RULE("variable", (): boolean => {
    return this.takes(STANDARD.StringName) || !this.SUBRULE(this.numericVariable);
  });

  private readonly numericVariable = this.RULE("numericVariable", (): Word => {
    const name = wordOf(this.CONSUME(TYPES.Name, { ERR_MSG: "a variable" }));
    const subscripts = this.OPTION(() => this.subscripts(() => this.SUBRULE(this.expression)));
    this.ACTION(() => {
      if (subscripts && name.text.length > 1)
        throw new GrammarFault("An array's name is one letter.", name);
      if (subscripts || name.text !== this.parameter) this.names.use(name, subscripts?.length ?? 0);
    });
    return name;
  });
}
