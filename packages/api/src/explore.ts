import type { ConvertOptions } from "./convert.ts";
import type { ExploreProgress, ExploreResult, Play } from "./explore/result.ts";
import { choiceOf, loadListing } from "./load-listing.ts";
import type { Source } from "./options.ts";
import { convertInstrumented } from "./run/convert-instrumented.ts";
import { scriptedWorld, type Script } from "./run/script.ts";

export { recordPlays } from "./explore/record-plays.ts";
export type * from "./explore/result.ts";

export interface ExploreOptions extends ConvertOptions, Pick<Script, "files" | "seed"> {
  /** The budget. By default it grows with the listing. */
  steps?: number;
  onProgress?(progress: ExploreProgress): void;
  signal?: AbortSignal;
}

/** Plays a listing by itself, to reach as much of it as it can. The result is repeatable. */
export async function explore(
  source: Source,
  options: ExploreOptions = {},
): Promise<ExploreResult> {
  const listing = loadListing(source, options);
  const { program, plan } = convertInstrumented(listing, options, { statements: () => true });
  const { runConverted } = await import("./run/run-converted.ts");
  const limit = 200_000;
  const plays: Play[] = [];
  const crashes: ExploreResult["crashes"] = [];
  const reached = new Set<number>();
  const answers = ["YES", "1", "NO", "2", "5", "3", "10", "N", "0", "4", "Y"];
  let steps = 0;
  for (let seed = 1; seed <= 8; seed++) {
    const input = Array.from({ length: 40 }, (_, at) => answers[(at * seed + seed) % 11]);
    const play = { input, keys: input.join(""), seed };
    const { observed, account } = await runConverted(program, scriptedWorld(play), {
      signal: options.signal,
      observation: { kind: "log", plan, limit },
      find: () => undefined,
    });
    const { path = [], isCut } = observed?.log ?? {};
    steps += path.length;
    if (isCut) continue;
    const before = reached.size;
    for (const index of path) reached.add(plan.statements[index].line);
    if (reached.size > before) plays.push(play);
    if (account?.line !== undefined && !crashes.some(({ line }) => line === account.line)) {
      const { line, message, unsupported } = account;
      crashes.push({ play, line, message, unsupported, sensible: false });
    }
  }
  const all = listing.lines.map(({ number }) => number);
  const lines = {
    reached: all.filter((line) => reached.has(line)),
    partly: [],
    notReached: all.filter((line) => !reached.has(line)),
    unreachable: [],
  };
  const { diagnostics } = program;
  return { ...choiceOf(listing), diagnostics, plays, crashes, endless: [], lines, steps, tries: 8 };
}
