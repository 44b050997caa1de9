import { fromBytes, toBytes } from "../core/charset.ts";
import type { Files } from "../core/host.ts";
import { plainName } from "./names.ts";

/** Lists the lower files that the program has deleted. No machine has so long a name. */
const REMOVED = "files-removed.json";

function readRemoved(files: Files): Set<string> {
  const bytes = files.read(REMOVED);
  try {
    return new Set(bytes && JSON.parse(fromBytes(bytes)));
  } catch {
    // The files that a damaged list named come back into view.
    return new Set();
  }
}

/** One disk on which `lower` shows through, but every change goes to `upper`. */
export function layered(upper: Files, lower: Files): Files {
  const removed = readRemoved(upper);
  const isShown = (name: string): boolean => !removed.has(plainName(name));

  function hide(name: string): boolean {
    const wanted = plainName(name);
    const folder = name.replace(/[^\\]*\\?$/, "");
    if (!isShown(name) || !lower.list(folder).some((other) => plainName(other) === wanted)) {
      return false;
    }
    upper.write(REMOVED, toBytes(JSON.stringify([...removed.add(wanted)])));
    return true;
  }

  return {
    read: (name) => upper.read(name) ?? (isShown(name) ? lower.read(name) : undefined),
    write: upper.write,
    follow: upper.follow,
    remove: (name) => [upper.remove(name), hide(name)].includes(true),
    list(folder) {
      const names = [...lower.list(folder).filter(isShown), ...upper.list(folder)];
      const distinct = new Map(names.map((name) => [plainName(name), name]));
      return [...distinct.values()].filter((name) => name !== REMOVED);
    },
  };
}
