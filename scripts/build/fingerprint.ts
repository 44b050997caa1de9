import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";

/** Changes with anything in these files and folders, and with the Node that builds. */
export function fingerprintOf(paths: string[]): string {
  const hash = createHash("sha256").update(process.version + process.platform + process.arch);
  function add(path: string): void {
    if (!existsSync(path) || basename(path) === "node_modules") return;
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  }
  paths.forEach(add);
  return hash.digest("hex");
}
