export type { Builtin, Meaning, Range, ValueType } from "./builtin.ts";
export {
  writtenNumber,
  type DialectName,
  type Listing,
  type ListingLine,
  type NumberMode,
  type SourceFile,
} from "./listing.ts";
