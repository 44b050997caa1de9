export * from "./tree/jumps.ts";
export * from "./tree/liveness.ts";
export * from "./tree/statement.ts";
export * from "./tree/walk.ts";
