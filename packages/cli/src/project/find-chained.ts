import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** CHAIN "menu" runs the menu.ts beside the file at `path`. */
export function findChained(path: string, name: string): string | undefined {
  const wanted = `${name.toLowerCase().replace(/\.bas$/, "")}.ts`;
  const found = readdirSync(dirname(path)).find((file) => file.toLowerCase() === wanted);
  return found && join(dirname(path), found);
}
