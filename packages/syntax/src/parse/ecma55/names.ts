import type { IToken } from "chevrotain";
import { GrammarFault } from "../grammar.ts";
import type { Located } from "../tree.ts";

export interface Word extends Located {
  text: string;
}

export function wordOf({ image, startOffset }: IToken): Word {
  return { text: image, start: startOffset, end: startOffset + image.length };
}

const SHAPES = ["a simple variable", "an array of one dimension", "an array of two dimensions"];

/** What the rows so far have declared and used. Each declaration must come first, and once. */
export class DeclaredNames {
  private base?: number;
  /** By letter, how many subscripts it takes. */
  private readonly ranks = new Map<string, number>();
  /** By function, whether it has a parameter. */
  private readonly functions = new Map<string, boolean>();

  option(base: Word): void {
    if (this.base !== undefined) throw new GrammarFault("A program has at most one OPTION.", base);
    this.base = Number(base.text);
    if ([...this.ranks.values()].some((rank) => rank > 0)) {
      throw new GrammarFault("OPTION must come before every DIM and every use of an array.", base);
    }
  }

  dimension(name: Word, bounds: Word[]): void {
    if (this.ranks.get(name.text)) {
      throw new GrammarFault(
        `${name.text} is dimensioned or used as an array before this DIM.`,
        name,
      );
    }
    this.use(name, bounds.length);
    const low = bounds.find(({ text }) => Number(text) < (this.base ?? 0));
    if (low) throw new GrammarFault("With OPTION BASE 1, a bound must be at least 1.", low);
  }

  use(name: Word, rank: number): void {
    const known = this.ranks.get(name.text) ?? rank;
    this.ranks.set(name.text, known);
    if (known === rank) return;
    throw new GrammarFault(
      `${name.text} is ${SHAPES[known]}, so it cannot also be ${SHAPES[rank]}.`,
      name,
    );
  }

  define(name: Word, hasParameter: boolean): void {
    if (this.functions.has(name.text))
      throw new GrammarFault(`${name.text} is defined twice.`, name);
    this.functions.set(name.text, hasParameter);
  }

  call(name: Word, hasArgument: boolean): void {
    const hasParameter = this.functions.get(name.text);
    if (hasParameter === hasArgument) return;
    const complaint =
      hasParameter === undefined
        ? "must be defined in an earlier line"
        : `takes ${hasParameter ? "one" : "no"} argument`;
    throw new GrammarFault(`${name.text} ${complaint}.`, name);
  }
}
