import type { IToken } from "chevrotain";
import { oneOf } from "../grammar.ts";
import { formsOf } from "../patterns.ts";
import type { Argument, Counter, Formula, PrintItem, StatementBody } from "../tree.ts";
import { ALPHABET, endsStatement, isA, isComparison, TYPES } from "../vocabulary.ts";
import { isText, PocketFormulas } from "./formulas.ts";

/** Its statements, of which nothing runs if there is a fault. `resolveJumps` finds their labels. */
export class PocketGrammar extends PocketFormulas {
  private isLabel(): boolean {
    return this.statements.length === 0 && this.sees(TYPES.String);
  }

  protected keywordOf(first: IToken): string {
    if (this.isLabel()) return "REM";
    const isKeyword = /^[A-Z]{2}/.test(first.image) && !isA(first, "String");
    return isKeyword ? first.image.replace("THEN", "GOTO") : "LET";
  }

  protected lacks(wanted: string): never {
    this.refuse(wanted);
  }

  protected readBody(isClause: boolean): StatementBody {
    if (this.isLabel()) {
      const { image } = this.CONSUME(TYPES.String);
      const label = image.slice(0, this.dialect.strings.limit);
      return { kind: "remark", text: `Label "${image}"`, label };
    }
    for (const form of this.sees(TYPES.String) ? [] : formsOf(this.dialect, this.LA(1).image)) {
      const args: Argument[] = [];
      if (this.tries(() => this.matches(form.atoms, args))) return { kind: "command", form, args };
    }
    if (isClause && this.takes(TYPES.THEN)) return this.jump(this.SUBRULE(this.formula), false);
    return this.SUBRULE(this.statement);
  }

  protected finish(body: StatementBody): void {
    if (body.kind === "if")
      this.insist(!endsStatement(this.LA(1)), "a statement (an assignment needs LET here)");
    else if (body.kind === "assign" && this.skips(","))
      this.insist(this.sees(TYPES.Name), "a variable");
    else if (body.kind !== "remark") this.expectEnd();
    if (body.kind === "goto" || body.kind === "gosub") this.jumps.push(body.target);
  }

  private readonly choices = oneOf<StatementBody>(
    "a statement",
    () => {
      const { target, value } = this.SUBRULE(this.assignment);
      return this.ACTION(() => ({ kind: "assign", target, value: this.kept(value) }));
    },
    () => {
      this.CONSUME(TYPES.REM);
      return { kind: "remark", text: this.OPTION(() => this.CONSUME(TYPES.Text))?.image ?? "" };
    },
    () => this.CONSUME(TYPES.IF) && this.condition(this.SUBRULE(this.formula)),
    () => this.CONSUME(TYPES.GOTO) && this.jump(this.SUBRULE2(this.formula), false),
    () => this.CONSUME(TYPES.GOSUB) && this.jump(this.SUBRULE3(this.formula), true),
    () => this.CONSUME(TYPES.RETURN) && { kind: "return" },
    () => this.SUBRULE(this.loop),
    () => this.CONSUME(TYPES.NEXT) && { kind: "next", variables: [this.counter()] },
    () => this.SUBRULE(this.questions),
    () => this.SUBRULE(this.display),
    () => ({ kind: "display", pauses: false, format: this.SUBRULE(this.using), items: [] }),
  );

  private readonly statement = this.RULE("statement", () => this.OR(this.choices));

  /** A number is true only if it is above zero. */
  private condition(test: Formula): StatementBody {
    const { end } = test;
    const isTest = isText(test) || (test.kind === "binary" && isComparison(test.operator));
    const zero: Formula = { kind: "number", text: "0", offset: end, start: end, end };
    return { kind: "if", condition: isTest ? test : this.binary(">", test, zero) };
  }

  private jump(value: Formula, calls: boolean): StatementBody {
    if (value.kind !== "number") return { kind: "computedJump", calls, value: this.kept(value) };
    const target = { line: Math.trunc(Number(value.text)), start: value.start, end: value.end };
    return { kind: calls ? "gosub" : "goto", target };
  }

  private readonly loop = this.RULE("loop", (): StatementBody => {
    this.CONSUME(TYPES.FOR);
    const variable = this.counter();
    this.CONSUME(TYPES["="]);
    const from = this.SUBRULE(this.formula);
    const limit = this.bound(this.CONSUME(TYPES.TO), this.SUBRULE2(this.formula));
    const step = this.OPTION(() =>
      this.bound(this.CONSUME(TYPES.STEP), this.SUBRULE3(this.formula)),
    );
    return { kind: "for", variable, from, limit, step };
  });

  /** A limit or a step is cut to a whole number and checked, unless it is plainly a good one. */
  private bound({ image: keyword }: IToken, value: Formula): Formula {
    const size = value.kind === "unary" ? value.operand : value;
    const isGood =
      size.kind === "number" &&
      /^\d{1,3}$/.test(size.text) &&
      (keyword === "TO" || Number(size.text) > 0);
    return isGood
      ? value
      : { kind: "call", keyword, args: [value], start: value.start, end: value.end };
  }

  /** A(9) is I, and A(27) gets the name A27. */
  private counter(): Counter {
    const { name, subscripts: [subscript] = [], end } = this.SUBRULE(this.reference);
    if (!subscript) return name;
    if (subscript.kind !== "number") return { ...name, end, subscript };
    const cell = Math.trunc(Number(subscript.text));
    const stem = ALPHABET[cell - 1] ?? `A${cell}`;
    return { ...name, end, stem, spelling: stem + name.suffix };
  }

  private readonly questions = this.RULE("questions", (): StatementBody => {
    this.CONSUME(TYPES.INPUT);
    const questions = this.commaSeparated("a variable", () => {
      const prompt = this.OPTION(() => this.CONSUME(TYPES.String))?.image;
      this.insist(prompt === undefined || this.skips(";") || this.skips(","), '","');
      return { prompt, target: this.SUBRULE(this.reference) };
    });
    return { kind: "questions", questions };
  });

  private readonly display = this.RULE("display", (): StatementBody => {
    const pauses = this.CONSUME(TYPES.Printer).image === "PAUSE";
    const format = this.OPTION(() => this.SUBRULE(this.using));
    this.insist(!format || this.skips(";"), '";"');
    const items: PrintItem[] = [{ kind: "value", value: this.SUBRULE(this.formula) }];
    const next = (): PrintItem => ({ kind: "value", value: this.SUBRULE(this.formula) });
    if (this.takes(TYPES[","])) items.push({ kind: "comma" }, next());
    else while (this.takes(TYPES[";"])) items.push(next());
    return { kind: "display", pauses, format, items };
  });

  /** A bare USING has the empty format. */
  private readonly using = this.RULE("using", (): Formula => {
    this.CONSUME(TYPES.USING);
    const { start } = this.placeOf(this.LA(1));
    const format = this.OPTION({
      GATE: () => isA(this.LA(1), "String", "Name"),
      DEF: () => this.SUBRULE(this.formula),
    });
    return format ?? { kind: "string", value: "", start, end: start };
  });
}
