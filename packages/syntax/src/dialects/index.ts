export * from "./builtins.ts";
export type * from "./dialect.ts";
export { unsigned, type MemoryModel, type MemoryRules } from "./memory.ts";
export { DIALECT_NAMES } from "./names.ts";
export { DEFINABLE_KEYS, POCKET_BUILTINS } from "./pocket.ts";
export type { TokenRules, Traits } from "./profile.ts";
export { CINT, CLNG, LONGS } from "./qbasic/library.ts";
export { dialectFor, dialectOf, RECORDS } from "./registry.ts";
export { GRAMMAR } from "./shared/base.ts";
