import { convertSide, recordSide, type Entrant, type Run } from "../compare/record-side.ts";
import { convertListing, type ConvertOptions, type ConvertResult } from "../convert.ts";
import { explore, type Play } from "../explore.ts";
import { loadListing } from "../load-listing.ts";
import type { Source } from "../options.ts";
import { runConverted } from "../run/run-converted.ts";
import { scriptedWorld } from "../run/script.ts";
import { explainParting, untraced, type Parting, type Way } from "./explain-parting.ts";

export interface ReplayOptions extends Omit<ConvertOptions, "numbers" | "modern"> {
  /** By default, those of `explore`, with each crash that sensible answers bring about. */
  plays?: Play[];
  signal?: AbortSignal;
}

export interface ReplayResult {
  plays: number;
  /** How many of them print the same and end alike. */
  agreed: number;
  /** Where the others first go differently, once for each line and cause. */
  partings: (Parting & { play: Play })[];
}

const MOST_STATEMENTS = 1_000_000;
/** The code that is handed over counts no statements, so only the clock can stop it. */
const PATIENCE_MS = 10_000;

const STYLES = {
  exact: { numbers: "exact", modern: false },
  native: { numbers: "native", modern: false },
  modern: { numbers: "native", modern: true },
} as const;

/** Plays a listing as exact code and as modern code, and says where the two part. */
export async function replayModern(
  source: Source,
  options: ReplayOptions = {},
): Promise<ReplayResult> {
  const { columns, signal } = options;
  const listing = loadListing(source, options);
  const plays = options.plays ?? (await playsOf(source, options));
  const modern = convertListing(listing, { columns, modern: true, check: false });
  const request = { statements: () => true, allStores: true };
  const sides: Partial<Record<Way, Entrant>> = {};
  const result: ReplayResult = { plays: plays.length, agreed: 0, partings: [] };

  for (const play of plays) {
    const record = (way: Way): Promise<Run> => {
      const world = scriptedWorld(play);
      const side = (sides[way] ??= convertSide({
        ...STYLES[way],
        listing,
        columns,
        request,
        world,
      }));
      return recordSide({ ...side, world }, MOST_STATEMENTS, signal);
    };
    const original = await record("exact");
    const isSame = await goesAlike(original, modern, play, options);
    const traced = isSame ? undefined : await explainParting(original, record);
    const parting = traced ?? (isSame === false ? untraced(original) : undefined);
    if (!parting) result.agreed++;
    else if (!result.partings.some((it) => it.line === parting.line && it.cause === parting.cause))
      result.partings.push({ ...parting, play });
  }
  return result;
}

async function playsOf(source: Source, options: ReplayOptions): Promise<Play[]> {
  const { plays, crashes, endless } = await explore(source, { ...options, ...STYLES.exact });
  const more = [...crashes, ...endless].filter(({ sensible }) => sensible).map(({ play }) => play);
  return [...new Map([...plays, ...more].map((play) => [JSON.stringify(play), play])).values()];
}

/** Tries the very code that `convert` gives, unless that might never stop. */
async function goesAlike(
  original: Run,
  modern: ConvertResult,
  play: Play,
  { columns, signal }: ReplayOptions,
): Promise<boolean | undefined> {
  const { end } = original.side;
  if (end === "error" || end === "limit") return undefined;
  const patience = AbortSignal.timeout(PATIENCE_MS);
  try {
    const { ending, transcript } = await runConverted(modern, scriptedWorld(play), {
      signal: AbortSignal.any([patience, ...(signal ? [signal] : [])]),
      modern: true,
      columns,
      find: (wanted) => wanted.listing,
    });
    return ending.end === end && JSON.stringify(transcript) === JSON.stringify(original.transcript);
  } catch (error) {
    if (error === patience.reason) return undefined;
    throw error;
  }
}
