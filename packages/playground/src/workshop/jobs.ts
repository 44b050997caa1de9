// Everything that can take long. These run in the workshop's worker.
import { eachMapping, TraceMap } from "@jridgewell/trace-mapping";
import { checkAnalysed } from "@ungoto/api/check";
import { convertAnalysed, type ConvertResult } from "@ungoto/api/convert";
import { explainAnalysed, type ExplainResult } from "@ungoto/api/explain";
import { graphAnalysed, type GraphOptions, type GraphResult } from "@ungoto/api/graph";
import { Analysis, loadListing } from "@ungoto/api/listings";
import { KIT_FILES, makePlayable, pageHtml, type Playable } from "@ungoto/api/page";
import { groupBy, InputError, type Diagnostic } from "@ungoto/base";
import { optionsOf, parseNames, titleOf, type Name, type Work } from "../work/work.ts";
import { applyFix, openFile, rowsOfLines } from "./edit-listing.ts";

export interface Conversion {
  code: string;
  /** Every name in the code. */
  names: Name[];
  /** Why each has its name, by section and key. */
  evidence: Partial<Record<string, Record<string, string>>>;
  /** The BASIC lines behind each row of the code, from 1. */
  linesOfRows: Map<number, number[]>;
}

export interface Detected extends Pick<ConvertResult, "dialect" | "detection"> {
  /** Its lines are known by their rows, since they are not all numbered. */
  isByRows: boolean;
}

export type Drawing = Pick<GraphOptions, "view" | "lines" | "routine">;

/** Gives the last answer again while the key stays the same. */
function keptWhile<Answer>(
  keyOf: (work: Work) => unknown,
  answer: (work: Work) => Answer,
): (work: Work) => Answer {
  let latest: { key: string; answer: Answer } | undefined;
  return (work) => {
    const key = JSON.stringify(keyOf(work));
    if (latest?.key !== key) latest = { key, answer: answer(work) };
    return latest.answer;
  };
}

/** All the panes ask one analysis, which a change of names leaves good. */
const analysisOf = keptWhile(
  (work) => ({ ...work, names: undefined }),
  (work) => {
    const { numbers, modern, columns } = work;
    return new Analysis(
      { ...loadListing(work.text, optionsOf(work)), columns },
      { numbers, modern },
    );
  },
);

/** Running and downloading ask again for what the TypeScript pane has just had. */
const converted = keptWhile(
  (work) => work,
  async (work) => convertAnalysed(analysisOf(work), { ...optionsOf(work), check: false }),
);

function detect(work: Work): Detected {
  const { dialect, detection, lines } = analysisOf(work).listing;
  return { dialect, detection, isByRows: lines[0].isRow === true };
}

function findLinesOfRows(work: Work, { sourceMap }: ConvertResult): Map<number, number[]> {
  const lineOfRow = new Map<number | null, number>();
  for (const { line, first, last } of rowsOfLines(analysisOf(work).listing)) {
    for (let row = first; row <= last; row++) lineOfRow.set(row, line);
  }
  const map = JSON.parse(sourceMap);
  const repeats = groupBy(map.x_ungoto_repeats as [number, number][], ([, model]) => model);
  const linesOfRows = new Map<number, number[]>();
  eachMapping(new TraceMap(map), ({ generatedLine, originalLine }) => {
    const [line, lines = []] = [lineOfRow.get(originalLine), linesOfRows.get(generatedLine)];
    if (line === undefined) return;
    const alike = (repeats.get(line) ?? []).map(([repeat]) => repeat);
    linesOfRows.set(generatedLine, [...new Set([...lines, line, ...alike])]);
  });
  return linesOfRows;
}

async function fetchKitFile(name: string): Promise<string> {
  const response = await fetch(new URL(`../kit/${name}`, location.href)).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new InputError(`The playground's own kit/${name} did not load. Is its server running?`);
}

async function playable(work: Work): Promise<Playable> {
  const result = await converted(work);
  return makePlayable(result, await fetchKitFile(`${result.dialect}.js`), detect(work).isByRows);
}

export const JOBS = {
  detect,
  openFile,
  applyFix,
  playable,

  async convert(work: Work): Promise<Conversion> {
    const result = await converted(work);
    const { code, starterNames } = result;
    const linesOfRows = findLinesOfRows(work, result);
    const { evidence } = JSON.parse(starterNames);
    return { code, names: parseNames(starterNames), evidence, linesOfRows };
  },

  /** The entries of a names file, once the listing is known to convert with it. */
  readNames(work: Work, name: string, content: string): Name[] {
    convertAnalysed(analysisOf(work), { names: { name, content }, check: false });
    return parseNames(content);
  },

  async check(work: Work): Promise<Diagnostic[]> {
    const { diagnostics: findings } = checkAnalysed(() => analysisOf(work), optionsOf(work));
    if (work.names.length === 0) return findings;
    // The TypeScript pane shows why a conversion fails.
    const { diagnostics = [] } = await converted(work).catch(() => ({}) as Partial<ConvertResult>);
    return [...diagnostics.filter(({ rule }) => rule === "unknown-name"), ...findings];
  },

  graph: (work: Work, drawing: Drawing): Promise<GraphResult> =>
    graphAnalysed(analysisOf(work), { ...optionsOf(work), ...drawing }),

  explain: (work: Work): ExplainResult => explainAnalysed(analysisOf(work), optionsOf(work)),

  async page(work: Work): Promise<string> {
    const files = [KIT_FILES.script, KIT_FILES.style, KIT_FILES.worker];
    const [script, style, worker] = await Promise.all(files.map(fetchKitFile));
    return pageHtml(titleOf(work), await playable(work), { script, style, worker });
  },
};

export type Jobs = typeof JOBS;
