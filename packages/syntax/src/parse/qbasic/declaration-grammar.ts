import { MicrosoftGrammar } from "../microsoft/grammar.ts";
import type { Formula, Name, Reference } from "../tree.ts";
import { isA, TYPES } from "../vocabulary.ts";
import type { Bound, Declared, Structured, StructuredOf, TypeClause } from "./tree.ts";
import { WORDS } from "./vocabulary.ts";

/** The rules for QBasic's variables, records, constants and procedures. */
export abstract class DeclarationGrammar extends MicrosoftGrammar {
  /** Here brackets may be empty, for a whole array, and fields may follow them. */
  protected override readonly reference = this.OVERRIDE_RULE("reference", (): Reference => {
    const name = this.name(this.CONSUME(TYPES.Name));
    const subscripts = this.OPTION(() => this.SUBRULE(this.bracketedList));
    const fields = this.OPTION2(
      () => this.CONSUME(WORDS["."]) && this.name(this.CONSUME2(TYPES.Name)),
    );
    return { kind: "reference", name, subscripts, fields, start: name.start, end: this.reached() };
  });

  protected readonly bracketedList = this.RULE("bracketedList", (): Formula[] => {
    this.CONSUME(TYPES["("]);
    const formulas = this.SUBRULE(this.formulaList);
    this.CONSUME(TYPES[")"]);
    return formulas;
  });

  protected readonly formulaList = this.RULE("formulaList", (): Formula[] => {
    const formulas: Formula[] = [];
    this.MANY_SEP({ SEP: TYPES[","], DEF: () => formulas.push(this.SUBRULE(this.formula)) });
    return formulas;
  });

  private readonly typeClause = this.RULE("typeClause", (): TypeClause => {
    this.CONSUME(WORDS.AS);
    const { image: name } = this.OR({
      DEF: [{ ALT: () => this.CONSUME(WORDS.TypeWord) }, { ALT: () => this.CONSUME(TYPES.Name) }],
      ERR_MSG: "a type",
    });
    return name === "STRING" && this.skips("*")
      ? { name, length: this.SUBRULE(this.formula) }
      : { name };
  });

  private readonly bound = this.RULE("bound", (): Bound => {
    const first = this.SUBRULE(this.formula);
    const upper = this.OPTION(() => this.CONSUME(TYPES.TO) && this.SUBRULE2(this.formula));
    return upper ? { lower: first, upper } : { upper: first };
  });

  protected readonly declared = this.RULE("declared", (): Declared => {
    const name = this.name(this.CONSUME(TYPES.Name));
    const bounds = this.OPTION(() => {
      const list: Bound[] = [];
      this.CONSUME(TYPES["("]);
      this.MANY_SEP({ SEP: TYPES[","], DEF: () => list.push(this.SUBRULE(this.bound)) });
      this.CONSUME(TYPES[")"]);
      return list;
    });
    return { name, bounds, as: this.OPTION2(() => this.SUBRULE(this.typeClause)) };
  });

  private readonly declaredList = this.RULE("declaredList", (): Declared[] => {
    const list: Declared[] = [];
    this.MANY_SEP({ SEP: TYPES[","], DEF: () => list.push(this.SUBRULE(this.declared)) });
    return list;
  });

  protected readonly variables = this.RULE("variables", (): Structured => {
    this.CONSUME(WORDS.Declarer);
    const isShared = this.skips("SHARED");
    // COMMON may name its block.
    if (this.skips("/")) this.insist(this.CONSUME(TYPES.Name) && this.skips("/"), '"/"');
    this.insist(this.sees(TYPES.Name), "a variable");
    return { kind: "declare", isShared, variables: this.SUBRULE(this.declaredList) };
  });

  protected readonly constants = this.RULE("constants", (): Structured => {
    const constants: { name: Name; value: Formula }[] = [];
    this.CONSUME(WORDS.CONST);
    this.commaSeparated(() => {
      const name = this.name(this.CONSUME(TYPES.Name));
      this.CONSUME(TYPES["="]);
      constants.push({ name, value: this.SUBRULE(this.formula) });
    }, "a name");
    return { kind: "const", constants };
  });

  protected readonly letters = this.RULE("letters", (): Structured => {
    const ranges: [string, string][] = [];
    this.CONSUME(WORDS.Letters);
    this.commaSeparated(() => {
      const first = this.CONSUME(TYPES.Name);
      const last = this.OPTION(() => this.CONSUME(TYPES["-"]) && this.CONSUME2(TYPES.Name));
      this.ACTION(() => ranges.push([first.image[0], (last ?? first).image[0]]));
    }, "a letter");
    return { kind: "letters", ranges };
  });

  protected readonly heading = this.RULE("heading", (): StructuredOf<"procedure"> => {
    const keyword = this.OR([
      { ALT: () => this.CONSUME(WORDS.Heading) },
      { ALT: () => this.CONSUME(TYPES.DEF) },
    ]);
    const name = this.name(this.CONSUME(TYPES.Name));
    const parameters = this.OPTION(() => {
      this.CONSUME(TYPES["("]);
      const list = this.SUBRULE(this.declaredList);
      this.CONSUME(TYPES[")"]);
      return list;
    });
    const body = this.OPTION2({
      GATE: () => isA(keyword, "DEF"),
      DEF: () => this.CONSUME(TYPES["="]) && this.SUBRULE(this.formula),
    });
    const isStatic = this.skips("STATIC");
    return { kind: "procedure", name, parameters: parameters ?? [], isStatic, body };
  });

  protected readonly optionBase = this.RULE("optionBase", (): Structured => {
    this.CONSUME(WORDS.OPTION);
    this.insist(this.skips("BASE"), "BASE");
    const base = this.skips("1") ? 1 : 0;
    this.insist(base === 1 || this.skips("0"), "0 or 1");
    return { kind: "optionBase", base };
  });

  protected readonly erase = this.RULE("erase", (): Structured => {
    const arrays: Name[] = [];
    this.CONSUME(WORDS.ERASE);
    this.commaSeparated(() => arrays.push(this.name(this.CONSUME(TYPES.Name))), "an array");
    return { kind: "erase", arrays };
  });
}
