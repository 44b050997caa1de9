// Chevrotain first runs every rule once with no input, to record its shape. It skips each ACTION,
// and `sees`, `takes` and `skips` are false then. So what those guard can neither start an
// alternative nor hold an OR, OPTION or MANY of its own; it can call a rule that does.
import { isStackOverflow } from "@ungoto/base";
import {
  EmbeddedActionsParser,
  EOF,
  isRecognitionException,
  type OrMethodOpts,
  type IParserErrorMessageProvider,
  type IRecognitionException,
  type IToken,
  type TokenType,
} from "chevrotain";
import type { Located, SyntaxFault } from "./tree.ts";
import { describe, TYPES } from "./vocabulary.ts";

export class GrammarFault extends Error {
  readonly start: number;
  readonly end: number;
  readonly kind: SyntaxFault["kind"];

  constructor(message: string, { start, end }: Located, kind: SyntaxFault["kind"] = "syntax") {
    super(message);
    this.start = start;
    this.end = end;
    this.kind = kind;
  }
}

/** Chevrotain's messages say only what was wanted. `unwanted` makes the sentence. */
const WANTED: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.LABEL ?? "",
  buildNoViableAltMessage: ({ customUserDescription }) => customUserDescription ?? "",
  buildEarlyExitMessage: ({ customUserDescription }) => customUserDescription ?? "",
  buildNotAllInputParsedMessage: () => "",
};

/** The alternatives of an OR, and what is wanted if none fits. */
export function oneOf<Result>(wanted: string, ...reads: (() => Result)[]): OrMethodOpts<Result> {
  return { ERR_MSG: wanted, DEF: reads.map((ALT) => ({ ALT })) };
}

/** What all of our grammars need of Chevrotain. */
export abstract class Grammar extends EmbeddedActionsParser {
  private lineEnd = 0;

  /** Checking the rules for ambiguities takes longer than most listings do, so a test does it. */
  constructor(validates = false) {
    super(Object.values(TYPES), {
      maxLookahead: 1,
      skipValidations: !validates,
      errorMessageProvider: WANTED,
    });
  }

  /** To be called once, when the rules of every subclass are there. */
  analyse(): this {
    this.performSelfAnalysis();
    return this;
  }

  /** Chevrotain keeps the faults of its outermost rule to itself, so all others run within this. */
  private readonly outermost = this.RULE("outermost", (read: () => void) => this.ACTION(read));

  protected over(tokens: IToken[], lineEnd: number, read: () => void): void {
    this.lineEnd = lineEnd;
    this.input = tokens;
    this.outermost(read);
  }

  /** Just past the last token taken. With none, Chevrotain has NaN. */
  protected reached(): number {
    return this.LA(0).endOffset || 0;
  }

  protected placeOf({ tokenType, startOffset, endOffset }: IToken): Located {
    if (tokenType === EOF) return { start: this.lineEnd, end: this.lineEnd };
    return { start: startOffset, end: endOffset ?? startOffset };
  }

  protected fault(message: string, token: IToken, kind?: SyntaxFault["kind"]): GrammarFault {
    return new GrammarFault(message, this.placeOf(token), kind);
  }

  protected unwanted(wanted: string, token: IToken, kind?: SyntaxFault["kind"]): GrammarFault {
    return this.fault(`Expected ${wanted}, but found ${describe(token)}.`, token, kind);
  }

  protected refuse(wanted: string): never {
    throw this.unwanted(wanted, this.LA(1));
  }

  protected insist(holds: boolean, wanted: string): void {
    if (!holds && !this.RECORDING_PHASE) this.refuse(wanted);
  }

  protected asFault(error: unknown): GrammarFault {
    if (error instanceof GrammarFault) return error;
    if (isStackOverflow(error))
      return this.fault("This is nested too deeply to be read here.", this.LA(1), "outOfMemory");
    if (!(error instanceof Error) || !isRecognitionException(error)) throw error;
    return this.unwanted(error.message, (error as IRecognitionException).token);
  }

  protected sees(type: TokenType): boolean {
    return this.LA(1).tokenType === type;
  }

  /** Takes the next token if it is of this type. */
  protected takes(type: TokenType): boolean {
    return this.sees(type) && Boolean(this.SKIP_TOKEN());
  }

  /** Takes the next token if it is spelt so, be it a keyword or a name. */
  protected skips(word: string): boolean {
    return this.LA(1).image === word && !this.sees(TYPES.String) && Boolean(this.SKIP_TOKEN());
  }

  /** One item or more. */
  protected commaSeparated<Item>(wanted: string, read: () => Item): Item[] {
    const items: Item[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: TYPES[","], DEF: () => items.push(read()), ERR_MSG: wanted });
    return items;
  }

  protected inBrackets<Inner>(read: () => Inner): Inner {
    this.CONSUME(TYPES["("]);
    const inner = read();
    this.CONSUME(TYPES[")"]);
    return inner;
  }

  /** Takes what `read` takes if it succeeds, and otherwise nothing. */
  protected tries(read: () => boolean): boolean {
    let onward: IToken | undefined;
    this.BACKTRACK(() => {
      try {
        if (read()) onward = this.LA(1);
      } catch (error) {
        // BACKTRACK would swallow a fault of Chevrotain's own.
        throw this.asFault(error);
      }
    }).call(this);
    while (onward && this.LA(1) !== onward) this.SKIP_TOKEN();
    return onward !== undefined;
  }
}
