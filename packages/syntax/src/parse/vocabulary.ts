import { createToken, EOF, Lexer, type IToken, type TokenType } from "chevrotain";
import type { BasicType, Dialect } from "../dialects/dialect.ts";
import type { Token } from "./tree.ts";

/** How a message names each class of token, and the keywords that are of it. */
const CLASSES = {
  Operator: ["an operator"],
  Name: ["a name"],
  Number: ["a number"],
  String: ["a string"],
  Text: ["text"],
  Function: ["a function"],
  Control: ["TAB( or SPC(", "TAB(", "SPC("],
  Printer: ["PRINT", "PRINT", "PRINT#", "LPRINT", "PAUSE"],
  DefineType: ["DEFINT", "DEFINT", "DEFSNG", "DEFDBL", "DEFSTR"],
  Other: ["a keyword"],
};

/** The words and marks that the grammars themselves know, where the dialect has them. */
const FIXED = [
  ...["REM", "DATA", "LET", "DIM", "DEF", "FN", "INPUT", "USING", "NOT", "RUN"],
  ...["IF", "THEN", "ELSE", "GOTO", "GOSUB", "RETURN", "ON", "ONERR", "ERROR", "RESUME"],
  ...["FOR", "TO", "STEP", "NEXT", "WHILE", "WEND"],
  ...["(", ")", ",", ";", ":", "#", "@", "=", "+", "-"],
] as const;

/** Chevrotain's token types, by name and by keyword. We split lines, so none has a pattern. */
export function createTypes<Class extends string, Word extends string>(
  classes: Record<Class, string[]>,
  words: readonly Word[],
): [byName: Record<Class | Word, TokenType>, byKeyword: Map<string, TokenType>] {
  const types: Record<string, TokenType> = {};
  const byKeyword = new Map<string, TokenType>();
  for (const [name, [label, ...keywords]] of Object.entries<string[]>(classes)) {
    types[name] = createToken({ name, label, pattern: Lexer.NA });
    for (const keyword of keywords) byKeyword.set(keyword, types[name]);
  }
  for (const name of words) {
    const categories = "=+-".includes(name) ? [types.Operator] : [];
    types[name] = createToken({ name, label: quoted(name), categories, pattern: Lexer.NA });
    byKeyword.set(name, types[name]);
  }
  return [{ ...types } as Record<Class | Word, TokenType>, byKeyword];
}

export const [TYPES, KEYWORD_TYPES] = createTypes(CLASSES, FIXED);

export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export const DEFINED_TYPES: Record<string, BasicType> = {
  DEFINT: "integer",
  DEFSNG: "single",
  DEFDBL: "double",
  DEFSTR: "string",
};

const COMPARISONS = new Map(Object.entries({ "=<": "<=", "=>": ">=", "><": "<>" }));

export function isComparison(operator: string): boolean {
  return "<=>".includes(operator[0]);
}

function typeOf({ kind, text }: Token, dialect: Dialect): TokenType {
  if (kind === "name") return TYPES.Name;
  if (kind === "number") return TYPES.Number;
  if (kind === "string") return TYPES.String;
  if (kind === "text") return TYPES.Text;
  const known = KEYWORD_TYPES.get(text);
  if (known || kind === "symbol") return known ?? TYPES.Other;
  if (isComparison(text) || text in dialect.grammar.precedence) return TYPES.Operator;
  return text in dialect.functions ? TYPES.Function : TYPES.Other;
}

/** A token as Chevrotain takes it. Its `endOffset` is just past its last character. */
export function typed(image: string, start: number, end: number, tokenType: TokenType): IToken {
  const tokenTypeIdx = tokenType.tokenTypeIdx ?? 0;
  return { image, startOffset: start, endOffset: end, tokenType, tokenTypeIdx };
}

export function classify(token: Token, dialect: Dialect, type = typeOf(token, dialect)): IToken {
  const image = (type === TYPES.Operator && COMPARISONS.get(token.text)) || token.text;
  return typed(image, token.start, token.end, type);
}

export function isA(token: IToken, ...names: (keyof typeof TYPES)[]): boolean {
  return (names as string[]).includes(token.tokenType.name);
}

export function isOperator({ tokenType }: IToken): boolean {
  return tokenType === TYPES.Operator || tokenType.CATEGORIES?.[0] === TYPES.Operator;
}

export function endsStatement({ tokenType }: IToken): boolean {
  return tokenType === EOF || tokenType === TYPES[":"] || tokenType === TYPES.ELSE;
}

/** A word or a mark as a message asks for it. */
export function quoted(word: string): string {
  return /\w/.test(word) ? word : `"${word}"`;
}

/** A token as a message names it. */
export function describe(token: IToken): string {
  if (token.tokenType === EOF) return "the end of the line";
  if (isA(token, "Name")) return `the name ${token.image}`;
  if (isA(token, "Number")) return `the number ${token.image}`;
  if (isA(token, "String")) return "a string";
  if (/^[A-Z]/.test(token.image)) return `the keyword ${token.image}`;
  if (/^[ -~]+$/.test(token.image)) return `"${token.image}"`;
  return `the character with code ${token.image.charCodeAt(0)}`;
}
