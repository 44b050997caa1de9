import type { IToken } from "chevrotain";
import type { Dialect } from "../../dialects/dialect.ts";
import { oneOf } from "../grammar.ts";
import type { Formula, Statement, StatementBody } from "../tree.ts";
import { endsStatement, isA, isComparison, TYPES } from "../vocabulary.ts";
import { DeclarationGrammar } from "./declaration-grammar.ts";
import type { CaseTest, LoopTest, Structured } from "./tree.ts";
import { WORDS } from "./vocabulary.ts";

const OWN_TYPES = new Set(Object.values(WORDS));
const LEAVABLE = ["DO", "FOR", "SUB", "FUNCTION", "DEF"];

/** BYVAL and SEG say how an argument goes to machine code, which a host gets by value anyway. */
function withoutPassingWords(tokens: IToken[]): IToken[] {
  const isForeign = ({ tokenType, image }: IToken): boolean =>
    tokenType === WORDS.DECLARE || (tokenType === TYPES.Name && image === "ABSOLUTE");
  const isPassing = (token: IToken, index: number): boolean =>
    !isA(token, "String") &&
    /^(BYVAL|SEG)$/.test(token.image) &&
    tokens[index - 1]?.tokenType !== TYPES.DEF;
  return tokens.some(isForeign) ? tokens.filter((token, at) => !isPassing(token, at)) : tokens;
}

/** QBasic's block statements and calls. All others are read as GW-BASIC's are. */
export class BlockGrammar extends DeclarationGrammar {
  private conditional(kind: "blockIf" | "elseIf", condition: Formula): Structured {
    this.insist(this.takes(TYPES.THEN), "THEN");
    return { kind, condition };
  }

  private readonly caseTest = this.RULE("caseTest", (): CaseTest => {
    const hasIs = this.OPTION(() => this.CONSUME(WORDS.IS));
    const { image } = this.LA(1);
    const compares = isComparison(image) && this.skips(image);
    this.insist(compares || !hasIs, "a comparison");
    const value = this.SUBRULE(this.formula);
    const upper = this.OPTION2(() => this.CONSUME(TYPES.TO) && this.SUBRULE2(this.formula));
    return { operator: compares ? image : "=", value, upper };
  });

  private readonly caseClause = this.RULE("caseClause", (): Structured => {
    this.CONSUME(WORDS.CASE);
    const tests = [this.SUBRULE(this.caseTest)];
    this.MANY(() => this.CONSUME(TYPES[","]) && tests.push(this.SUBRULE2(this.caseTest)));
    return { kind: "case", tests };
  });

  private loopTest(): LoopTest | undefined {
    const until = this.takes(WORDS.UNTIL);
    if (!until && !this.takes(TYPES.WHILE)) return undefined;
    return { until, condition: this.SUBRULE(this.formula) };
  }

  private exit(): Structured {
    const block = this.LA(1).image;
    this.insist(LEAVABLE.includes(block) && this.skips(block), "DO, FOR, SUB, FUNCTION or DEF");
    return { kind: "exit", block };
  }

  private readonly explicitCall = this.RULE("explicitCall", (): Structured => {
    this.CONSUME(WORDS.CALL);
    return { kind: "call", name: this.name(), args: this.bracketedList(this.formula) ?? [] };
  });

  private readonly bareCall = this.RULE("bareCall", (): Structured => {
    return { kind: "call", name: this.name(), args: this.list(this.formula) };
  });

  private readonly erase = this.RULE("erase", (): Structured => {
    this.CONSUME(WORDS.ERASE);
    return { kind: "erase", arrays: this.commaSeparated("an array", () => this.name()) };
  });

  private readonly transfer = this.RULE("transfer", (): Structured => {
    this.CONSUME(TYPES.Other);
    this.OPTION(() => this.CONSUME(TYPES["#"]));
    const file = this.SUBRULE(this.formula);
    this.CONSUME(TYPES[","]);
    const position = this.OPTION2(() => this.SUBRULE2(this.formula));
    this.CONSUME2(TYPES[","]);
    return { kind: "transfer", file, position, variable: this.SUBRULE(this.reference) };
  });

  private readonly alternatives = oneOf<Structured>(
    "a statement",
    () => this.CONSUME(WORDS.BlockIf) && this.conditional("blockIf", this.SUBRULE2(this.formula)),
    () => this.CONSUME(WORDS.ELSEIF) && this.conditional("elseIf", this.SUBRULE3(this.formula)),
    () => this.CONSUME(WORDS.Otherwise) && { kind: "otherwise" },
    () => ({ kind: "close", block: this.CONSUME(WORDS.Closer).image.slice(4) }),
    () => {
      this.CONSUME(WORDS.SELECT);
      this.CONSUME(WORDS.CASE);
      return { kind: "select", subject: this.SUBRULE(this.formula) };
    },
    () => this.SUBRULE(this.caseClause),
    () => this.CONSUME(WORDS.DO) && { kind: "do", test: this.loopTest() },
    () => this.CONSUME(WORDS.LOOP) && { kind: "loop", test: this.loopTest() },
    () => this.CONSUME(WORDS.EXIT) && this.exit(),
    () => this.SUBRULE(this.explicitCall),
    () => this.SUBRULE(this.heading),
    () => {
      this.CONSUME(WORDS.DECLARE);
      return { kind: "prototype", name: this.SUBRULE2(this.heading).name };
    },
    () => this.SUBRULE(this.variables),
    () => this.SUBRULE(this.constants),
    () => this.SUBRULE(this.letters),
    () => this.SUBRULE(this.optionBase),
    () => this.SUBRULE(this.erase),
    () => this.CONSUME(WORDS.TYPE) && { kind: "type", name: this.name() },
  );

  private readonly structured = this.RULE("structured", () => this.OR(this.alternatives));

  override parse(tokens: IToken[], dialect: Dialect): Statement[] {
    const statements = super.parse(withoutPassingWords(tokens), dialect);
    for (const statement of statements) {
      const { fault } = statement;
      const wanted = fault && /^Expected ([A-Z]+(?: or [A-Z]+)?|"."),/.exec(fault.message)?.[1];
      if (wanted) fault.raises = `Expected: ${wanted.replaceAll('"', "")}`;
      if (statement.kind === "structured" && statement.keyword === "LET")
        statement.keyword = statement.form.kind === "call" ? "CALL" : "AS";
    }
    return statements;
  }

  protected override readBody(isClause: boolean): StatementBody {
    this.depth = 0;
    const form = this.readStructured();
    return form ? { kind: "structured", form } : super.readBody(isClause);
  }

  private readStructured(): Structured | undefined {
    const first = this.LA(1);
    const second = this.LA(2);
    const isDefinition = isA(first, "DEF") && second.image.startsWith("FN");
    if (OWN_TYPES.has(first.tokenType) || isDefinition) return this.SUBRULE(this.structured);
    if (isA(first, "Other") && /^(GET|PUT)$/.test(first.image)) {
      const marks = this.outerTokens();
      const isDrawing = isA(second, "(", "STEP");
      const namesVariable = !isDrawing && marks.filter((mark) => isA(mark, ",")).length === 2;
      return namesVariable ? this.SUBRULE(this.transfer) : undefined;
    }
    if (!isA(first, "Name") || isA(second, "=")) return undefined;
    if (second.tokenType === WORDS.AS) return { kind: "field", field: this.SUBRULE(this.declared) };
    const [, next, ...rest] = this.outerTokens();
    const afterTarget = next?.tokenType === WORDS["."] ? rest[1] : next;
    return afterTarget && isA(afterTarget, "=") ? undefined : this.SUBRULE(this.bareCall);
  }

  /** The statement's tokens, less brackets and what they hold. */
  private outerTokens(): IToken[] {
    const tokens: IToken[] = [];
    let depth = 0;
    for (let ahead = 1; !endsStatement(this.LA(ahead)); ahead++) {
      const token = this.LA(ahead);
      if (isA(token, "(")) depth++;
      else if (isA(token, ")")) depth--;
      else if (depth === 0) tokens.push(token);
    }
    return tokens;
  }
}
