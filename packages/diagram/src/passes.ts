export { gatherTraps } from "./pseudocode/gather-traps.ts";
export { inlinePassages } from "./pseudocode/inline-passages.ts";
