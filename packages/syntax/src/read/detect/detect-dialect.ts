import { RECORDS } from "../../dialects/registry.ts";
import type { DialectName } from "../../listing.ts";
import type { ParsedLine } from "../../parse/tree.ts";
import type { OpenFile } from "../open-file.ts";
import type { SourceLine } from "../source-line.ts";
import { candidates } from "./clues.ts";
import { describeChoice, describeRivals } from "./describe-choice.ts";
import { findEvidence, HINT, SIGN, speaksFor, weigh, type Finding } from "./evidence.ts";
import { sampleOf } from "./sample.ts";
import { Trials } from "./trials.ts";

export interface Detection {
  dialect: DialectName;
  /** A phrase to follow "Read as altair: ". */
  reason: string;
  isClose?: boolean;
  /** The lines that were parsed in it on the way. */
  parsed?: Map<SourceLine, ParsedLine>;
}

/** A lead of one hint settles nothing. */
const CLOSE = weigh(HINT, 2);
const MOST_LOST_NUMBERS = 2;
const MOST_RIVALS = 2;

/** Ranks the dialects by the evidence, and then holds against each the lines that it cannot parse. */
export function detectDialect(files: OpenFile[], openAsQbasic: () => OpenFile[]): Detection {
  const origin = files.find((file) => file.origin)?.origin;
  if (origin) {
    const subject = files[0].origin ? "it" : "a patch";
    return { dialect: origin.dialect, reason: `${subject} is ${origin.format}` };
  }
  const sample = sampleOf(files);
  const findings = findEvidence(sample);
  const trials = new Trials(sample, openAsQbasic);
  const score = (dialect: DialectName): number => scoreOf(dialect, findings);
  const penalty = (dialect: DialectName, rival: DialectName): number =>
    weigh(SIGN, trials.faultsAgainst(dialect, rival).length);
  /** The rival is parsed through only if the other's faults could put it ahead. */
  const beats = (rival: DialectName, dialect: DialectName): boolean => {
    const gap = score(rival) - score(dialect);
    if (gap + weigh(SIGN, trials.faultsIn(dialect).length) <= 0) return false;
    const most = gap + penalty(dialect, rival);
    return most > 0 && most > penalty(rival, dialect);
  };
  const ranked = candidates().sort((first, second) => score(second) - score(first));
  const dialect = ranked.reduce((best, rival) => (beats(rival, best) ? rival : best));
  const doubtfulRows = files[0].notes.countWarnings("unnumbered-row", "skipped-text");
  if (
    doubtfulRows > MOST_LOST_NUMBERS &&
    score("qbasic") >= score(dialect) &&
    trials.isAllQbasic()
  ) {
    return { dialect: "qbasic", reason: "it has statements with no number" };
  }
  const rivals: DialectName[] = [];
  for (const rival of ranked.filter(
    (other) => other !== dialect && !RECORDS[other].detection?.isUnlikely,
  )) {
    const isNear = rivals.length < MOST_RIVALS && score(rival) >= score(dialect) - CLOSE;
    if (isNear && trials.seemsToParse(rival, dialect)) rivals.push(rival);
  }
  const [passedOver] = ranked;
  const fault = dialect === passedOver ? undefined : trials.faultsAgainst(passedOver, dialect)[0];
  const doubt = describeRivals(dialect, rivals, sample);
  const reason = fault
    ? `line ${fault.source.number} parses in it, and not in ${passedOver}`
    : describeChoice(dialect, findings);
  return {
    dialect,
    reason: reason + doubt,
    isClose: doubt !== "",
    parsed: trials.parsedIn(dialect),
  };
}

function scoreOf(dialect: DialectName, findings: Finding[]): number {
  return findings.reduce((sum, found) => sum + (speaksFor(found, dialect) ? found.weight : 0), 0);
}
