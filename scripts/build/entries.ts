import { readdirSync } from "node:fs";

const RUNTIME_ENTRY = /^(altair|c64|applesoft|mc10|trs80|gwbasic|qbasic|pocket|ecma55)\.ts$/;

export const LIBRARY = "packages/api/src/index.ts";

/** The sources of the `ungoto/runtime/<dialect>` modules. */
export const RUNTIMES = readdirSync("packages/runtime/src")
  .filter((file) => RUNTIME_ENTRY.test(file))
  .map((file) => `packages/runtime/src/${file}`);
