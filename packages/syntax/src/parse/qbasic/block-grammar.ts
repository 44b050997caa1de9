import type { IToken } from "chevrotain";
import type { Dialect } from "../../dialects/dialect.ts";
import type { Statement, StatementBody } from "../tree.ts";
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
  private readonly conditional = this.RULE("conditional", (): Structured => {
    const kind = this.OR<"blockIf" | "elseIf">([
      { ALT: () => this.CONSUME(WORDS.BlockIf) && "blockIf" },
      { ALT: () => this.CONSUME(WORDS.ELSEIF) && "elseIf" },
    ]);
    const condition = this.SUBRULE(this.formula);
    this.CONSUME(TYPES.THEN);
    return { kind, condition };
  });

  private readonly caseTest = this.RULE("caseTest", (): CaseTest => {
    const hasIs = this.OPTION(() => this.CONSUME(WORDS.IS));
    const operator = this.ACTION(() => {
      const { image } = this.LA(1);
      if (isComparison(image) && this.skips(image)) return image;
      return hasIs ? this.refuse("a comparison") : "=";
    });
    const value = this.SUBRULE(this.formula);
    const upper = this.OPTION2(() => this.CONSUME(TYPES.TO) && this.SUBRULE2(this.formula));
    return { operator, value, upper };
  });

  private readonly caseClause = this.RULE("caseClause", (): Structured => {
    this.CONSUME(WORDS.CASE);
    const tests = [this.SUBRULE(this.caseTest)];
    this.MANY(() => this.CONSUME(TYPES[","]) && tests.push(this.SUBRULE2(this.caseTest)));
    return { kind: "case", tests };
  });

  private readonly doLoop = this.RULE("doLoop", (): Structured => {
    const kind = this.OR<"do" | "loop">([
      { ALT: () => this.CONSUME(WORDS.DO) && "do" },
      { ALT: () => this.CONSUME(WORDS.LOOP) && "loop" },
    ]);
    const test = this.OPTION((): LoopTest => {
      const until = this.OR2([
        { ALT: () => this.CONSUME(TYPES.WHILE) && false },
        { ALT: () => this.CONSUME(WORDS.UNTIL) && true },
      ]);
      return { until, condition: this.SUBRULE(this.formula) };
    });
    return { kind, test };
  });

  private readonly exit = this.RULE("exit", (): Structured => {
    this.CONSUME(WORDS.EXIT);
    return this.ACTION(() => {
      const block = LEAVABLE.find((word) => this.skips(word));
      return { kind: "exit", block: block ?? this.refuse("DO, FOR, SUB, FUNCTION or DEF") };
    });
  });

  private readonly explicitCall = this.RULE("explicitCall", (): Structured => {
    this.CONSUME(WORDS.CALL);
    const name = this.name(this.CONSUME(TYPES.Name));
    return { kind: "call", name, args: this.OPTION(() => this.SUBRULE(this.bracketedList)) ?? [] };
  });

  private readonly bareCall = this.RULE("bareCall", (): Structured => {
    const name = this.name(this.CONSUME(TYPES.Name));
    return { kind: "call", name, args: this.SUBRULE(this.formulaList) };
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

  private readonly alternatives: { ALT: () => Structured }[] = [
    { ALT: () => this.SUBRULE(this.conditional) },
    { ALT: () => this.CONSUME(WORDS.Otherwise) && { kind: "otherwise" } },
    { ALT: () => ({ kind: "close", block: this.CONSUME(WORDS.Closer).image.slice(4) }) },
    {
      ALT: () => {
        this.CONSUME(WORDS.SELECT);
        this.CONSUME(WORDS.CASE);
        return { kind: "select", subject: this.SUBRULE(this.formula) };
      },
    },
    { ALT: () => this.SUBRULE(this.caseClause) },
    { ALT: () => this.SUBRULE(this.doLoop) },
    { ALT: () => this.SUBRULE(this.exit) },
    { ALT: () => this.SUBRULE(this.explicitCall) },
    { ALT: () => this.SUBRULE(this.heading) },
    {
      ALT: () => {
        this.CONSUME(WORDS.DECLARE);
        return { kind: "prototype", name: this.SUBRULE2(this.heading).name };
      },
    },
    { ALT: () => this.SUBRULE(this.variables) },
    { ALT: () => this.SUBRULE(this.constants) },
    { ALT: () => this.SUBRULE(this.letters) },
    { ALT: () => this.SUBRULE(this.optionBase) },
    { ALT: () => this.SUBRULE(this.erase) },
    {
      ALT: () =>
        this.CONSUME(WORDS.TYPE) && { kind: "type", name: this.name(this.CONSUME(TYPES.Name)) },
    },
  ];

  private readonly structured = this.RULE("structured", () =>
    this.OR({ DEF: this.alternatives, ERR_MSG: "a statement" }),
  );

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
