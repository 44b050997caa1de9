import { InputError } from "@ungoto/base";
import type { Listing, NumberMode } from "@ungoto/syntax";
import { dialectFor, type Dialect } from "@ungoto/syntax/dialects";
import type { ParsedLine } from "@ungoto/syntax/parse";
import { lineDestination, type Context } from "./context.ts";
import { setSteps, type Machine, type Program, type Step } from "./ir/program.ts";
import { Names } from "./names.ts";
import type { ScopedState } from "./qbasic/link-procedures.ts";
import { lowerQbasic } from "./qbasic/lower-qbasic.ts";
import { lowerStatement } from "./statements/statements.ts";
import { StepBuilder } from "./step-builder.ts";
import { layOut, type Layout } from "./survey/layout.ts";
import { surveyListing } from "./survey/survey.ts";

/** What the passes of lowering share. Only `program` outlasts them. */
export type LoweringState = Context & ScopedState;

/** A program with no steps yet but its entry, and what is known of its listing as a whole. */
export function beginLowering(
  listing: Listing,
  lines: ParsedLine[],
  numbers: NumberMode,
  sharedLetters = new Set<string>(),
): LoweringState {
  if (lines.length === 0) throw new InputError(`${listing.name} has no program lines.`);
  const dialect = dialectFor(listing);
  const layout = layOut(lines);
  const survey = surveyListing(lines, layout, dialect, listing.chained?.line);
  const names = new Names(numbers);
  const [first] = layout.entries;
  const entry: Step = { id: 0, operation: { kind: "clear" }, next: [], origin: first.source };
  const program: Program = {
    listing,
    machine: machineOf(dialect, numbers, layout),
    statements: layout.entries.map(({ source }) => source),
    steps: [entry],
    entry,
    variables: names.variables,
    functions: [],
    data: survey.data,
    diagnostics: [],
  };
  return {
    program,
    lines,
    dialect,
    numbers,
    layout,
    survey,
    names,
    sharedLetters,
    steps: new StepBuilder(layout.entries),
    diagnostics: program.diagnostics,
    entry: first,
    farReturns: [],
    onErrors: new Map(),
    resumes: new Map(),
    chains: [],
    macros: [],
    events: new Map(),
    literals: new Map(),
    asksExistence: false,
    common: new Set(),
  };
}

function machineOf(dialect: Dialect, numbers: NumberMode, { byKind }: Layout): Machine {
  const { exactLimit, overflowLimit, toWhole } = dialect.numbers;
  const isExact = numbers === "exact";
  return {
    runtime: dialect.name,
    numbers,
    trueValue: dialect.logic.trueValue,
    exactLimit: isExact ? exactLimit : Number.MAX_SAFE_INTEGER,
    overflowLimit: isExact ? overflowLimit : Number.MAX_VALUE,
    stringLimit: dialect.strings.limit,
    toWhole,
    draws: dialect.numbers.draws ?? { largest: 1 },
    areDoubles: dialect.numbers.areDoubles,
    sumsWrap: isExact && dialect.numbers.sumsWrap,
    guardBits: isExact && dialect.numbers.single.reader.extended !== undefined,
    lowestSubscript: byKind.has("optionBase") || dialect.cells ? 1 : 0,
    keepsItemsWhole: dialect.print.keepsItemsWhole,
    errors: dialect.errors,
    idioms: dialect.idioms,
  };
}

/** Gives every statement its steps, and links them. A fault becomes a `fail` step. */
export function lowerStatements(state: LoweringState): void {
  const { program, layout, steps } = state;
  const { listing } = program;
  if (state.dialect.grammar.hasBlocks) state.scoped = lowerQbasic(state);
  else layout.entries.forEach((entry) => lowerStatement(state, entry));
  state.entry = layout.entries[0];
  const line = listing.chained?.line ?? listing.lines[0].number;
  program.entry.next = [steps.resolve(lineDestination(state, { line, start: 0, end: 1 }))];
  // RESUME NEXT can run off the end, though nothing else does.
  if (state.onErrors.size > 0) steps.resolve(layout.entries.length);
  setSteps(program, steps.finish(program.steps));
  program.functions = [...state.names.functions.values()];
}
