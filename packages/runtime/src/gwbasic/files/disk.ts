import type { Files } from "../../core/host.ts";
import { machine, perMachine } from "../../core/machine.ts";
import { memoryFiles } from "../../hosts/memory-files.ts";
import { fail } from "../errors.ts";

export const disk = /* @__PURE__ */ perMachine((): Files => machine.host.files ?? memoryFiles());

const NAME = /^([\w!#$%&'()@^`{}~*? -]+)(?:\.([\w!#$%&'()@^`{}~*? -]*))?$/;

/** The eight and three characters that DOS keeps. The disk is flat: drives and folders are one. */
function nameAndExtension(path: string): [string, string | undefined] {
  const [, name, extension] =
    NAME.exec(
      path
        .trim()
        .replace(/^.*[:\\/]/s, "")
        .toUpperCase(),
    ) ?? fail("Bad file name");
  return [name.slice(0, 8).trim() || fail("Bad file name"), extension?.slice(0, 3).trim()];
}

/** The name under which the host knows a file. It can never lead out of a folder. */
export function fileName(path: string, defaultExtension = ""): string {
  const [name, extension = defaultExtension] = nameAndExtension(path);
  if (/[*?]/.test(name + extension)) fail("Bad file name");
  return extension ? `${name}.${extension}` : name;
}

/** A name as a directory holds it, in 11 columns, with each star spread into question marks. */
function inColumns(name: string, extension = ""): string {
  const spread = (part: string, width: number): string =>
    part.replace(/\*.*/, "?".repeat(width)).padEnd(width).slice(0, width);
  return spread(name, 8) + spread(extension, 3);
}

/** The files that a name with wildcards stands for; there must be at least one. */
export function matchingFiles(pattern: string): string[] {
  const wanted = [...inColumns(...nameAndExtension(pattern))];
  const found = disk()
    .list()
    .map((name) => name.toUpperCase())
    .filter((name) => {
      const [stem, extension] = name.split(".");
      const columns = inColumns(stem, extension);
      return wanted.every((character, index) => character === "?" || character === columns[index]);
    });
  return found.length > 0 ? found.sort() : fail("File not found");
}
