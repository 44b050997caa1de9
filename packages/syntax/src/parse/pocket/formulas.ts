import { EOF, type IToken } from "chevrotain";
import type { Dialect } from "../../dialects/dialect.ts";
import { expected, GrammarFault } from "../formula-grammar.ts";
import type { Formula, Located, Name, Reference } from "../tree.ts";
import { endsStatement, isA, isComparison } from "../vocabulary.ts";

/** Later passes walk formulas by recursion; the machine's whole line holds 80 steps. */
const MOST_OPERANDS = 250;
const SMALLEST = 1e-99;

export function isText(formula: Formula): boolean {
  return formula.kind === "string" || (formula.kind === "reference" && formula.name.suffix === "$");
}

/** The Pocket Computer's expressions: `2AB` is a product, and `SIN 2A` needs no brackets. */
export class PocketFormulas {
  position = 0;
  protected operands = 0;
  protected readonly dialect: Dialect;
  private readonly tokens: IToken[];
  private readonly lineEnd: IToken;

  constructor(tokens: IToken[], dialect: Dialect) {
    const end = tokens.at(-1)?.endOffset ?? 0;
    this.tokens = tokens;
    this.dialect = dialect;
    this.lineEnd = { image: "", startOffset: end, endOffset: end, tokenType: EOF, tokenTypeIdx: 0 };
  }

  protected get next(): IToken {
    return this.tokens[this.position] ?? this.lineEnd;
  }

  protected take(): IToken {
    return this.tokens[this.position++];
  }

  /** Takes this keyword or mark, if it is next. */
  word(word: string): boolean {
    const isNext = this.next.image === word && !isA(this.next, "String", "Name", "Text");
    if (isNext) this.position++;
    return isNext;
  }

  protected require(word: string): void {
    if (!this.word(word)) this.refuse(/\w/.test(word) ? word : `"${word}"`);
  }

  protected refuse(wanted: string): never {
    throw new GrammarFault(expected(wanted, this.next), this.next);
  }

  /** From a token to the last one taken. */
  protected since({ startOffset: start }: IToken): Located {
    return { start, end: Math.max(this.tokens[this.position - 1]?.endOffset ?? 0, start) };
  }

  formula(floor = 0): Formula {
    let left = this.signed();
    for (;;) {
      const token = this.next;
      const { image } = token;
      const precedence = this.dialect.grammar.precedence[isComparison(image) ? "=" : image];
      if (!isA(token, "Operator", "=", "+", "-") || precedence <= floor) return left;
      this.take();
      // Powers group from the right.
      const right = this.formula(image === "^" ? precedence - 1 : precedence);
      if (image !== "=" && isText(left)) {
        throw new GrammarFault("Strings can only be compared, and only with =.", token);
      }
      left = this.binary(image, this.kept(left), this.kept(right));
    }
  }

  /** A string as a variable would hold it. */
  protected kept(formula: Formula): Formula {
    if (formula.kind !== "string") return formula;
    return { ...formula, value: formula.value.slice(0, this.dialect.strings.limit) };
  }

  protected binary(operator: string, left: Formula, right: Formula): Formula {
    return { kind: "binary", operator, left, right, start: left.start, end: right.end };
  }

  private signed(floor = this.dialect.grammar.unaryPrecedence["-"]): Formula {
    const first = this.next;
    if (++this.operands > MOST_OPERANDS) this.overflow();
    if (this.word("+")) return this.signed(floor);
    if (!this.word("-")) return this.product();
    return { kind: "unary", operator: "-", operand: this.formula(floor), ...this.since(first) };
  }

  private overflow(): never {
    const message = `This statement has more than ${MOST_OPERANDS} values.`;
    throw new GrammarFault(message, this.next, "outOfMemory");
  }

  /** Values side by side. A power straight after the last of them is of that one alone. */
  private product(): Formula {
    let product = this.operand();
    while (!isText(product) && this.startsFactor()) {
      if (++this.operands > MOST_OPERANDS) this.overflow();
      let factor = this.operand();
      if (this.word("^")) {
        factor = this.binary("^", factor, this.formula(this.dialect.grammar.unaryPrecedence["-"]));
      }
      product = this.binary("*", product, factor);
    }
    return product;
  }

  private startsFactor(): boolean {
    return isA(this.next, "Name", "Function", "(") && !this.next.image.endsWith("$");
  }

  private operand(): Formula {
    const first = this.next;
    if (isA(first, "Name")) return this.reference();
    if (isA(first, "Number")) return this.number();
    if (isA(first, "String"))
      return { kind: "string", value: this.take().image, ...this.since(first) };
    if (isA(first, "Function")) {
      const keyword = this.take().image;
      const isConstant = this.dialect.functions[keyword][0].takes.length === 0;
      const args = isConstant ? [] : [this.signed(Infinity)];
      return { kind: "call", keyword, args, ...this.since(first) };
    }
    if (!this.word("(")) this.refuse("a value");
    return { ...this.bracketed(), ...this.since(first) };
  }

  private number(): Formula {
    const token = this.take();
    const value = Number(token.image);
    if (value > this.dialect.numbers.overflowLimit) {
      throw new GrammarFault("This number is larger than the machine can hold.", token);
    }
    const text = value < SMALLEST ? "0" : token.image;
    return { kind: "number", text, offset: token.startOffset, ...this.since(token) };
  }

  /** Brackets may be left open at the end of a statement. */
  private bracketed(): Formula {
    const inner = this.formula();
    if (!endsStatement(this.next)) this.require(")");
    return inner;
  }

  reference(): Reference {
    const first = this.next;
    const name = this.name();
    const subscripts = name.stem === "A" && this.word("(") ? [this.bracketed()] : undefined;
    return { kind: "reference", name, subscripts, ...this.since(first) };
  }

  name(): Name {
    const first = this.next;
    if (!isA(first, "Name")) this.refuse("a variable");
    const spelling = this.take().image;
    return { spelling, stem: spelling[0], suffix: spelling.slice(1), ...this.since(first) };
  }
}
