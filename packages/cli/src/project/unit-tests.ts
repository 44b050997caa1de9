import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../write-files.ts";

const FOLDERS = ["src", "test"];

export function findUnitTests(): string[] {
  return FOLDERS.filter((folder) => statOf(folder)?.isDirectory())
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
    )
    .filter((path) => /\.test\.[jt]s$/.test(path))
    .sort();
}

/** Runs them with Node's own test runner, and gives whether they passed. */
export function runUnitTests(files: string[], seconds: number): boolean {
  const flags = [
    `--import=${new URL("allow-typescript.js", import.meta.url).href}`,
    "--test",
    "--test-reporter=spec",
    `--test-timeout=${Math.ceil(seconds * 1000)}`,
  ];
  return spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" }).status === 0;
}
