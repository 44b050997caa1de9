export { printBlocks } from "./blocks/print.ts";
export { verifyBlocks } from "./blocks/verify.ts";
export { printTree } from "./tree/print.ts";
export { verifyTree } from "./tree/verify.ts";
