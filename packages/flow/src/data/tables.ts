import {
  addStep,
  assignmentAt,
  constantOf,
  evaluatedBy,
  numberLiteral,
  reference,
  signedLiteral,
  somePart,
  zeroOf,
  type Action,
  type Expression,
  type ExpressionOf,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { RESTORE } from "@ungoto/syntax/dialects/builtins";
import { LookBack } from "./look-back.ts";
import { runTableLoop, type TableLoop } from "./table-loop.ts";
import { readAt, replacedAt } from "./uses.ts";
import type { DataState } from "./webs.ts";

/** Each table costs a few searches of the whole program. */
const MOST_TABLES = 40;
/** A table that would be mostly padding is left to its loop. */
const MOST_PADDING = 40;
const DEFAULT_BOUND = 10;

/**
 * Turns a loop that only reads DATA into a new array into a literal table.
 *
 *     FOR I=1 TO 3: READ A(I): NEXT: DATA 5,6,7    =>    a = numberArray(10).filled([0, 5, 6, 7]);
 */
export function makeTables({ program }: DataState): void {
  const items = program.data.flatMap((line) => line.items);
  if (items.length === 0) return;
  /** Steps that put the DATA position somewhere known, and where. */
  const positions = new Map<Step, number>();
  const tried = new Set<Step>();
  let back = new LookBack(program);
  for (let count = 0; count < MOST_TABLES; count++) {
    const movers = new Set([...back.steps.filter(movesPosition), ...positions.keys()]);
    const positionAt = (start: Step): number | undefined => {
      const latest = [...back.latest([start], { doers: movers })];
      const found = new Set(latest.map((step) => positions.get(step) ?? restoredTo(program, step)));
      return found.size === 1 ? [...found][0] : undefined;
    };
    const isMade = back.steps.some((start) => {
      if (back.isSpent || tried.has(start) || !startsFor(start, back) || !leadsToRead(start))
        return false;
      const position = positionAt(start);
      const run =
        position === undefined ? undefined : runTableLoop(start, items, position, program.machine);
      if (position !== undefined) tried.add(start);
      const end = run && replaceLoop(program, back, start, run, movers);
      if (end) positions.set(end, run.position);
      return end !== undefined;
    });
    if (!isMade) break;
    back = new LookBack(program);
  }
  if (positions.size > 0) tidyUp(program, back, positions);
}

function callsBuiltin({ operation }: Step, meaning: "read" | "restore"): boolean {
  const isIt = (part: Expression): boolean =>
    part.kind === "builtin" && part.builtin.meaning === meaning;
  return evaluatedBy(operation).some((expression) => somePart(expression, isIt));
}

function movesPosition(step: Step): boolean {
  return callsBuiltin(step, "read") || callsBuiltin(step, "restore");
}

/** The place in the DATA after power-on or a RESTORE. */
function restoredTo({ data, entry }: Program, step: Step): number | undefined {
  if (step === entry) return 0;
  const [call] = evaluatedBy(step.operation);
  if (step.operation.kind !== "act" || call?.kind !== "builtin" || !callsBuiltin(step, "restore"))
    return;
  const line = call.args.length === 0 ? 0 : constantOf(call.args[0]);
  if (line === undefined) return undefined;
  return data.reduce(
    (sum, { origin, items }) => sum + (origin.line.number < line ? items.length : 0),
    0,
  );
}

function startsFor(step: Step, back: LookBack): boolean {
  const isFirst = back.predecessors(step).every(({ origin }) => origin !== step.origin);
  return step.origin.keyword === "FOR" && assignmentAt(step) !== undefined && isFirst;
}

function leadsToRead(start: Step): boolean {
  let step = start;
  for (let count = 0; count < 20 && ["FOR", "REM", "DATA"].includes(step.origin.keyword); count++) {
    step = step.next[0] ?? step;
  }
  return callsBuiltin(step, "read");
}

/** Gives the step that now stands where the loop ended, if the loop could be replaced. */
function replaceLoop(
  program: Program,
  back: LookBack,
  start: Step,
  run: TableLoop,
  movers: Set<Step>,
): Step | undefined {
  const isSealed = [...run.steps].every(
    (step) => step === start || back.predecessors(step).every((from) => run.steps.has(from)),
  );
  if (!isSealed || run.stores.length === 0) return undefined;
  const actions: Action[] = [];
  for (const array of new Set(run.stores.map((store) => store.array))) {
    const value = tableOf(array, run, arrayBefore(program, back, start, array, run));
    if (!value) return undefined;
    actions.push({ kind: "assign", target: reference(array), value });
  }
  for (const [counter, last] of run.counters) {
    actions.push({ kind: "assign", target: reference(counter), value: signedLiteral(last) });
  }
  const readers = [...movers].filter((step) => !run.steps.has(step) && callsBuiltin(step, "read"));
  const isContinued = [...back.latest(readers, { doers: movers })].some((step) =>
    run.steps.has(step),
  );
  if (isContinued && lineAt(program, run.position) === undefined) return undefined;

  // The steps keep the origins of the loop's statements, which would else seem unreachable.
  const origins = [...new Set([...run.steps].map(({ origin }) => origin))];
  const end = addStep(program, { kind: "skip" }, [run.exit], start.origin);
  let first = end;
  for (const origin of origins) first = addStep(program, { kind: "skip" }, [first], origin);
  for (const action of actions.reverse())
    first = addStep(program, { kind: "act", action }, [first], start.origin);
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
  { machine }: Program,
  back: LookBack,
  start: Step,
  array: Variable,
  { stores }: TableLoop,
): ExpressionOf<"newArray"> | undefined {
  const touches = (step: Step): boolean =>
    readAt(step).has(array) || replacedAt(step).includes(array);
  const latest = [...back.latest([start], { doers: new Set(back.steps.filter(touches)) })];
  if (machine.lowestSubscript !== 0) return undefined;
  if (latest.every(({ operation }) => operation.kind === "clear")) {
    const rank = stores.find((store) => store.array === array)?.subscripts ?? [];
    return {
      kind: "newArray",
      type: array.type,
      bounds: rank.map(() => numberLiteral(DEFAULT_BOUND)),
    };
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
function tidyUp(program: Program, back: LookBack, positions: Map<Step, number>): void {
  const movers = new Set([...back.steps.filter(movesPosition), ...positions.keys()]);
  const readers = back.steps.filter((step) => callsBuiltin(step, "read"));
  const latest = back.latest(readers, { doers: movers });
  const starts = [...latest]
    .filter((step) => !callsBuiltin(step, "read"))
    .map((step) => positions.get(step) ?? restoredTo(program, step) ?? 0);
  const first = starts.reduce((least, position) => Math.min(least, position), Infinity);
  for (const [step, position] of positions) {
    if (!latest.has(step)) continue;
    const args = [numberLiteral(lineAt(program, position) as number)];
    const expression: Expression = { kind: "builtin", builtin: RESTORE, args };
    step.operation = { kind: "act", action: { kind: "evaluate", expression } };
  }
  let passed = 0;
  program.data = program.data.filter(
    ({ items }) => (passed += items.length) > first || !isTabled(passed),
  );

  function isTabled(end: number): boolean {
    return [...positions.values()].some((position) => position >= end);
  }
}
