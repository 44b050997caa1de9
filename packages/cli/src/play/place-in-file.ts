import { ListingMap, type Position, type Site } from "@ungoto/api/run";
import { currentSourceMap } from "../converted-file.ts";

export interface PlaceInFile {
  /** As `file:row:column`. */
  place: string;
  site?: Site;
}

/** The innermost of a converted file's frames, and its BASIC while the source map still holds. */
export function placeInFile(path: string, frames: Position[]): PlaceInFile {
  const sourceMap = currentSourceMap(path);
  return {
    place: frames.length > 0 ? `${path}:${frames[0].line}:${frames[0].column + 1}` : path,
    site: sourceMap === undefined ? undefined : new ListingMap(sourceMap).siteOf(frames),
  };
}
