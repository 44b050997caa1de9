import { oneOf } from "../grammar.ts";
import { FormulaGrammar } from "./formula-grammar.ts";
import type { PrintItem, Reference, StatementBody } from "../tree.ts";
import { endsStatement, TYPES } from "../vocabulary.ts";

/** The rules for PRINT and INPUT. */
export abstract class ConsoleGrammar extends FormulaGrammar {
  protected readonly print = this.RULE("print", (): StatementBody => {
    const keyword = this.CONSUME(TYPES.Printer).image;
    const printer = keyword === "LPRINT";
    const file = this.ACTION(() => {
      // Commodore's PRINT# is one keyword, so there a # after PRINT is a fault.
      if (keyword !== "PRINT#") {
        const { print, tokens } = this.dialect;
        if (!this.sees(TYPES["#"]) || !print.file || tokens.keywords.includes("PRINT#")) return;
        this.CONSUME(TYPES["#"]);
      }
      const number = this.SUBRULE(this.formula);
      if (!endsStatement(this.LA(1))) this.CONSUME(TYPES[","]);
      return number;
    });
    const items: PrintItem[] = [];
    this.runnable = { kind: "print", printer, file, items };
    this.pending = [];
    this.MANY({
      GATE: () => !this.sees(TYPES["@"]) || this.dialect.print.at !== undefined,
      DEF: () => this.keep(items, this.OR(this.printItems)),
    });
    return { kind: "print", printer, file, items: items.slice() };
  });

  private readonly printItems = oneOf<PrintItem>(
    "an item",
    () => this.CONSUME(TYPES[";"]) && { kind: "semicolon" },
    () => this.CONSUME(TYPES[","]) && { kind: "comma" },
    () => ({ kind: "value", value: this.SUBRULE(this.formula) }),
    () => {
      const { image: keyword, startOffset: start } = this.CONSUME(TYPES.Control);
      const args = [this.SUBRULE2(this.formula)];
      this.CONSUME(TYPES[")"]);
      const value = { kind: "call", keyword, args, start, end: this.reached() } as const;
      return { kind: "control", value };
    },
    () => {
      this.CONSUME(TYPES["@"]);
      const value = this.SUBRULE3(this.formula);
      const comma = !endsStatement(this.LA(1));
      if (comma) this.CONSUME2(TYPES[","]);
      return { kind: "at", value, comma };
    },
    () => {
      this.CONSUME(TYPES.USING);
      const value = this.SUBRULE4(this.formula);
      this.CONSUME2(TYPES[";"]);
      return { kind: "using", value };
    },
  );

  protected readonly inputStatement = this.RULE("inputStatement", (): StatementBody => {
    this.CONSUME(TYPES.INPUT);
    const stay = this.OPTION({
      GATE: () => this.dialect.input.stayOnLine !== undefined,
      DEF: () => this.CONSUME(TYPES[";"]),
    });
    const prompt = this.OPTION2(() => this.CONSUME(TYPES.String))?.image;
    const mark =
      prompt === undefined || !(this.sees(TYPES[","]) && this.dialect.input.commaAfterPrompt);
    if (prompt !== undefined) this.CONSUME2(TYPES[mark ? ";" : ","]);
    const targets: Reference[] = [];
    this.runnable = { kind: "input", staysOnLine: stay !== undefined, prompt, mark, targets };
    this.commaSeparated("a variable", () => this.keep(targets, this.SUBRULE(this.reference)));
    return this.runnable;
  });

  /** Adds to a list in `runnable`. */
  protected keep<Item>(list: Item[], item: Item): void {
    list.push(item);
    this.pending = [];
  }
}
