import type { IToken } from "chevrotain";
import type { Dialect } from "../../dialects/dialect.ts";
import { isKeyword } from "../scanner.ts";
import type { Token } from "../tree.ts";
import { classify, createTypes, typed, TYPES } from "../vocabulary.ts";

const CLASSES = {
  BlockIf: ["IF"],
  Otherwise: ["ELSE", "CASE ELSE"],
  Closer: ["END", "END IF", "END SELECT", "END SUB", "END FUNCTION", "END TYPE", "END DEF"],
  Heading: ["SUB or FUNCTION", "SUB", "FUNCTION"],
  Declarer: ["DIM", "DIM", "REDIM", "COMMON", "SHARED", "STATIC"],
  Letters: ["DEFINT", "DEFINT", "DEFLNG", "DEFSNG", "DEFDBL", "DEFSTR"],
  TypeWord: ["a type", "INTEGER", "LONG", "SINGLE", "DOUBLE", "STRING", "ANY"],
};

const FIXED = [
  ...["ELSEIF", "SELECT", "CASE", "IS", "DO", "LOOP", "UNTIL", "EXIT", "DECLARE", "CALL"],
  ...["CONST", "TYPE", "AS", "OPTION", "ERASE", "."],
] as const;

/** The token types that QBasic adds to those of the other BASICs. */
export const [WORDS, WORD_TYPES] = createTypes(CLASSES, FIXED);

/** A line's tokens as the grammar takes them, with a block's IF and ELSE told from a line's. */
export function classifyLine(tokens: Token[], dialect: Dialect): IToken[] {
  const remarkAt = tokens.findIndex(({ kind, start, end }) => kind === "symbol" && start === end);
  const opensBlock = isKeyword(remarkAt < 0 ? tokens.at(-1) : tokens[remarkAt - 1], "THEN");
  const blockIf = opensBlock && tokens.findLast((token) => isKeyword(token, "IF", "ELSEIF"));
  const classified: IToken[] = [];
  let inLineIf = false;
  for (const token of tokens) {
    const word = token.kind === "keyword" || token.kind === "symbol" ? token.text : "";
    let type = WORD_TYPES.get(word);
    if (word === "IF" && token === blockIf) type = WORDS.BlockIf;
    else if (word === "IF") inLineIf = true;
    else if (word === "ELSE" && !inLineIf) type = WORDS.Otherwise;
    classified.push(classify(token, dialect, type));
    // A statement can follow a block's ELSE or THEN with no colon between.
    if (!inLineIf && (word === "ELSE" || word === "THEN"))
      classified.push(typed(":", token.end, token.end, TYPES[":"]));
  }
  return classified;
}
