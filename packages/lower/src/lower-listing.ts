import { InputError, type Diagnostic } from "@ungoto/base";
import type { Dialect } from "@ungoto/syntax/dialects/dialect";
import { dialectFor } from "@ungoto/syntax/dialects/registry";
import type { Listing, NumberMode } from "@ungoto/syntax/listing";
import { parseListing } from "@ungoto/syntax/parse/parse-listing";
import type { ParsedLine } from "@ungoto/syntax/parse/tree";
import { expandChains } from "./chains.ts";
import { specialOf } from "./command-parts.ts";
import { lineDestination, type Context } from "./context.ts";
import { hoistDeclarations } from "./declarations.ts";
import { expandEvents } from "./events.ts";
import { trackExistence } from "./existence.ts";
import type { Machine, Program, Step } from "./ir/program.ts";
import { awaitKeyboardFiles } from "./keyboard-device.ts";
import { layOut, type Layout } from "./layout.ts";
import { passMacroVariables } from "./macros.ts";
import { followMemory } from "./memory/follow-memory.ts";
import { Names } from "./names.ts";
import { dimensionCells } from "./pocket/cells.ts";
import { expandKeys } from "./pocket/keys.ts";
import { findSharedLetters } from "./pocket/shared-letters.ts";
import { lowerQbasic } from "./qbasic/lower-qbasic.ts";
import { lowerStatement } from "./statements.ts";
import { StepBuilder } from "./step-builder.ts";
import { surveyListing } from "./survey.ts";
import { expandTrappedReads } from "./trapped-reads.ts";
import { expandTraps } from "./traps/expand-traps.ts";
import { resolveTrapSteps } from "./traps/trap-steps.ts";

/** Parses a listing, and turns it into steps in which nothing depends on the dialect. */
export function lowerListing(
  listing: Listing,
  numbers: NumberMode,
  lines = parseListing(listing),
): Program {
  if (listing.lines.length === 0) throw new InputError(`${listing.name} has no program lines.`);
  const dialect = dialectFor(listing);
  const lower = (shared: Set<string>): Program => lowerLines(listing, lines, numbers, shared);
  return lower(dialect.cells ? findSharedLetters(lines, lower) : new Set());
}

function lowerLines(
  listing: Listing,
  lines: ParsedLine[],
  numbers: NumberMode,
  sharedLetters: Set<string>,
): Program {
  const dialect = dialectFor(listing);
  const layout = layOut(lines);
  const diagnostics: Diagnostic[] = [];
  const context: Context = {
    dialect,
    numbers,
    layout,
    survey: surveyListing(lines, layout, dialect, listing.chained?.line),
    names: new Names(numbers),
    sharedLetters,
    steps: new StepBuilder(layout.entries),
    diagnostics,
    entry: layout.entries[0],
    farReturns: [],
    trapping: { starts: new Map(), resumes: new Map() },
    chains: [],
    macros: [],
    events: new Map(),
    isChained: listing.chained !== undefined,
    common: new Set(),
  };
  const complete = dialect.hasProcedures ? lowerQbasic(context, lines) : undefined;
  for (const entry of complete ? [] : layout.entries) {
    context.entry = entry;
    lowerStatement(context);
  }
  passMacroVariables(context, lines);
  context.entry = layout.entries[0];
  const line = listing.chained?.line ?? listing.lines[0].number;
  const first = lineDestination(context, { line, start: 0, end: 1 })();
  const entry: Step = {
    operation: { kind: "clear" },
    next: [first],
    origin: layout.entries[0].source,
  };
  const farReturns = context.farReturns.map(({ step, destination }) => ({
    step,
    destination: destination(),
  }));
  const trapSteps = resolveTrapSteps(context);
  const program: Program = {
    listing,
    machine: machineOf(dialect, numbers, layout),
    statements: layout.entries.map(({ source }) => source),
    steps: [entry].concat(context.steps.finish()),
    entry,
    variables: context.names.variables,
    functions: [...context.names.functions.values()],
    data: context.survey.data,
    diagnostics,
  };
  if (dialect.grammar.hasDeclarations) hoistDeclarations(program);
  complete?.(program);
  if (dialect.cells) dimensionCells(program, dialect.cells);
  followMemory(program, dialect, lines);
  expandKeys(program, context);
  awaitKeyboardFiles(program);
  expandEvents(program, context);
  expandChains(program, context);
  expandTraps(program, dialect, trapSteps, farReturns);
  if (!complete) expandTrappedReads(program);
  trackExistence(program);
  return program;
}

function machineOf(dialect: Dialect, numbers: NumberMode, { entries }: Layout): Machine {
  const { exactLimit, overflowLimit, toWhole } = dialect.numbers;
  const { nextWithoutFor, returnWithoutGosub } = dialect.errors;
  const isExact = numbers === "exact";
  const hasBase = entries.some(({ statement }) => specialOf(statement) === "optionBase");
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
    lowestSubscript: hasBase || dialect.cells ? 1 : 0,
    errors: { nextWithoutFor, returnWithoutGosub },
    idioms: dialect.idioms,
  };
}
