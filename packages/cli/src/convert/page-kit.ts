import { KIT_FILES, type Kit } from "@ungoto/api/page/page-html";
import { readFileSync } from "node:fs";
import { fileError } from "../failure.ts";

/** Where the player's files lie, in the built package and in a project's copy of it. */
export const KIT_FOLDER = "playground/kit";

export function readKitFile(packageRoot: URL, name: string): string {
  try {
    return readFileSync(new URL(`${KIT_FOLDER}/${name}`, packageRoot), "utf8");
  } catch (error) {
    throw fileError(`read ungoto's own ${KIT_FOLDER}/${name}`, error);
  }
}

export function readKit(packageRoot: URL): Kit {
  return {
    script: readKitFile(packageRoot, KIT_FILES.script),
    style: readKitFile(packageRoot, KIT_FILES.style),
    worker: readKitFile(packageRoot, KIT_FILES.worker),
  };
}
