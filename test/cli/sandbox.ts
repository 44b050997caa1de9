import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve("dist/cli.cjs");

/** A folder that holds these files until the test ends, and ways to work in it. */
export function sandbox(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ungoto-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  function write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }

  function execute(command: string, args: string[], input = "") {
    const options = { cwd: folder, input, encoding: "utf8", timeout: 300_000 } as const;
    const { status, stdout, stderr } = spawnSync(command, args, options);
    return { status, stdout, stderr };
  }

  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    folder,
    write,
    execute,
    read: (name: string) => readFileSync(join(folder, name), "utf8"),
    files: (inner = "") => readdirSync(join(folder, inner), { recursive: true }).sort(),
    ungoto: (args: string, input = "") =>
      execute(process.execPath, [CLI, ...args.split(" ")], input),
    /** `$UNGOTO` stands for the command. */
    shell: (script: string) =>
      execute("bash", ["-c", script.replaceAll("$UNGOTO", `"${process.execPath}" "${CLI}"`)]),
  };
}
