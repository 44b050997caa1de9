/** In the order in which they are offered. `registry.ts` has a record for each. */
export const DIALECT_NAMES = [
  "altair",
  "c64",
  "applesoft",
  "mc10",
  "trs80",
  "gwbasic",
  "qbasic",
  "pocket",
  "ecma55",
] as const;

export type DialectName = (typeof DIALECT_NAMES)[number];
