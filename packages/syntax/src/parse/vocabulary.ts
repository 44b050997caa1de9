import { createToken, EOF, Lexer, type IToken, type TokenType } from "chevrotain";
import type { Dialect } from "../dialects/dialect.ts";
import type { Token } from "./tree.ts";

const CLASSES = {
  Name: "a name",
  Number: "a number",
  String: "a string",
  Text: "text",
  Function: "a function",
  Control: "TAB( or SPC(",
  Printer: "PRINT",
  DefineType: "DEFINT",
  Operator: "an operator",
  Other: "a keyword",
};

/** The words and marks that the grammar itself knows, where the dialect has them. */
const FIXED = [
  ...["REM", "DATA", "LET", "DIM", "DEF", "FN", "INPUT", "USING", "NOT", "RUN"],
  ...["IF", "THEN", "ELSE", "GOTO", "GOSUB", "RETURN", "ON", "ONERR", "ERROR", "RESUME"],
  ...["FOR", "TO", "STEP", "NEXT", "WHILE", "WEND"],
  ...["(", ")", ",", ";", ":", "#", "@", "=", "+", "-"],
] as const;

type TypeName = keyof typeof CLASSES | (typeof FIXED)[number];

function createTypes(): Record<TypeName, TokenType> {
  const types: Record<string, TokenType> = {};
  for (const [name, label] of Object.entries(CLASSES)) {
    types[name] = createToken({ name, label, pattern: Lexer.NA });
  }
  for (const name of FIXED) {
    const label = /\w/.test(name) ? name : `"${name}"`;
    const categories = "=+-".includes(name) ? [types.Operator] : [];
    types[name] = createToken({ name, label, categories, pattern: Lexer.NA });
  }
  return types;
}

/** Chevrotain's token types. Lines are split by `tokenize`, so none has a pattern. */
export const TYPES = createTypes();

const fixedWords = new Set<string>(FIXED);

const SPELLINGS: Record<string, TypeName> = {
  PRINT: "Printer",
  "PRINT#": "Printer",
  LPRINT: "Printer",
  DEFINT: "DefineType",
  DEFSNG: "DefineType",
  DEFDBL: "DefineType",
  DEFSTR: "DefineType",
  "TAB(": "Control",
  "SPC(": "Control",
};

const KINDS = { name: "Name", number: "Number", string: "String", text: "Text" } as const;

const COMPARISONS: Record<string, string> = { "=<": "<=", "=>": ">=", "><": "<>" };

export function isComparison(operator: string): boolean {
  return /^[<=>]+$/.test(operator);
}

function typeName({ kind, text }: Token, dialect: Dialect): TypeName {
  if (kind !== "keyword" && kind !== "symbol") return KINDS[kind];
  if (fixedWords.has(text)) return text as TypeName;
  if (kind === "symbol") return "Other";
  if (text in SPELLINGS) return SPELLINGS[text];
  if (isComparison(text) || text in dialect.grammar.precedence) return "Operator";
  return text in dialect.functions ? "Function" : "Other";
}

/** A token as Chevrotain takes it. Its `endOffset` is just past its last character. */
export function classify(token: Token, dialect: Dialect): IToken {
  const tokenType = TYPES[typeName(token, dialect)];
  return {
    image: (token.kind === "keyword" && COMPARISONS[token.text]) || token.text,
    startOffset: token.start,
    endOffset: token.end,
    tokenType,
    tokenTypeIdx: tokenType.tokenTypeIdx ?? 0,
  };
}

export function isA(token: IToken, ...names: TypeName[]): boolean {
  return names.some((name) => token.tokenType === TYPES[name]);
}

export function endsStatement(token: IToken): boolean {
  return token.tokenType === EOF || isA(token, ":", "ELSE");
}

export function startsFormula(token: IToken): boolean {
  return isA(token, "Name", "Number", "String", "Function", "FN", "NOT", "(", "+", "-");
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
