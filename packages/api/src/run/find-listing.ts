import type { Files } from "@ungoto/runtime/hosts";

/** The file that CHAIN "name" means, with or without its extension. */
export function findListing(files: Files, name: string): Uint8Array | undefined {
  return files.read(`${name}.bas`) ?? files.read(name);
}
