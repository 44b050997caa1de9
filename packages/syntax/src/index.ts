export type * from "./builtin.ts";
export * from "./listing.ts";
