import type { Files } from "@ungoto/runtime/core/host";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Separators, a leading dot, what Windows forbids, and the start of the names that it keeps for devices. */
const UNSAFE = /[\p{Cc}/\\:*?"<>|]|^\.|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./giu;

/** Spells out in hex whatever would make a name more than the name of a plain file. */
function escapeName(name: string): string {
  const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(2, "0");
  return name.replace(UNSAFE, (character) => `%${hex(character)}`) || "%";
}

/**
 * A folder as a flat disk that ignores letter case. Only its own plain files are seen,
 * not links, subfolders or hidden files, so no name leads outside it.
 */
export function folderFiles(folder: string): Files {
  function list(): string[] {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
      .map(({ name }) => name);
  }

  function find(name: string): string | undefined {
    const wanted = escapeName(name);
    const matches = list().filter((file) => file.toLowerCase() === wanted.toLowerCase());
    const found = matches.includes(wanted) ? wanted : matches.at(0);
    return found && join(folder, found);
  }

  return {
    list,
    read(name) {
      const path = find(name);
      return path === undefined ? undefined : readFileSync(path);
    },
    write(name, contents) {
      const path = find(name) ?? join(folder, escapeName(name));
      // Renaming writes the file whole, and never through a link.
      const draft = join(folder, `.ungoto-${randomUUID()}`);
      try {
        writeFileSync(draft, contents, { flag: "wx" });
        renameSync(draft, path);
      } catch (error) {
        throw Object.assign(error as Error, { path });
      } finally {
        rmSync(draft, { force: true });
      }
    },
    remove(name) {
      const path = find(name);
      if (path !== undefined) rmSync(path);
      return path !== undefined;
    },
  };
}
