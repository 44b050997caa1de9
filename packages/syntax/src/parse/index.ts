export { storedText } from "./data-items.ts";
export { findDepartures } from "./ecma55/departures.ts";
export { parseLine, parseListing, tokensOf } from "./parse-listing.ts";
export { labelsOf } from "./pocket/labels.ts";
export type {
  Bound,
  CaseTest,
  Declared,
  LoopTest,
  Structured,
  StructuredOf,
  TypeClause,
} from "./qbasic/tree.ts";
export { tokenize } from "./tokenize.ts";
export type {
  Argument,
  Counter,
  Formula,
  FormulaOf,
  LineNumber,
  Located,
  Name,
  ParsedLine,
  PrintItem,
  Reference,
  Statement,
  StatementOf,
  Token,
} from "./tree.ts";
export { isComparison } from "./vocabulary.ts";
