import type { IToken } from "chevrotain";
import { CommandGrammar } from "../command-grammar.ts";
import { oneOf } from "../grammar.ts";
import type { Formula, Reference } from "../tree.ts";
import { endsStatement, TYPES } from "../vocabulary.ts";

/** Later passes walk formulas by recursion; no machine's line could hold this much. */
const DEEPEST_NESTING = 250;
const MOST_OPERATORS = 500;

/** The rules for the operands of Microsoft's expressions. */
export abstract class FormulaGrammar extends CommandGrammar {
  protected depth = 0;

  private readonly operands = oneOf<Formula>(
    "a value",
    () => this.SUBRULE(this.reference),
    () => this.number(this.CONSUME(TYPES.Number)),
    () => this.string(this.CONSUME(TYPES.String)),
    () => this.call(this.CONSUME(TYPES.Function)),
    () => this.SUBRULE(this.userCall),
    () => this.unary(this.CONSUME(TYPES["-"]), "-"),
    () => this.unary(this.CONSUME(TYPES.NOT), "NOT"),
    () =>
      this.widened(
        this.LA(1),
        this.inBrackets(() => this.SUBRULE2(this.formula)),
      ),
    () => this.CONSUME(TYPES["+"]) && this.SUBRULE3(this.formula, { ARGS: [Infinity] }),
  );

  protected operand(): Formula {
    const token = this.LA(1);
    if (endsStatement(token) && !this.RECORDING_PHASE)
      throw this.unwanted("a value", token, "missingOperand");
    if (this.depth >= DEEPEST_NESTING) {
      const message = `This expression is nested more than ${DEEPEST_NESTING} deep.`;
      throw this.fault(message, token, "outOfMemory");
    }
    this.depth++;
    const operand = this.OR(this.operands);
    this.depth--;
    return this.completed(operand);
  }

  protected enterRightSide(operator: string): number {
    if (++this.size <= MOST_OPERATORS) return this.precedenceOf(operator);
    const message = `This statement has more than ${MOST_OPERATORS} operators.`;
    throw this.fault(message, this.LA(0), "outOfMemory");
  }

  protected operation({ image }: IToken, left: Formula, right: Formula): Formula {
    return this.completed(this.binary(image, left, right));
  }

  /** Notes a formula as read, in place of its parts. */
  private completed<Read extends Formula>(formula: Read): Read {
    const { pending } = this;
    while (pending.length > 0 && pending[pending.length - 1].start >= formula.start) pending.pop();
    pending.push(formula);
    return formula;
  }

  private unary({ startOffset: start }: IToken, operator: "-" | "NOT"): Formula {
    return this.ACTION(() => {
      const floor = this.dialect.grammar.unaryPrecedence[operator];
      const operand = this.SUBRULE(this.formula, { ARGS: [floor] });
      return { kind: "unary", operator, operand, start, end: this.reached() };
    });
  }

  /** What may follow a function's keyword depends on the dialect's table. */
  private call(token: IToken): Formula {
    return this.ACTION(() => {
      const keyword = token.image;
      const counts = this.dialect.functions[keyword].map(({ takes }) => takes.length);
      const isBare = counts.includes(0) && (Math.max(...counts) === 0 || !this.sees(TYPES["("]));
      // Applesoft's SCRN( has its bracket in the keyword.
      const rule = keyword.endsWith("(") ? this.argumentList : !isBare && this.bracketed;
      const args = rule ? this.SUBRULE(rule) : [];
      if (counts.includes(args.length))
        return { kind: "call", keyword, args, start: token.startOffset, end: this.reached() };
      const wanted = [...new Set(counts)].join(" or ");
      this.pending = this.pending.filter((one) => !args.slice(Math.max(...counts)).includes(one));
      const message = `${keyword} takes ${wanted} in brackets, but is given ${args.length}.`;
      throw this.fault(message, token);
    });
  }

  private readonly userCall = this.RULE("userCall", (): Formula => {
    const start = this.CONSUME(TYPES.FN).startOffset;
    const name = this.name();
    const args = this.ACTION(() => {
      if (this.dialect.grammar.typedFunctions && !this.sees(TYPES["("])) return [];
      return this.SUBRULE(this.bracketed);
    });
    return { kind: "userCall", name, args, start, end: this.reached() };
  });

  protected readonly reference = this.RULE("reference", (): Reference => {
    const name = this.name();
    const subscripts = this.sees(TYPES["("]) ? this.SUBRULE(this.bracketed) : undefined;
    const end = this.reached();
    return this.completed({ kind: "reference", name, subscripts, start: name.start, end });
  });

  private readonly bracketed = this.RULE("bracketed", (): Formula[] => {
    this.CONSUME(TYPES["("]);
    return this.SUBRULE(this.argumentList);
  });

  /** What follows an opening bracket. */
  private readonly argumentList = this.RULE("argumentList", (): Formula[] => {
    this.skipFileMark();
    const args = [this.SUBRULE(this.formula)];
    this.MANY(() => {
      this.CONSUME(TYPES[","]);
      this.skipFileMark();
      args.push(this.SUBRULE2(this.formula));
    });
    this.CONSUME(TYPES[")"]);
    return args;
  });

  /** The # in `INPUT$(1, #2)` and `VARPTR(#1)`. */
  private skipFileMark(): void {
    if (this.sees(TYPES["#"]) && this.dialect.print.file) this.SKIP_TOKEN();
  }
}
