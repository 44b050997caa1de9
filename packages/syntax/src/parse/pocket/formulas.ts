import type { IToken } from "chevrotain";
import { CommandGrammar } from "../command-grammar.ts";
import type { Formula, Reference } from "../tree.ts";
import { endsStatement, isA, TYPES } from "../vocabulary.ts";

/** Later passes walk formulas by recursion; the machine's whole line holds 80 steps. */
const MOST_OPERANDS = 250;
const SMALLEST = 1e-99;

export function isText(formula: Formula): boolean {
  return formula.kind === "string" || (formula.kind === "reference" && formula.name.suffix === "$");
}

/** The Pocket Computer's operands: `2AB` is a product, and `SIN 2A` needs no brackets. */
export abstract class PocketFormulas extends CommandGrammar {
  protected operand(): Formula {
    return this.SUBRULE(this.signed);
  }

  /** Powers group from the right. */
  protected enterRightSide(operator: string): number {
    return this.precedenceOf(operator) - (operator === "^" ? 1 : 0);
  }

  protected operation(operator: IToken, left: Formula, right: Formula): Formula {
    if (operator.image !== "=" && isText(left))
      throw this.fault("Strings can only be compared, and only with =.", operator);
    return this.binary(operator.image, this.kept(left), this.kept(right));
  }

  /** A string as a variable would hold it. */
  protected kept(formula: Formula): Formula {
    if (formula.kind !== "string") return formula;
    return { ...formula, value: formula.value.slice(0, this.dialect.strings.limit) };
  }

  private countOperand(): void {
    if (++this.size <= MOST_OPERANDS) return;
    const message = `This statement has more than ${MOST_OPERANDS} values.`;
    throw this.fault(message, this.LA(1), "outOfMemory");
  }

  /** What a minus takes in, unless the caller narrows it. */
  private minusFloor(): number {
    return this.ACTION(() => this.dialect.grammar.unaryPrecedence["-"]);
  }

  private readonly signed = this.RULE("signed", (floor: number = this.minusFloor()): Formula => {
    this.countOperand();
    return this.OR<Formula>({
      ERR_MSG: "a value",
      DEF: [
        { ALT: () => this.CONSUME(TYPES["+"]) && this.SUBRULE(this.signed, { ARGS: [floor] }) },
        {
          ALT: () => {
            const start = this.CONSUME(TYPES["-"]).startOffset;
            const operand = this.SUBRULE(this.formula, { ARGS: [floor] });
            return { kind: "unary", operator: "-", operand, start, end: this.reached() };
          },
        },
        { ALT: () => this.SUBRULE(this.product) },
      ],
    });
  });

  /** Values side by side. A power straight after the last of them is of that one alone. */
  private readonly product = this.RULE("product", (): Formula => {
    let product = this.SUBRULE(this.factor);
    this.MANY({
      GATE: () =>
        !isText(product) &&
        isA(this.LA(1), "Name", "Function", "(") &&
        !this.LA(1).image.endsWith("$"),
      DEF: () => {
        this.countOperand();
        const factor = this.SUBRULE2(this.factor);
        const power = this.skips("^") && this.SUBRULE(this.formula, { ARGS: [this.minusFloor()] });
        product = this.binary("*", product, power ? this.binary("^", factor, power) : factor);
      },
    });
    return product;
  });

  private readonly factor = this.RULE("factor", (): Formula => {
    const first = this.LA(1);
    return this.OR<Formula>([
      { ALT: () => this.SUBRULE(this.reference) },
      { ALT: () => this.CONSUME(TYPES.Number) && this.ACTION(() => this.inRange(first)) },
      { ALT: () => this.string(this.CONSUME(TYPES.String)) },
      { ALT: () => this.CONSUME(TYPES.Function) && this.ACTION(() => this.call(first)) },
      { ALT: () => this.widened(first, this.SUBRULE(this.bracketed)) },
    ]);
  });

  private call({ image: keyword, startOffset: start }: IToken): Formula {
    const isConstant = this.dialect.functions[keyword][0].takes.length === 0;
    const args = isConstant ? [] : [this.SUBRULE(this.signed, { ARGS: [Infinity] })];
    return { kind: "call", keyword, args, start, end: this.reached() };
  }

  private inRange(token: IToken): Formula {
    const value = Number(token.image);
    if (value > this.dialect.numbers.overflowLimit)
      throw this.fault("This number is larger than the machine can hold.", token);
    return this.number(token, value < SMALLEST ? "0" : token.image);
  }

  /** Brackets may be left open at the end of a statement. */
  private readonly bracketed = this.RULE("bracketed", (): Formula => {
    this.CONSUME(TYPES["("]);
    const inner = this.SUBRULE(this.formula);
    this.insist(endsStatement(this.LA(1)) || this.skips(")"), '")"');
    return inner;
  });

  protected readonly reference = this.RULE("reference", (): Reference => {
    const name = this.name(this.CONSUME(TYPES.Name, { ERR_MSG: "a variable" }));
    const subscripts = this.OPTION({
      GATE: () => name.stem === "A",
      DEF: () => [this.SUBRULE(this.bracketed)],
    });
    return { kind: "reference", name, subscripts, start: name.start, end: this.reached() };
  });
}
