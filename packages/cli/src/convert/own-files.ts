import { KIT_FILES, type Kit } from "@ungoto/api/page";
import { readText } from "../read-file.ts";

/** Where the player's files lie, in the built package and in a project's copy of it. */
export const KIT_FOLDER = "playground/kit";

/** `root` is dist/, or the project's copy of it. */
export function readOwn(path: string, root: URL | string = import.meta.url): string {
  return readText(new URL(path, root), `ungoto's own ${path}`);
}

export function readKit(root?: URL): Kit {
  const read = (name: string): string => readOwn(`${KIT_FOLDER}/${name}`, root);
  return {
    script: read(KIT_FILES.script),
    style: read(KIT_FILES.style),
    worker: read(KIT_FILES.worker),
  };
}
