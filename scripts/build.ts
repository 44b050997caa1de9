// Builds dist/. With --quick, only what Node needs to convert and run: no types, no browser files,
// no playground, no code cache.
import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { bundleForBrowsers, bundleForNode } from "./build/bundles.ts";
import { writeDeclarations } from "./build/declarations.ts";
import { bundleEngine, writeCodeCache } from "./build/engine.ts";
import { writeLicenses } from "./build/licenses.ts";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;

async function buildForNode(): Promise<string[]> {
  const inputs = await Promise.all([bundleEngine(), bundleForNode()]);
  if (!quick) await writeCodeCache();
  return inputs.flat();
}

rmSync("dist", { recursive: true, force: true });
const bundling = Promise.all([
  buildForNode(),
  quick ? [] : bundleForBrowsers(),
  quick || import("./build/playground.ts").then(({ buildPlayground }) => buildPlayground()),
]);
try {
  const [[node, browser]] = await Promise.all([bundling, quick || writeDeclarations()]);
  writeLicenses("dist", [...node, ...browser]);
} catch (error) {
  // esbuild has printed its own errors already.
  if (!(error instanceof Error && "errors" in error)) throw error;
  process.exitCode = 1;
}
