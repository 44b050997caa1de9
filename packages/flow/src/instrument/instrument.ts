import { InputError } from "@ungoto/base";
import {
  writtenAt,
  type Program,
  type SourceStatement,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { Listing, ListingLine } from "@ungoto/syntax";
import { dialectOf } from "@ungoto/syntax/dialects";
import { reportComparisons } from "./comparisons.ts";
import { shareDraws } from "./draws.ts";
import { ExtraLines } from "./extra-lines.ts";
import type { Plan } from "./plan.ts";
import { describeStatements, entrancesOf, reportLeaving, reportStatements } from "./statements.ts";
import { reportStores } from "./stores.ts";
import { buildTestBed } from "./test-bed.ts";
import { usedBy } from "./uses.ts";
import { checkWatch, statementNaming, watchedBy, watchedEverywhere } from "./watches.ts";

export interface Trial {
  /** What follows GOSUB: a line number, or a label. */
  gosub: string;
  /** Assignments, made after the set-up. */
  set: string[];
  setUpTo?: number;
  until?: number;
}

/** What instrumented code is to report. */
export interface Request {
  /** The statements that report that they run. */
  statements?: (statement: SourceStatement) => boolean;
  watches?: string[];
  /** Every variable reports its stores, and not only those watched. */
  allStores?: boolean;
  /** The line that reports when it is left. */
  leaving?: number;
  sharesDraws?: boolean;
  comparisons?: boolean;
  trial?: Trial;
}

/** Makes a program report on itself. Lower `listing`, and call `insert` before any other pass. */
export class Instruments {
  readonly extra: ExtraLines;
  private readonly request: Request;
  private readonly watches: [label: string, line: ListingLine | undefined][];
  /** The assignments, and last the GOSUB. */
  private readonly trialLines: ListingLine[] = [];

  constructor(listing: Listing, request: Request) {
    const { watches = [], trial } = request;
    const extra = new ExtraLines(listing);
    this.extra = extra;
    this.request = request;
    watches.forEach(checkWatch);
    const { localNames } = dialectOf(listing.dialect).traits;
    this.watches = watches.map((label) => [
      label,
      localNames ? undefined : extra.add(statementNaming(label), `watch ${label}`),
    ]);
    if (!trial) return;
    this.trialLines = [
      ...trial.set.map((assignment) => extra.add(`LET ${assignment}`, `set ${assignment}`)),
      extra.add(`GOSUB ${trial.gosub}`, `try GOSUB ${trial.gosub}`),
    ];
  }

  get listing(): Listing {
    return this.extra.listing;
  }

  insert(program: Program): Plan {
    const { allStores, leaving, sharesDraws, trial } = this.request;
    const { extra } = this;
    extra.check(program);
    this.checkNames(program);
    const entrances = entrancesOf(program);
    const statements = describeStatements(program);
    const own = program.variables.filter(({ role }) => role === "listing" || role === "parameter");
    const watched = this.watches.map(([label, line]) => ({
      label,
      ...(line ? watchedBy(label, extra.stepsOf(program, line)) : watchedEverywhere(label, own)),
    }));
    const variables = allStores ? own : watched.flatMap((one) => one.variables);
    const numbers = new Map([...new Set(variables)].map((variable, index) => [variable, index]));

    if (sharesDraws) shareDraws(program);
    const comparisons = this.request.comparisons ? reportComparisons(program) : [];
    if (leaving !== undefined) {
      entranceOf(program, entrances, leaving);
      reportLeaving(program, leaving);
    }
    const stores = reportStores(program, numbers);
    // Retyping can make several statements of one, which still counts as one.
    const isReported = ({ origin }: Step): boolean =>
      !extra.has(origin.line) &&
      this.request.statements?.(origin) === true &&
      statements[origin.index].place !== statements[origin.index - 1]?.place;
    reportStatements(program, [...entrances.values()].filter(isReported));
    return {
      statements,
      variables: [...numbers.keys()].map(describeVariable),
      stores,
      comparisons,
      watches: watched.map((one) => ({
        ...one,
        variables: one.variables.map((variable) => numbers.get(variable) as number),
      })),
      needs: trial ? this.insertTrial(program, entrances, trial) : 0,
      toWhole: program.machine.toWhole,
      exactLimit: program.machine.exactLimit,
      glyphs: Array.from({ length: 256 }, (_, byte) =>
        program.listing.display(String.fromCharCode(byte)),
      ),
    };
  }

  /** A misspelt name would otherwise be a new variable, of which nothing is ever heard. */
  private checkNames(program: Program): void {
    const { extra } = this;
    const used = usedBy(program.steps.filter(({ origin }) => !extra.has(origin.line)));
    for (const step of program.steps.filter(({ origin }) => extra.has(origin.line))) {
      const stranger = writtenAt(step).find((one) => one.role === "listing" && !used.has(one));
      if (!stranger) continue;
      const { name, isArray } = stranger;
      const hasArray = program.variables.some(
        (other) => other.name === name && used.has(other) && other.isArray,
      );
      throw new InputError(
        `Cannot ${extra.topicOf(step.origin.line.number)}: the listing has no ${isArray ? "array" : "variable"} ${name}.` +
          (hasArray ? ` The array is ${name}().` : ""),
      );
    }
  }

  private insertTrial(
    program: Program,
    entrances: Map<SourceStatement, Step>,
    { gosub, setUpTo, until }: Trial,
  ): number {
    const [first, last] = [this.trialLines[0], this.trialLines[this.trialLines.length - 1]];
    const call = this.extra.stepsOf(program, last).find((step) => step.operation.kind === "call");
    if (!call) throw new InputError(`Cannot try GOSUB ${gosub}. Name one line or label.`);
    const at = (line: number | undefined): Step | undefined =>
      line === undefined ? undefined : entranceOf(program, entrances, line);
    const start = entranceOf(program, entrances, first.number);
    return buildTestBed(program, { start, call, setUpTo: at(setUpTo), until: at(until) });
  }
}

function entranceOf(program: Program, entrances: Map<SourceStatement, Step>, number: number): Step {
  const statement = program.statements.find(({ line }) => line.number === number);
  const entrance = statement && entrances.get(statement);
  if (!entrance) throw new InputError(`${program.listing.name} has no line ${number}.`);
  return entrance;
}

function describeVariable({ name, type }: Variable): Plan["variables"][number] {
  return { name, isString: type === "string", isDouble: type === "double" };
}
