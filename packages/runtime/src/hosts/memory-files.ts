import type { Files } from "../core/host.ts";

/** A disk that starts empty and is gone when the run is. */
export function memoryFiles(): Files {
  const files = new Map<string, Uint8Array>();
  return {
    read: (name) => files.get(name)?.slice(),
    write: (name, contents) => void files.set(name, contents.slice()),
    remove: (name) => files.delete(name),
    list: () => [...files.keys()],
  };
}
