import type { Files } from "@ungoto/runtime/core/host";

/** The file that CHAIN "name" means, in any letter case, with or without its extension. */
export function findListing(files: Files, name: string): Uint8Array | undefined {
  const present = files.list();
  for (const wanted of [`${name}.bas`, name]) {
    const found = present.find((file) => file.toLowerCase() === wanted.toLowerCase());
    if (found !== undefined) return files.read(found);
  }
  return undefined;
}
