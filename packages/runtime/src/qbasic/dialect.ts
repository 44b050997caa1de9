import type { Dialect } from "../core/dialect.ts";
import { trap } from "../core/error-trap.ts";
import { GWBASIC } from "../gwbasic/dialect.ts";
import { err as errorCode } from "../gwbasic/errors.ts";
import { printText } from "../gwbasic/screen/text.ts";
import { str } from "./format.ts";
import { explainRefusal } from "./input.ts";
import { cint, parseNumber } from "./numbers.ts";

const DUPLICATE = { code: 10, message: "Duplicate definition" };

export const QBASIC: Dialect = {
  ...GWBASIC,
  name: "qbasic",
  messages: {
    ...GWBASIC.messages,
    dimensionedTwice: DUPLICATE.message,
    stringTooLong: "Out of string space",
  },
  toInteger: cint,
  longestString: 32767,
  mostFiles: 255,
  parseNumber,
  printNumber: (value) => printText(`${str(value)} `),
  input: { ...GWBASIC.input, redo: "Redo from start", onRefusal: explainRefusal },
  // A 386.
  timing: { pass: 0.1, poll: 1, draw: 0.1 },
};

/** ERR. */
export function err(): number {
  return trap().pending?.message === DUPLICATE.message ? DUPLICATE.code : errorCode();
}
