// npm run fuzz -- [count] [seed] [folder of more listings to start from]
import { DIALECTS } from "@ungoto/api";
import fc from "fast-check";
import { fitTo } from "../random/fit.ts";
import { listingOf, type Line } from "../random/language.ts";
import { programs } from "../random/programs.ts";
import type { Race } from "../random/trial.ts";
import { ask, dismissWorker, HANG } from "./ask.ts";
import { mutant } from "./mutate.ts";
import { listingsIn, SEEDS, type Trial } from "./seeds.ts";

const BATCH = 250;
/** One program in this many is a random one, run against the interpreter. */
const RANDOM_SHARE = Number(process.env.FUZZ_RANDOM_SHARE ?? 5);
const SHRINKING_MS = 6_000;

type Case = Trial | Race;

/** The faults of each case; nothing for one on which the interpreter has no answer. */
async function faultsOf(cases: Case[], checksTypes = true) {
  const faults: (string[] | undefined)[] = [];
  const emitted: { code: string; index: number }[] = [];
  for (const [index, each] of cases.entries()) {
    const findings = await ("lines" in each ? ask("race", each) : ask("examine", each));
    faults.push(findings === HANG ? [HANG] : findings?.faults);
    if (findings !== HANG)
      for (const code of findings?.modules ?? []) emitted.push({ code, index });
  }
  if (!checksTypes) return faults;
  const modules = emitted.map(({ code }) => code);
  const errors = await ask("typeErrorsIn", modules);
  if (errors === HANG) throw new Error(`tsc gave ${HANG}`);
  for (const [position, { index }] of emitted.entries()) {
    faults[index]!.push(...errors[position].slice(0, 1).map((error) => `tsc: ${error}`));
  }
  return faults;
}

/** Faults that differ only in numbers and in quoted names are taken to be one. */
function kindOf(fault: string) {
  return fault.replace(/'[^']*'|\b\d+/g, "");
}

/** Drops ever smaller runs of parts, for as long as the fault stays. */
async function fewest<Part>(parts: Part[], caseOf: (parts: Part[]) => Case, kind: string) {
  const deadline = Date.now() + SHRINKING_MS;
  for (let size = parts.length >> 1; size > 0; size >>= 1) {
    for (let at = 0; at < parts.length && Date.now() < deadline;) {
      const fewer = parts.toSpliced(at, size);
      const [faults] = await faultsOf([caseOf(fewer)], kind.startsWith("tsc"));
      if (faults?.map(kindOf).includes(kind)) parts = fewer;
      else at += size;
    }
  }
  return parts;
}

async function shrunk(found: Case, kind: string) {
  if ("lines" in found) {
    // A jump may name any line, so a line is emptied, not dropped. A loop keeps both its ends.
    const isLoop = ({ statements }: Line) => statements.some(({ kind }) => /for|next/.test(kind));
    const only = (kept: Line[]) =>
      found.lines.map((line): Line => {
        const isKept = kept.includes(line) || isLoop(line);
        return isKept ? line : { ...line, statements: [{ kind: "rem" }] };
      });
    const caseOf = (kept: Line[]) => ({ ...found, lines: only(kept) });
    const kept = kind === HANG ? found.lines : await fewest(found.lines, caseOf, kind);
    const listing = listingOf(fitTo(found.dialect, only(kept)), found.dialect);
    const isNamed = (line: string) => listing.split(new RegExp(`\\b${line}\\b`)).length > 2;
    return listing.replace(/^(\d+) REM.*\n/gm, (row, line) => (isNamed(line) ? row : ""));
  }
  let { content } = found;
  for (const boundary of kind === HANG ? [] : [/(?<=\n)/, /(?<=\n|:|^\d+ )|(?=\n)/m]) {
    const caseOf = (parts: string[]) => ({ ...found, content: parts.join("") });
    content = (await fewest(content.split(boundary), caseOf, kind)).join("");
  }
  return content;
}

function report(fault: string, dialect: string, content: string) {
  const shown = content.replace(
    /[^\n -~]/g,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
  console.log(`\n${fault}\nAs ${dialect}:\n${shown.trimEnd()}\n`);
  process.exitCode = 1;
}

const [count = 10_000, seed = Date.now() % 1_000_000] = process.argv.slice(2, 4).map(Number);
const folder = process.argv[4];
if (!Number.isInteger(count) || count < 1 || !Number.isInteger(seed)) {
  console.error("Usage: npm run fuzz -- [count] [seed] [folder of listings]");
  process.exit(2);
}
const more = folder === undefined ? [] : listingsIn(folder);
const seeds = more.length === 0 ? SEEDS : SEEDS.flatMap((group) => [group, more]);

function caseAt(index: number): Case {
  if (index % RANDOM_SHARE > 0) return { ...mutant(seeds, seed, index), turn: index };
  const own = (Math.imul(seed, 1_000_003) + index) | 0;
  const [lines] = fc.sample(programs, { seed: own, numRuns: 1, unbiased: true });
  const turn = index / RANDOM_SHARE;
  const numbers = turn % 4 === 3 ? "native" : "exact";
  return { lines, dialect: DIALECTS[turn % DIALECTS.length], numbers };
}

process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
const seen = new Set<string>();
let [done, random, drawn] = [0, 0, 0];
while (done < count) {
  const cases = Array.from({ length: Math.min(BATCH, count) }, () => caseAt(drawn++));
  for (const [index, faults] of (await faultsOf(cases)).entries()) {
    if (!faults) continue;
    const found = cases[index];
    done++;
    if ("lines" in found) random++;
    for (const fault of faults) {
      const kind = kindOf(fault);
      if (seen.has(kind) && fault !== HANG) continue;
      seen.add(kind);
      report(fault, found.dialect ?? "detected", await shrunk(found, kind));
    }
  }
  console.log(
    `Seed ${seed}: ${done} of ${count} programs (${random} random), distinct faults: ${seen.size}`,
  );
}
dismissWorker();
