import { InputError } from "@ungoto/base";
import { retype } from "@ungoto/lint";
import type { Listing } from "@ungoto/syntax";
import { formatLine } from "@ungoto/syntax/read";
import { loadListing } from "../load-listing.ts";
import type { Source } from "../options.ts";
import type { ScriptedWorld } from "../run/protocol.ts";
import { scriptedWorld } from "../run/script.ts";
import type { CompareOptions } from "./options.ts";
import { both, type Contender } from "./record-side.ts";
import type { Pair } from "./result.ts";

/** "E=A(5)" names each side's variable, and "E" names both. */
function readWatch(watch: string): Pair<string> {
  const [first, second = first, ...rest] = watch.split("=").map((name) => name.trim());
  if (rest.length === 0 && first.endsWith("()") === second.endsWith("()")) return [first, second];
  throw new InputError(`Cannot watch ${watch}. Pair two variables or two arrays, as in E=A(5).`);
}

function otherListing(first: Listing, options: CompareOptions): Listing {
  const { source, fileName = "other.bas", patches } = options.other ?? {};
  const dialect = options.with === "native" ? first.dialect : options.with;
  if (source !== undefined) return loadListing(source, { dialect, fileName, patches });
  const retyped = retype(first, dialect);
  if (!patches?.length) return retyped;
  const text = retyped.lines.map((line) => formatLine(retyped, line)).join("\n");
  return loadListing(text, { dialect, fileName: `${first.name}, patched`, patches });
}

function worldsOf(options: CompareOptions): Pair<ScriptedWorld> {
  const { input, keys, typed } = options.other ?? {};
  const first = { ...scriptedWorld(options), typed: options.typed };
  if ((input ?? keys ?? typed) === undefined) return [first, first];
  return [first, { ...scriptedWorld({ ...options, input, keys }), typed }];
}

/** What is to run on each side. */
export function contendersOf(source: Source, options: CompareOptions): Pair<Contender> {
  const { numbers = "exact", columns, watch = [], at, random = "shared" } = options;
  const first = loadListing(source, options);
  const listings: Pair<Listing> = [first, otherListing(first, options)];
  const isOneMachine = first.dialect === listings[1].dialect;
  const worlds = worldsOf(options);
  const watches = watch.map(readWatch);
  return both(listings, (listing, side) => ({
    listing,
    numbers: side === 1 && options.with === "native" ? "native" : numbers,
    columns: side === 0 || isOneMachine ? columns : undefined,
    world: worlds[side],
    request: {
      // A label is a remark, and is lost in retyping.
      statements: ({ keyword }) => keyword !== "REM",
      watches: watches.map((pair) => pair[side]),
      allStores: watch.length === 0 && isOneListing(options),
      leaving: Array.isArray(at) ? at[side] : at,
      // One machine gives both sides its own draws, which are the same already.
      sharesDraws: random === "shared" && !isOneMachine,
    },
  }));
}

export function isOneListing({ other }: CompareOptions): boolean {
  return other?.source === undefined && !other?.patches?.length;
}
