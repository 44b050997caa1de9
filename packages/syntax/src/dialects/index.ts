export {
  between,
  BOTH,
  EITHER,
  FAIL,
  INTEGERS,
  NON_ZERO,
  OMITTED,
  partial,
  PAST_LIMIT,
  procedure,
  RESTORE,
  SHOW_PROMPT,
  SIXTEEN_BITS,
  total,
  UNSUPPORTED,
  whole,
  ZONE,
} from "./builtins.ts";
export type {
  BasicType,
  Command,
  Dialect,
  EventRules,
  FieldRules,
  NumberRules,
  Parameter,
  PrintRules,
  Signature,
  Special,
  TokenRules,
  TrappingRules,
} from "./dialect.ts";
export { unsigned, type MemoryModel, type MemoryRules } from "./memory.ts";
export { DIALECT_NAMES } from "./names.ts";
export { DEFINABLE_KEYS, POCKET_BUILTINS } from "./pocket.ts";
export type { Traits } from "./profile.ts";
export { LONG_FILE_FUNCTIONS } from "./qbasic/files.ts";
export { CINT, CLNG, LONGS } from "./qbasic/library.ts";
export { dialectFor, dialectOf, RECORDS } from "./registry.ts";
export { GRAMMAR } from "./shared/microsoft.ts";
