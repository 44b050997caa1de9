import { readFileSync } from "node:fs";
import { basename, dirname, relative, sep } from "node:path";
import { checksum } from "./seal.ts";
import type { OutputFile } from "./write-files.ts";

/** The map's field for the checksum of the code that it describes. */
const CHECKSUM = "x_ungoto_checksum";

/** A converted program as it is saved: the code, and its source map beside it. `placeOf` gives where a source is kept. */
export function convertedFiles(
  path: string,
  code: string,
  sourceMap: string,
  placeOf = (source: string): string => source,
): OutputFile[] {
  const text = `${code}//# sourceMappingURL=${encodeURIComponent(basename(path))}.map\n`;
  const map: { sources: string[] } = JSON.parse(sourceMap);
  const sources = map.sources.map((source) =>
    relative(dirname(path), placeOf(decodeURIComponent(source)))
      .split(sep)
      .map(encodeURIComponent)
      .join("/"),
  );
  const savedMap = { ...map, file: basename(path), sources, [CHECKSUM]: checksum(text) };
  return [
    { path, text, isOurs: () => currentSourceMap(path) !== undefined },
    {
      path: `${path}.map`,
      text: `${JSON.stringify(savedMap)}\n`,
      isOurs: (old) => old.includes(`"${CHECKSUM}":`),
    },
  ];
}

/** The source map of a saved program, unless the program has been edited: the map would then name wrong lines. */
export function currentSourceMap(path: string): string | undefined {
  try {
    const sourceMap = readFileSync(`${path}.map`, "utf8");
    const isCurrent = JSON.parse(sourceMap)[CHECKSUM] === checksum(readFileSync(path, "utf8"));
    return isCurrent ? sourceMap : undefined;
  } catch {
    // A map that is missing or damaged vouches for nothing.
    return undefined;
  }
}
