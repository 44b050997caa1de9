import { mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import type { sandbox } from "../cli/sandbox.ts";

type Box = ReturnType<typeof sandbox>;

/** Stands for `npm install` in a project. test/install does the real thing. */
export function linkModules({ folder }: Box) {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(folder, "ungoto"), join(folder, "node_modules/ungoto"));
  for (const name of ["esbuild", "sucrase"]) {
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  }
}

/** Runs a project's script without the wait for npm to start. */
export function npmRun(box: Box, script: string, rest = "") {
  return box.shell(`${JSON.parse(box.read("package.json")).scripts[script]} ${rest}`);
}
