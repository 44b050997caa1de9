import { readFileSync } from "node:fs";
import { currentSourceMap } from "../converted-file.ts";
import { UserError } from "../failure.ts";
import { statOf, type OutputFile } from "../write-files.ts";

/** Files that the user did not name may replace only an untouched earlier conversion. */
export function protectEdits(files: OutputFile[]): void {
  for (const { path, text } of files) {
    if (path.endsWith(".map") || !statOf(path)?.isFile() || currentSourceMap(path)) continue;
    if (readFileSync(path, "utf8") !== text) {
      throw new UserError(`${path} exists and may hold your own work; --force replaces it`);
    }
  }
}
