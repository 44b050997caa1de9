// Module hooks that let Node import a converted program, and any TypeScript that its owner has added.
import { readFile } from "node:fs/promises";
import type { LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import { stripTypes } from "../run/strip-types.ts";
import { runtimeUrl } from "./built-files.ts";

/** The runtime is our own, so the program need not lie in a project that has installed it. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  const dialect = /^ungoto\/runtime\/(\w+)$/.exec(specifier)?.[1];
  if (dialect) return next(runtimeUrl(dialect), context);
  try {
    return await next(specifier, context);
  } catch (error) {
    // TypeScript lets "./rules.js" stand for "./rules.ts".
    if (!/^\..*\.js$/.test(specifier)) throw error;
    return next(specifier.replace(/js$/, "ts"), context);
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!/^file:.*\.m?ts$/i.test(url)) return next(url, context);
  const path = fileURLToPath(url);
  const code = await readFile(path, "utf8");
  try {
    return { format: "module", source: stripTypes(code), shortCircuit: true };
  } catch (error) {
    throw new SyntaxError(`${path}: ${(error as Error).message}`, { cause: error });
  }
};
