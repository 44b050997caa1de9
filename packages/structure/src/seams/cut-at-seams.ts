import { variableOf, type Routine, type SourceStatement } from "@ungoto/lower/ir";
import {
  catches,
  forEachStatement,
  jumpsOut,
  someStatement,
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
  needsItsCall,
  originOf,
  ownLength,
  type Traits,
  type Leaving,
  type Run,
} from "./runs.ts";

/** Lengths are in lines. A function over `LONG` is cut until it is within `COMFORTABLE`. */
const LONG = 64;
const COMFORTABLE = 50;
const SHORTEST = 8;
const DEEPEST = 5;
const VAST = { length: 3000, depth: 24 };
/** So many PRINTs in a row are a text. */
const TEXT = 4;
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
  return (
    lengthOf(body, VAST.length) > VAST.length ||
    body.some((each) => depthOf(each, VAST.depth + 1) > VAST.depth)
  );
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
    if (lengthOf(all.list, LONG) <= LONG) return;
    for (const statement of all.list) {
      if (statement.kind !== "act") for (const run of innerRuns(statement, all)) this.shorten(run);
    }
    let excess = lengthOf(all.list) - COMFORTABLE;
    if (excess <= LONG - COMFORTABLE) return;
    const cuts: Cut[] = [];
    this.findCuts(all, cuts);
    cuts.sort((first, second) => second.merit - first.merit);
    const taken = new Set<Statement>();
    const chosen: Cut[] = [];
    // A very long list is cut up altogether, so that what is left reads as a table of contents.
    if (excess > 2 * LONG) excess += COMFORTABLE / 2;
    for (const cut of cuts) {
      if (excess <= 0) break;
      const { list, start, end } = cut.run;
      if (taken.has(list[start]) || taken.has(list[end - 1])) continue;
      const covered = list.slice(start, end);
      if (someStatement(covered, (statement) => taken.has(statement))) continue;
      forEachStatement(covered, (statement) => taken.add(statement));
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
      if (statement.kind === "act" && level <= DEEPEST) continue;
      const depth = depthOf(statement, DEEPEST + 1);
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
    const cuts = runs.flatMap((run) => this.weigh(run, 0, this.traitsOf(run)) ?? []);
    const cut = cuts.find(({ leaving }) => !hasResult(leaving)) ?? cuts[0];
    if (cut) this.apply(cut);
    return cut !== undefined;
  }

  private apply({ run, leaving }: Cut): void {
    const { made, call } = extract(run, leaving);
    run.list.splice(run.start, run.end - run.start, ...call);
    this.functions.push(made);
  }

  private weigh(run: Run, seams: number, traits: Traits): Cut | undefined {
    const leaving = leavingOf(run, traits);
    if (!leaving) return undefined;
    const { length } = traits;
    // A function's opening lines, and the REM that names it, are best left with it.
    const isOpening = this.home.kind !== "main" && originOf(run.list[run.start]) === this.opening;
    const merit =
      (isOpening ? 0 : seams) + Math.min(length, 30) / 2 - (hasResult(leaving) ? 12 : 0);
    return { run, leaving, length, merit: traits.setsFlag && length < 30 ? merit - 12 : merit };
  }

  private traitsOf({ list, start, end }: Run): Traits {
    const body = list.slice(start, end);
    return {
      length: lengthOf(body),
      jumps: jumpsOut(body),
      setsFlag: someStatement(body, setsFlag),
      needsItsCall: someStatement(body, (statement) => needsItsCall(statement, this.home)),
    };
  }

  /** Adds each cut that could be made in a list or in those inside it. Gives each statement's traits. */
  private findCuts(all: Run, cuts: Cut[]): Traits[] {
    const { list, tail } = all;
    const traits = list.map((statement) => {
      const own = noTraits();
      own.length = ownLength(statement);
      own.setsFlag = setsFlag(statement);
      own.needsItsCall = needsItsCall(statement, this.home);
      if (statement.kind === "act") return own;
      const runs = innerRuns(statement, all);
      for (const run of runs) for (const inner of this.findCuts(run, cuts)) addTraits(own, inner);
      own.jumps =
        runs.length > 0
          ? own.jumps.filter((jump) => !catches(statement, jump))
          : jumpsOut([statement]);
      return own;
    });
    if (traits.reduce((sum, { length }) => sum + length, 0) < SHORTEST) return traits;
    const seams = [...list.keys(), list.length].map((at) => this.seamAt(list, at, traits));
    // In a stretch with no seams at all, any place will do.
    const isFit = (at: number): boolean => seams[at] > 0 || at % 20 === 19;
    for (let start = 0; start < list.length; start++) {
      if (!isFit(start)) continue;
      const sum = noTraits();
      // A cut gains a `return`, and must not itself be long enough to cut again.
      for (
        let end = start + 1, crossed = 0;
        end <= list.length && sum.length + traits[end - 1].length < LONG - 1;
        end++
      ) {
        addTraits(sum, traits[end - 1]);
        const merit = seams[start] * 1.5 + seams[end] - crossed;
        const cut =
          sum.length >= SHORTEST &&
          isFit(end) &&
          this.weigh({ list, start, end, tail }, merit, sum);
        if (cut) cuts.push(cut);
        if (seams[end] >= REMARK_SEAM) crossed += REMARK_SEAM * 2;
      }
    }
    return traits;
  }

  /** How natural it is for a function to start or end just before `list[at]`. */
  private seamAt(list: Statement[], at: number, traits: Traits[]): number {
    const before = at > 0 ? list[at - 1] : undefined;
    const after = list.at(at);
    const origin = after && originOf(after);
    const previous = origin && this.statements[origin.index - 1];
    const followsBig = before && traits[at - 1].length >= SHORTEST;
    if (before && after && origin?.line === before.origin.line && !followsBig) return 0;
    // A flag is best set where it is tested.
    if (after && setsFlag(after)) return 0;
    if (before && setsFlag(before)) return 5;
    if (previous?.remark && /[a-z]{3}/i.test(previous.remark) && previous.start < 2)
      return REMARK_SEAM;
    if (!before || !after) return 5;
    const printsBefore = printsFrom(list, at - 1, -1);
    const printsAfter = printsFrom(list, at, 1);
    // A PRINT or two after a loop finish what the loop printed.
    const isAfterLoop =
      printsBefore < Math.min(3, at) && list[at - 1 - printsBefore].kind === "loop";
    if (isAfterLoop && printsAfter < Math.min(3, list.length - at)) return printsAfter > 0 ? 0 : 5;
    const endsText = printsBefore === Math.min(TEXT, at) && printsAfter === 0;
    const startsText = printsAfter === Math.min(TEXT, list.length - at) && printsBefore === 0;
    return (
      (followsBig ? 4 : 0) +
      (traits[at].length >= SHORTEST ? 2 : 0) +
      (endsText || startsText ? 3 : 0)
    );
  }
}

function printsFrom(list: Statement[], start: number, step: 1 | -1): number {
  let count = 0;
  for (let at = start; count < TEXT && at >= 0 && at < list.length; at += step, count++) {
    const statement = list[at];
    if (statement.kind !== "act" || statement.action.kind !== "print") break;
  }
  return count;
}

function setsFlag(statement: Statement): boolean {
  if (statement.kind !== "act" || statement.action.kind !== "assign") return false;
  const { role, type } = variableOf(statement.action.target);
  return role === "control" && type === "boolean";
}

function noTraits(): Traits {
  return { length: 0, jumps: [], setsFlag: false, needsItsCall: false };
}

function addTraits(sum: Traits, more: Traits): void {
  sum.length += more.length;
  for (let at = 0; at < more.jumps.length; at++) sum.jumps.push(more.jumps[at]);
  sum.setsFlag ||= more.setsFlag;
  sum.needsItsCall ||= more.needsItsCall;
}
