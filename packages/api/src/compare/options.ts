import type { DialectName, NumberMode } from "@ungoto/syntax";
import type { ExploreProgress } from "../explore/result.ts";
import type { Ignorable, ListingOptions, Source } from "../options.ts";
import type { Script } from "../run/script.ts";
import type { Pair } from "./result.ts";

interface Typing extends Pick<Script, "input" | "keys"> {
  /** Lines and keys in one text, as a pipe gives them. It takes the place of both. */
  typed?: string;
}

export interface CompareOptions extends ListingOptions, Script, Typing {
  /** The other machine, or "native" for this one with native numbers. */
  with: DialectName | "native";
  /** What the other side has of its own: a listing, patches, or something else to type. */
  other?: { source?: Source } & Pick<ListingOptions, "fileName" | "patches"> & Typing;
  numbers?: NumberMode;
  columns?: number;
  /** Differences in the output that do not count. */
  ignore?: Ignorable[];
  /** By default both sides get the same draws. "own" leaves each machine its own. */
  random?: "shared" | "own";
  /** Compares these and not the output: "E", "W()", or "E=A(5)" where the names differ. */
  watch?: string[];
  /** The line, or each side's line, after which they are compared. */
  at?: number | Pair<number>;
  /** The fraction by which watched numbers may differ. By default, the coarser one's last bit. */
  tolerance?: number;
  /** Each side is stopped after this many statements. */
  limit?: number;
  /** Hears of the exploring that is done when no input is given. */
  onProgress?(progress: ExploreProgress): void;
  signal?: AbortSignal;
}
