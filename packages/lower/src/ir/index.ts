export * from "./action.ts";
export * from "./calls.ts";
export * from "./effects.ts";
export * from "./expression.ts";
export * from "./program.ts";
export * from "./source.ts";
export * from "./walk.ts";
export * from "./wide-rules.ts";
