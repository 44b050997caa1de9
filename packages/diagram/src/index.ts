export { draw, type Drawing } from "./draw.ts";
export { explainModel } from "./explain/explain-model.ts";
export type { Explanation } from "./explain/explanation.ts";
export { writeMarkdown } from "./explain/write-markdown.ts";
export { writeText } from "./explain/write-text.ts";
export { buildModel } from "./model/build-model.ts";
export type { Model } from "./model/model.ts";
export { Spelling } from "./text/spelling.ts";
export type { LineRange } from "./text/words.ts";
