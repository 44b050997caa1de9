import { writtenBy, type Routine, type SourceStatement } from "@ungoto/lower/ir";
import {
  statementsIn,
  type Statement,
  type StructuredFunction,
  type StructuredProgram,
} from "../tree.ts";
import {
  depthOf,
  extract,
  hasResult,
  innerRuns,
  isElseIf,
  leavingOf,
  lengthOf,
  originOf,
  type Leaving,
  type Run,
} from "./runs.ts";

/** Lengths are in lines. A function over `LONG` is cut until it is within `COMFORTABLE`. */
const LONG = 64;
const COMFORTABLE = 50;
const SHORTEST = 8;
const DEEPEST = 5;
const VAST = { length: 3000, depth: 24 };
/** The merit of starting at a REM, the best seam there is. */
const REMARK_SEAM = 10;

interface Cut {
  run: Run;
  leaving: Leaving;
  length: number;
  merit: number;
}

/** Too long or too deep to have been written by hand. */
function isVast(body: Statement[]): boolean {
  return lengthOf(body) > VAST.length || body.some((each) => depthOf(each) > VAST.depth);
}

/** Cuts each long or deep function into several, where the listing has natural seams. */
export function cutAtSeams(structured: StructuredProgram): void {
  const { program, keepsWhole } = structured;
  const [main, ...others] = structured.functions.flatMap((whole) =>
    keepsWhole && !isVast(whole.body) ? whole : piecesOf(whole, program.statements),
  );
  others.sort((first, second) => first.routine.origin.index - second.routine.origin.index);
  structured.functions = [main, ...others];
}

function piecesOf(whole: StructuredFunction, statements: SourceStatement[]): StructuredFunction[] {
  const functions = [whole];
  for (const each of functions) {
    const { routine, body } = each;
    const cutter = new Cutter(each, statements, functions);
    const tail = routine.result === "void" && routine.kind !== "main" ? "return" : undefined;
    const all = (): Run => ({ list: body, start: 0, end: body.length, tail });
    cutter.shorten(all());
    cutter.flatten(all(), 0);
  }
  return functions;
}

class Cutter {
  private readonly home: Routine;
  private readonly opening: SourceStatement | undefined;
  private readonly statements: SourceStatement[];
  private readonly functions: StructuredFunction[];

  constructor(
    { routine, body }: StructuredFunction,
    statements: SourceStatement[],
    functions: StructuredFunction[],
  ) {
    this.home = routine;
    this.opening = body.length > 0 ? originOf(body[0]) : undefined;
    this.statements = statements;
    this.functions = functions;
  }

  shorten(all: Run): void {
    if (lengthOf(all.list) <= LONG) return;
    for (const statement of all.list)
      for (const run of innerRuns(statement, all)) this.shorten(run);
    let excess = lengthOf(all.list) - COMFORTABLE;
    if (excess <= LONG - COMFORTABLE) return;
    const cuts = this.cutsIn(all).sort((first, second) => second.merit - first.merit);
    const taken = new Set<Statement>();
    const chosen: Cut[] = [];
    // A very long list is cut up altogether, so that what is left reads as a table of contents.
    if (excess > 2 * LONG) excess += COMFORTABLE / 2;
    for (const cut of cuts) {
      if (excess <= 0) break;
      const covered = statementsIn(cut.run.list.slice(cut.run.start, cut.run.end));
      if (covered.some((statement) => taken.has(statement))) continue;
      for (const statement of covered) taken.add(statement);
      chosen.push(cut);
      excess -= cut.length - 1;
    }
    chosen.sort((first, second) => second.run.start - first.run.start);
    for (const cut of chosen) this.apply(cut);
  }

  /** Cuts out, about half-way down, what is nested too deep. */
  flatten(all: Run, level: number): void {
    for (let start = 0; start < all.list.length; start++) {
      const statement = all.list[start];
      const depth = depthOf(statement);
      if (level + depth <= DEEPEST) continue;
      const isTime = level >= Math.min(depth - 1, DEEPEST - 2) && level > 0 && depth > 1;
      if (isTime && this.cutAround(all, start)) continue;
      for (const run of innerRuns(statement, all)) {
        const isLevel = statement.kind === "block" || isElseIf(statement, run.list);
        this.flatten(run, isLevel ? level : level + 1);
      }
    }
  }

  private cutAround(all: Run, at: number): boolean {
    const runs = [
      { ...all, end: all.list.length },
      { ...all, start: at, end: at + 1 },
    ];
    if (all.list[at].kind === "loop") runs.reverse();
    const cuts = runs.flatMap((run) => this.weigh(run, 0) ?? []);
    const cut = cuts.find(({ leaving }) => !hasResult(leaving)) ?? cuts[0];
    if (cut) this.apply(cut);
    return cut !== undefined;
  }

  private apply({ run, leaving }: Cut): void {
    const { made, call } = extract(run, leaving);
    run.list.splice(run.start, run.end - run.start, ...call);
    this.functions.push(made);
  }

  private weigh(run: Run, seams: number): Cut | undefined {
    const leaving = leavingOf(run, this.home);
    const length = lengthOf(run.list.slice(run.start, run.end));
    // A function's opening lines, and the REM that names it, are best left with it.
    const isOpening = this.home.kind !== "main" && originOf(run.list[run.start]) === this.opening;
    const merit =
      (isOpening ? 0 : seams) + Math.min(length, 30) / 2 - (leaving && hasResult(leaving) ? 12 : 0);
    const steers = statementsIn(run.list.slice(run.start, run.end)).some(setsFlag) && length < 30;
    return leaving && { run, leaving, length, merit: steers ? merit - 12 : merit };
  }

  private cutsIn(all: Run): Cut[] {
    const { list } = all;
    const seams = [...list.keys(), list.length].map((at) => this.seamAt(list, at));
    const lengths = list.map((statement) => lengthOf([statement]));
    const cuts = list.flatMap((each) => innerRuns(each, all).flatMap((run) => this.cutsIn(run)));
    for (let start = 0; start < list.length; start++) {
      // In a stretch with no seams at all, any place will do.
      const isFit = (at: number): boolean => seams[at] > 0 || at % 20 === 19;
      let [length, crossed] = [0, 0];
      for (let end = start + 1; isFit(start) && end <= list.length; end++) {
        length += lengths[end - 1];
        // A cut gains a `return`, and must not itself be long enough to cut again.
        if (length >= LONG - 1) break;
        const merit = seams[start] * 1.5 + seams[end] - crossed;
        const cut = length >= SHORTEST && isFit(end);
        const weighed = cut ? this.weigh({ ...all, start, end }, merit) : undefined;
        if (weighed) cuts.push(weighed);
        if (seams[end] >= REMARK_SEAM) crossed += REMARK_SEAM * 2;
      }
    }
    return cuts;
  }

  /** How natural it is for a function to start or end just before `list[at]`. */
  private seamAt(list: Statement[], at: number): number {
    const [before, after] = [list[at - 1], list[at]] as (Statement | undefined)[];
    const origin = after && originOf(after);
    const previous = origin && this.statements[origin.index - 1];
    const isBig = (statement: Statement): boolean => lengthOf([statement]) >= SHORTEST;
    if (before && after && origin?.line === before.origin.line && !isBig(before)) return 0;
    // A flag is best set where it is tested.
    if (after && setsFlag(after)) return 0;
    if (before && setsFlag(before)) return 5;
    if (previous?.remark && /[a-z]{3}/i.test(previous.remark) && previous.start < 2)
      return REMARK_SEAM;
    if (!before || !after) return 5;
    const isPrint = (statement?: Statement): boolean =>
      statement?.kind === "act" && statement.action.kind === "print";
    // A PRINT or two after a loop finish what the loop printed.
    const lastOther = list.slice(Math.max(0, at - 3), at).findLast((each) => !isPrint(each));
    const isAfterLoop = lastOther?.kind === "loop" && !list.slice(at, at + 3).every(isPrint);
    if (isAfterLoop) return isPrint(after) ? 0 : 5;
    const endsText = list.slice(Math.max(0, at - 4), at).every(isPrint) && !isPrint(after);
    const startsText = list.slice(at, at + 4).every(isPrint) && !isPrint(before);
    return (isBig(before) ? 4 : 0) + (isBig(after) ? 2 : 0) + (endsText || startsText ? 3 : 0);
  }
}

function setsFlag(statement: Statement): boolean {
  const stored = statement.kind === "act" ? writtenBy(statement.action) : [];
  return stored.some(({ role, type }) => role === "control" && type === "boolean");
}
