import { glyphs } from "../altair/dialect.ts";
import type { Dialect } from "../core/dialect.ts";
import { formatNumber } from "./format.ts";
import { finite, parseNumeral } from "./numbers.ts";
import { newLine, printText } from "./printing.ts";

const DATUM = String.raw` *(?:"[^"]*" *|[A-Za-z\d+.-][A-Za-z\d+. -]*)`;
const REPLY = new RegExp(`^${DATUM}(?:,${DATUM})*$`);
const BAD_SUBSCRIPT = "Subscript out of range";

export const ECMA55: Dialect = {
  name: "ecma55",
  messages: {
    // Only READ and the arrays raise these two.
    syntax: "String read into a number",
    illegalArgument: BAD_SUBSCRIPT,
    outOfData: "Out of DATA",
    overflow: "Overflow",
    outOfMemory: "Out of memory",
    badSubscript: BAD_SUBSCRIPT,
    dimensionedTwice: "Array dimensioned twice",
    divisionByZero: "Division by zero",
    stringTooLong: "String overflow",
    undefinedFunction: "Undefined function",
  },
  toInteger: Math.round,
  shortestEnd: 0,
  parseNumber(text) {
    const value = parseNumeral(text);
    return Number.isFinite(value) ? value : undefined;
  },
  printText,
  printNumber: (value) => printText(formatNumber(finite(value))),
  newLine,
  input: {
    redo: "Invalid reply; type it again",
    emptyLine: "field",
    colonEndsLine: false,
    trims: "fields",
    isWellFormed: (line) => REPLY.test(line),
  },
  encode: glyphs,
  capitals: true,
  timing: { pass: 0, poll: 0, draw: 0 },
};
