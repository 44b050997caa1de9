// Where things lie in a project.
import { EXPLORED_STEM } from "../explore/recording-files.ts";

/** The project's own small copy of this package, so that it needs no ungoto installed. */
export const VENDORED = "ungoto";

/** What each file held when it was written, which tells later whether it has been edited. */
export const CHECKSUMS = `${VENDORED}/checksums.json`;

export const LISTINGS = "listing";
export const RECORDINGS = "recordings";

/** How the name of each recording that the conversion makes begins. */
export const EXPLORED = `${RECORDINGS}/${EXPLORED_STEM}-`;

/** Paths are from the project's folder, and none needs quotes in a shell. */
export interface Layout {
  name: string;
  program: string;
  listing: string;
  patches: string[];
  names: string;
}

export interface ProjectFile {
  path: string;
  text: string | Uint8Array;
  /**
   * What is `needed` comes back if it is deleted, and an `extra` or a `game` does not. The
   * `vendored` files must all be of one version.
   */
  kind: "needed" | "extra" | "game" | "vendored";
  /** Not even `--force` replaces it, once it is edited. */
  outlastsForce?: boolean;
  /** For a file that has no checksum yet. */
  isOurs?(old: string): boolean;
}
