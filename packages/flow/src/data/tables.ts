import {
  acting,
  addStep,
  assigning,
  assignmentAt,
  constantOf,
  evaluatedBy,
  evaluating,
  numberLiteral,
  signedLiteral,
  somePartAt,
  zeroOf,
  type Action,
  type CallFlow,
  type Expression,
  type ExpressionOf,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { RESTORE } from "@ungoto/syntax/dialects";
import { LookBack } from "./look-back.ts";
import { undimensionedArray } from "./power-on.ts";
import { runTableLoop, type TableLoop } from "./table-loop.ts";
import { stepsBy, touchedAt } from "./uses.ts";
import type { DataState } from "./webs.ts";

/** Each table costs a few searches of the whole program. */
const MOST_TABLES = 40;
/** A table that would be mostly padding is left to its loop. */
const MOST_PADDING = 40;

/**
 * Turns a loop that only reads DATA into a new array into a literal table.
 *
 *     FOR I=1 TO 3: READ A(I): NEXT: DATA 5,6,7    =>    a = numberArray(10).filled([0, 5, 6, 7]);
 */
export function makeTables({ program }: DataState): void {
  const items = program.data.flatMap((line) => line.items);
  const starts = new Set(items.length > 0 ? program.steps.filter(leadsToRead) : []);
  if (starts.size === 0) return;
  const readers = program.steps.filter(readsData);
  const movers = readers.concat(program.steps.filter((step) => callsBuiltin(step, "restore")));
  const tables: Tables = {
    program,
    back: new LookBack(program),
    readers,
    movers,
    positions: new Map(),
  };
  const isMade = (start: Step): boolean => {
    const { back } = tables;
    if (back.isSpent || !startsFor(start, back.flow)) return false;
    const latest = back.latest([start], { doers: movers });
    const [position, ...others] = new Set(latest.map((step) => positionAfter(tables, step)));
    if (others.length > 0 || position === undefined) return false;
    starts.delete(start);
    const run = runTableLoop(start, items, position, program.machine);
    return run !== undefined && replaceLoop(tables, start, run);
  };
  while (tables.positions.size < MOST_TABLES && [...starts].some(isMade));
  if (tables.positions.size > 0) tidyUp(tables);
}

interface Tables {
  program: Program;
  back: LookBack;
  readers: Step[];
  /** Those, and all else that moves the place in the DATA. */
  movers: Step[];
  /** Where each loop that is now a table ended, and the place that it had come to. */
  positions: Map<Step, number>;
}

export function callsBuiltin(step: Step, meaning: "read" | "restore"): boolean {
  return somePartAt(step, (part) => part.kind === "builtin" && part.builtin.meaning === meaning);
}

function readsData(step: Step): boolean {
  return callsBuiltin(step, "read");
}

/** The place in the DATA after power-on, a table or a RESTORE. */
function positionAfter({ program, positions }: Tables, step: Step): number | undefined {
  if (step === program.entry || positions.has(step)) return positions.get(step) ?? 0;
  return restoredPosition(program, step);
}

export function restoredPosition(program: Program, step: Step): number | undefined {
  const [call] = evaluatedBy(step.operation);
  if (step.operation.kind !== "act" || call?.kind !== "builtin" || !callsBuiltin(step, "restore"))
    return;
  const line = call.args.length === 0 ? 0 : constantOf(call.args[0]);
  if (line === undefined) return undefined;
  return program.data.reduce(
    (sum, { origin, items }) => sum + (origin.line.number < line ? items.length : 0),
    0,
  );
}

function startsFor(step: Step, { reachable, predecessors }: CallFlow): boolean {
  return (
    reachable.has(step) &&
    predecessors(step).every(
      ({ origin, operation }) => origin !== step.origin || operation.kind === "clear",
    )
  );
}

function leadsToRead(start: Step): boolean {
  if (start.origin.keyword !== "FOR" || !assignmentAt(start)) return false;
  let step = start;
  for (let count = 0; count < 20 && ["FOR", "REM", "DATA"].includes(step.origin.keyword); count++) {
    step = step.next[0] ?? step;
  }
  return readsData(step);
}

/** Gives whether it could. */
function replaceLoop(tables: Tables, start: Step, run: TableLoop): boolean {
  const { program, back, movers } = tables;
  const actions = tablesOf(program, back, start, run);
  if (!actions) return false;
  const others = tables.readers.filter((step) => !run.steps.has(step));
  const isContinued = back.latest(others, { doers: movers }).some((step) => run.steps.has(step));
  if (isContinued && lineAt(program, run.position) === undefined) return false;
  const end = putTables(program, start, run, actions);
  movers.push(end);
  tables.positions.set(end, run.position);
  tables.back = new LookBack(program);
  return true;
}

/** The assignments that do all that the loop does, if there are such. */
export function tablesOf(
  program: Program,
  back: LookBack,
  start: Step,
  run: TableLoop,
): Action[] | undefined {
  const isSealed = [...run.steps].every(
    (step) => step === start || back.flow.predecessors(step).every((from) => run.steps.has(from)),
  );
  if (!isSealed || run.stores.length === 0) return undefined;
  const actions: Action[] = [];
  for (const array of new Set(run.stores.map((store) => store.array))) {
    const value = tableOf(array, run, arrayBefore(program, back, start, array, run));
    if (!value) return undefined;
    actions.push(assigning(array, value));
  }
  for (const [counter, last] of run.counters) actions.push(assigning(counter, signedLiteral(last)));
  return actions;
}

/** Puts them in its place, and gives the step after them. */
export function putTables(program: Program, start: Step, run: TableLoop, actions: Action[]): Step {
  // The steps keep the origins of the loop's statements, which would else seem unreachable.
  const origins = [...new Set([...run.steps].map(({ origin }) => origin))];
  const end = addStep(program, { kind: "skip" }, [run.exit], start.origin);
  let first = end;
  for (const origin of origins) first = addStep(program, { kind: "skip" }, [first], origin);
  for (const action of actions.reverse())
    first = addStep(program, acting(action), [first], start.origin);
  start.operation = { kind: "skip" };
  start.next = [first];
  return end;
}

/** The line whose first DATA item is at `position`. */
function lineAt({ data }: Program, position: number): number | undefined {
  let passed = 0;
  for (const [index, { origin, items }] of data.entries()) {
    if (passed === position && data[index - 1]?.origin.line !== origin.line)
      return origin.line.number;
    passed += items.length;
  }
  return undefined;
}

/** How the array was made, if nothing has touched it since. */
function arrayBefore(
  program: Program,
  back: LookBack,
  start: Step,
  array: Variable,
  { stores }: TableLoop,
): ExpressionOf<"newArray"> | undefined {
  const doers = stepsBy(back.flow.steps, touchedAt).get(array) ?? [];
  const latest = back.latest([start], { doers });
  if (program.machine.lowestSubscript !== 0) return undefined;
  if (latest.every(({ operation }) => operation.kind === "clear")) {
    const rank = stores.find((store) => store.array === array)?.subscripts.length ?? 0;
    return undimensionedArray(array, rank);
  }
  const action = latest.length === 1 ? assignmentAt(latest[0]) : undefined;
  const isMade = action?.target.kind === "variable" && action.target.variable === array;
  return isMade && action.value.kind === "newArray" ? action.value : undefined;
}

function tableOf(
  array: Variable,
  run: TableLoop,
  made?: ExpressionOf<"newArray">,
): Expression | undefined {
  const bounds = made?.bounds.map((bound) => constantOf(bound) ?? NaN) ?? [];
  if (!made || !bounds.every(Number.isInteger)) return undefined;
  const cells: (Expression | undefined)[] = [...(made.contents ?? [])];
  for (const { subscripts, value } of run.stores.filter((store) => store.array === array)) {
    const fits = (subscript: number, at: number): boolean =>
      Number.isInteger(subscript) && subscript >= 0 && subscript <= bounds[at];
    if (subscripts.length !== bounds.length || !subscripts.every(fits)) return undefined;
    cells[subscripts.reduce((index, subscript, at) => index * (bounds[at] + 1) + subscript, 0)] =
      value;
  }
  if (cells.length - cells.filter(Boolean).length > MOST_PADDING) return undefined;
  const zero = zeroOf({ ...array, isArray: false });
  return { ...made, contents: Array.from(cells, (cell) => cell ?? zero) };
}

/** Lets the READs that remain go on from the right place, and drops the DATA that none can reach. */
function tidyUp(tables: Tables): void {
  const { program, back, readers, movers, positions } = tables;
  let first = Infinity;
  for (const step of back.latest(readers, { doers: movers })) {
    if (readsData(step)) continue;
    const position = positionAfter(tables, step) ?? 0;
    first = Math.min(first, position);
    if (!positions.has(step)) continue;
    step.operation = acting(
      evaluating(RESTORE, numberLiteral(lineAt(program, position) as number)),
    );
  }
  const tabled = Math.min(first, Math.max(...positions.values()));
  let passed = 0;
  program.data = program.data.filter(({ items }) => (passed += items.length) > tabled);
}
