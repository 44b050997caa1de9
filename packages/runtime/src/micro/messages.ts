import type { Fault } from "../core/basic-error.ts";

/** The errors of the 6502 BASICs, without their "?" and " ERROR". */
export const LONG_MESSAGES: Record<Fault, string> = {
  syntax: "SYNTAX",
  outOfData: "OUT OF DATA",
  illegalArgument: "ILLEGAL QUANTITY",
  overflow: "OVERFLOW",
  outOfMemory: "OUT OF MEMORY",
  badSubscript: "BAD SUBSCRIPT",
  dimensionedTwice: "REDIM'D ARRAY",
  divisionByZero: "DIVISION BY ZERO",
  stringTooLong: "STRING TOO LONG",
  undefinedFunction: "UNDEF'D FUNCTION",
};
