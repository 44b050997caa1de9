import { splitData } from "../data-items.ts";
import { oneOf } from "../grammar.ts";
import type { Formula, LineNumber, Name, Reference, StatementBody } from "../tree.ts";
import { ALPHABET, DEFINED_TYPES, endsStatement, TYPES } from "../vocabulary.ts";
import { ConsoleGrammar } from "./console-grammar.ts";

/** The statements that have a shape of their own; the rest are the dialect's `commands`. */
export abstract class StatementGrammar extends ConsoleGrammar {
  private readonly choices = oneOf<StatementBody>(
    "a statement",
    () => this.SUBRULE(this.assignment),
    () => this.SUBRULE(this.print),
    () => this.SUBRULE(this.ifThen),
    () => this.CONSUME(TYPES.GOTO) && this.jump("goto"),
    () => this.CONSUME(TYPES.GOSUB) && this.jump("gosub"),
    () => this.CONSUME(TYPES.RETURN) && this.leave("return"),
    () => this.CONSUME(TYPES.RUN) && this.leave("run"),
    () => this.CONSUME(TYPES.RESUME) && this.resume(),
    () => this.SUBRULE(this.loop),
    () => this.SUBRULE(this.next),
    () => this.CONSUME(TYPES.WHILE) && { kind: "while", condition: this.SUBRULE(this.formula) },
    () => this.CONSUME(TYPES.WEND) && { kind: "wend" },
    () => this.CONSUME(TYPES.REM) && { kind: "remark", text: this.CONSUME(TYPES.Text).image },
    () => this.CONSUME(TYPES.DATA) && this.data(this.CONSUME2(TYPES.Text).image),
    () => this.SUBRULE(this.inputStatement),
    () =>
      this.CONSUME(TYPES.ON) && this.SUBRULE(this.takes(TYPES.ERROR) ? this.trap : this.selection),
    () => this.CONSUME(TYPES.ONERR) && this.SUBRULE(this.trap),
    () => this.SUBRULE(this.dim),
    () => this.SUBRULE(this.definition),
    () => this.SUBRULE(this.defineType),
  );

  protected readonly statement = this.RULE("statement", () => this.OR(this.choices));

  private data(text: string): StatementBody {
    return this.ACTION(() => ({ kind: "data", items: splitData(text, this.dialect.data).items }));
  }

  private readonly ifThen = this.RULE("ifThen", (): StatementBody => {
    this.CONSUME(TYPES.IF);
    const condition = this.SUBRULE(this.formula);
    if (this.sees(TYPES[","]) && this.dialect.tokens.keywords.includes("ELSE")) this.SKIP_TOKEN();
    if (!this.OPTION(() => this.CONSUME(TYPES.THEN)) && !this.dialect.grammar.thenIsOptional)
      this.insist(this.sees(TYPES.GOTO), "THEN or GOTO");
    return { kind: "if", condition };
  });

  private jump(kind: "goto" | "gosub" | "return" | "run"): StatementBody {
    return this.ACTION(() => ({ kind, target: this.finalLineNumber() }));
  }

  private leave(kind: "return" | "run"): StatementBody {
    if (endsStatement(this.LA(1))) return { kind };
    if (kind === "return" && !this.dialect.grammar.returnTakesLine) this.expectEnd();
    return this.jump(kind);
  }

  private resume(): StatementBody {
    if (this.takes(TYPES.NEXT)) return { kind: "resume", target: "next" };
    if (this.LA(1).image === "0") this.CONSUME(TYPES.Number);
    return { kind: "resume", target: endsStatement(this.LA(1)) ? "retry" : this.finalLineNumber() };
  }

  private readonly trap = this.RULE("trap", (): StatementBody => {
    this.CONSUME(TYPES.GOTO);
    const target = this.ACTION(() => this.lineNumber());
    if (target?.line === 0 && this.dialect.trapping?.stop) this.jumps.pop();
    return { kind: "onError", target };
  });

  private readonly selection = this.RULE("selection", (): StatementBody => {
    const selector = this.SUBRULE(this.formula);
    const calls = this.takes(TYPES.GOSUB);
    this.insist(calls || this.takes(TYPES.GOTO), "GOTO or GOSUB");
    const targets = this.ACTION(() => [this.lineNumber(true)]);
    this.runnable = { kind: "on", selector, calls, targets };
    this.pending = [];
    this.MANY(() => {
      this.CONSUME(TYPES[","]);
      this.ACTION(() => targets.push(this.lineNumber(true)));
    });
    return this.runnable;
  });

  private readonly loop = this.RULE("loop", (): StatementBody => {
    this.CONSUME(TYPES.FOR);
    const variable = this.name();
    this.CONSUME(TYPES["="]);
    const from = this.SUBRULE(this.formula);
    this.ACTION(() => this.keepStart(variable, from));
    this.CONSUME(TYPES.TO);
    const limit = this.SUBRULE2(this.formula);
    const step = this.OPTION(() => this.CONSUME(TYPES.STEP) && this.SUBRULE3(this.formula));
    return { kind: "for", variable, from, limit, step };
  });

  private readonly next = this.RULE("next", (): StatementBody => {
    this.CONSUME(TYPES.NEXT);
    const variables: Name[] = [];
    if (endsStatement(this.LA(1)) && !this.RECORDING_PHASE) return { kind: "next", variables };
    this.commaSeparated("a variable", () => {
      const name = this.name();
      // An array's element is the counter of no loop.
      variables.push(this.sees(TYPES["("]) ? { ...name, stem: `${name.stem}(` } : name);
      this.runnable = { kind: "next", variables };
    });
    return { kind: "next", variables: variables.slice() };
  });

  /** Where a FOR sets its variable first, a fault further on leaves it set. */
  private keepStart(name: Name, value: Formula): void {
    if (this.dialect.loops.pairedInText) return;
    const target: Reference = { kind: "reference", name, start: name.start, end: name.end };
    this.runnable = { kind: "assign", target, value };
    this.pending = [];
  }

  private readonly dim = this.RULE("dim", (): StatementBody => {
    this.CONSUME(TYPES.DIM);
    const arrays: Reference[] = [];
    this.runnable = { kind: "dim", arrays };
    this.commaSeparated("an array", () => this.keep(arrays, this.SUBRULE(this.reference)));
    return this.runnable;
  });

  private readonly definition = this.RULE("definition", (): StatementBody => {
    this.CONSUME(TYPES.DEF);
    this.CONSUME(TYPES.FN);
    const name = this.name();
    const parameters: Name[] = [];
    this.ACTION(() => {
      const { typedFunctions } = this.dialect.grammar;
      // Where parameters have types, the machine reads no further than the name until a call.
      if (typedFunctions) this.runnable = { kind: "define", name, parameters };
      if (typedFunctions && !this.sees(TYPES["("])) return;
      this.inBrackets(() => {
        do parameters.push(this.name());
        while (typedFunctions && this.takes(TYPES[","]));
      });
    });
    this.CONSUME(TYPES["="]);
    this.runnable = { kind: "define", name, parameters };
    const body = this.SUBRULE(this.formula);
    this.expectEnd();
    return { kind: "define", name, parameters, body };
  });

  private readonly defineType = this.RULE("defineType", (): StatementBody => {
    const type = DEFINED_TYPES[this.CONSUME(TYPES.DefineType).image];
    const letters: string[] = [];
    this.runnable = { kind: "defineType", type, letters };
    this.commaSeparated("a letter", () => {
      const first = this.SUBRULE(this.letter);
      const last =
        this.OPTION(() => this.CONSUME(TYPES["-"]) && this.SUBRULE2(this.letter)) ?? first;
      this.ACTION(() => {
        if (last < first) throw this.unwanted(`a letter from ${first} on`, this.LA(0));
        letters.push(...ALPHABET.filter((letter) => letter >= first && letter <= last));
      });
    });
    return this.runnable;
  });

  private readonly letter = this.RULE("letter", (): string => {
    const token = this.CONSUME(TYPES.Name);
    this.ACTION(() => {
      if (token.image.length > 1) throw this.unwanted("one letter", token);
    });
    return token.image;
  });

  /** The machine jumps as soon as it has the number, and never reads the rest. */
  protected finalLineNumber(): LineNumber {
    const target = this.lineNumber();
    this.skipToEnd();
    return target;
  }
}
