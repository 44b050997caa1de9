import type { Fault } from "../core/basic-error.ts";

export const TWO_LETTER_MESSAGES: Record<Fault, string> = {
  syntax: "SN",
  outOfData: "OD",
  illegalArgument: "FC",
  overflow: "OV",
  outOfMemory: "OM",
  badSubscript: "BS",
  dimensionedTwice: "DD",
  divisionByZero: "/0",
  stringTooLong: "LS",
  undefinedFunction: "UF",
};
