export * from "./diagnostic.ts";
export * from "./dominators.ts";
export * from "./groups.ts";
export * from "./printable-json.ts";
export * from "./search.ts";
export * from "./stack-overflow.ts";
