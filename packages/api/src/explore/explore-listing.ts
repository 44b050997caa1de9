import { freshRuntimeUrl, runInWorker } from "#run-in-worker";
import { findExpectations, findShortcuts } from "@ungoto/flow";
import type { SourceStatement } from "@ungoto/lower/ir";
import type { Listing } from "@ungoto/syntax";
import { Analysis } from "../analysis.ts";
import type { ConvertOptions, ConvertResult } from "../convert.ts";
import { choiceOf } from "../load-listing.ts";
import { accountOf } from "../report/account.ts";
import { convertInstrumented } from "../run/convert-instrumented.ts";
import { linkProgram, PROGRAM_URL } from "../run/link-program.ts";
import { ListingMap } from "../run/listing-map.ts";
import { framesIn } from "../run/locate-error.ts";
import { asError } from "../run/run-converted.ts";
import { scriptedWorld, type Script } from "../run/script.ts";
import type { Crash, ExploreProgress, ExploreResult } from "./result.ts";
import type { Brief, Findings } from "./search/brief.ts";

export interface ExploreOptions extends ConvertOptions, Pick<Script, "files"> {
  /** The budget. By default it grows with the listing. */
  steps?: number;
  /** Every play has this seed. By default they vary. */
  seed?: Script["seed"];
  onProgress?(progress: ExploreProgress): void;
  signal?: AbortSignal;
}

const STEPS = { least: 2_000_000, eachStatement: 25_000, most: 30_000_000 };

function budgetFor(statements: number): number {
  return Math.min(Math.max(statements * STEPS.eachStatement, STEPS.least), STEPS.most);
}

function doesSomething({ keyword, isFraming }: SourceStatement): boolean {
  return !isFraming && keyword !== "REM" && keyword !== "DATA";
}

function sortLines(
  statements: SourceStatement[],
  reachable: Set<number>,
  reached: Set<number>,
): ExploreResult["lines"] {
  const linesOf = (test: (index: number) => boolean): Set<number> =>
    new Set(statements.filter(({ index }) => test(index)).map(({ line }) => line.number));
  const run = linesOf((index) => reached.has(index));
  const missed = linesOf((index) => reachable.has(index) && !reached.has(index));
  return {
    reached: [...run],
    partly: [...missed].filter((line) => run.has(line)),
    notReached: [...missed].filter((line) => !run.has(line)),
    unreachable: [...linesOf(() => true)].filter((line) => !run.has(line) && !missed.has(line)),
  };
}

/** The search knows only the last statement to start, and the source map knows better. */
function placeCrashes({ crashes }: Findings, { code, sourceMap }: ConvertResult): Crash[] {
  if (crashes.length === 0) return [];
  const map = new ListingMap(sourceMap);
  const placed = new Map<string, Crash>();
  for (const { play, sensible, failure, lastLine } of crashes) {
    const frames = framesIn(failure.stack, PROGRAM_URL, code);
    const row = frames.map((frame) => map.originOf(frame)).find(Boolean)?.row;
    const account = accountOf(failure, map.siteOf(frames));
    const { line = row ?? lastLine, message, explanation, unsupported } = account;
    const key = `${line} ${message}`;
    if (placed.has(key)) continue;
    placed.set(key, { play, line, message, explanation, sensible, unsupported });
  }
  return [...placed.values()].sort((a, b) => a.line - b.line);
}

/** With `sharesDraws`, the plays are for runs whose RND is the one that `compare` gives both sides. */
export async function exploreListing(
  listing: Listing,
  options: ExploreOptions,
  sharesDraws = false,
): Promise<ExploreResult> {
  const { steps, modern, signal, onProgress } = options;
  if (steps !== undefined && !(Number.isSafeInteger(steps) && steps > 0)) {
    throw new TypeError("steps must be a whole number from 1 up");
  }
  const { seed, files } = scriptedWorld({ seed: options.seed, files: options.files });
  signal?.throwIfAborted();
  // Modern code has lost the checks that tell a crash, and plays as native code does until one.
  const checked = modern ? ({ ...options, modern: false, numbers: "native" } as const) : options;
  const { program, plan } = convertInstrumented(listing, checked, {
    statements: ({ keyword }) => keyword !== "REM",
    comparisons: true,
    sharesDraws,
  });
  const { followed } = new Analysis(listing);
  const statements = followed.program.statements.filter(doesSomething);
  const origins = followed.flow.steps.filter(followed.values.isReachable).map((it) => it.origin);
  const reachable = new Set(origins.filter(doesSomething).map(({ index }) => index));
  const brief: Brief = {
    plan,
    expectations: findExpectations(followed),
    shortcuts: findShortcuts(followed),
    goals: statements.map(({ index }) => index),
    reachable,
    budget: steps ?? budgetFor(reachable.size),
    fixed: options.seed === undefined ? undefined : { seed },
    files,
    playsMayFail: !modern,
  };
  const url = linkProgram(program.code, freshRuntimeUrl(listing.dialect));
  const report = await runInWorker(
    { url, world: { kind: "explored", brief } },
    { signal, onProgress, load: async () => undefined },
  );
  if (report.ending.end === "crash") throw asError(report.ending.error);
  const findings = report.findings as Findings;
  return {
    ...choiceOf(listing),
    diagnostics: program.diagnostics,
    plays: findings.plays,
    crashes: placeCrashes(findings, program),
    endless: findings.endless,
    lines: sortLines(statements, reachable, findings.reached),
    steps: findings.steps,
    tries: findings.tries,
  };
}
