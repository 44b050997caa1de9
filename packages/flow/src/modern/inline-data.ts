import {
  acting,
  arithmetic,
  assigning,
  assignmentAt,
  constantOf,
  evaluatedBy,
  insertAfter,
  insertBefore,
  numberLiteral,
  partsOf,
  reference,
  writtenAt,
  type Expression,
  type Loop,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { Builtin } from "@ungoto/syntax";
import { LookBack } from "../data/look-back.ts";
import { rewriteReads } from "../data/rename.ts";
import { literalOf, runTableLoop, type DataItem } from "../data/table-loop.ts";
import { callsBuiltin, putTables, restoredPosition, tablesOf } from "../data/tables.ts";
import type { DataState } from "../data/webs.ts";
import { callOf } from "../values/patterns.ts";

/** Each READ costs a search or two of the whole program. */
const MOST_READS = 120;
/** A FOR's own steps, and the remarks between it and its first READ. */
const LONGEST_LEAD = 20;

/** A FOR that counts up by 1 from a constant, and starts each pass with the same READs. */
interface ReadingLoop {
  /** The steps that set its counter, that open it, and that follow its last pass. */
  start: Step;
  opener: Step;
  exit: Step;
  counter: Variable;
  first: number;
  /** How many passes it makes unless it is left early, if that is a constant. */
  passes?: number;
  reads: Step[];
}

/**
 * If it is known which items every READ takes, they become literals and the DATA goes.
 *
 *     READ N                           =>    n = 5;
 *     FOR I=1 TO N: READ W$: ...       =>    const words = ["A", "B"]; for (...) { w = words[i - 1]; ...
 */
export function inlineData({ program }: DataState): void {
  if (!program.machine.isModern || program.data.length === 0) return;
  const plan = new Plan(program);
  if (!plan.isComplete()) return;
  for (const change of plan.changes) change();
  for (const step of plan.restores) step.operation = { kind: "skip" };
  program.data = [];
}

class Plan {
  readonly changes: (() => void)[] = [];
  readonly restores: Step[];
  private readonly program: Program;
  private readonly items: DataItem[];
  private readonly back: LookBack;
  private readonly readers: Step[];
  /** All that moves the place in the DATA, with the place after it where that is known. */
  private readonly movers: Step[];
  private readonly positions = new Map<Step, number>();

  constructor(program: Program) {
    this.program = program;
    this.items = program.data.flatMap((line) => line.items);
    // The way out of a loop needs a step of its own, to be told from a jump out of its body.
    const tests = program.steps.filter(({ operation: it }) => it.kind === "branch" && it.repeats);
    for (const test of tests) insertAfter(program, test, { kind: "skip" }, 1);
    this.back = new LookBack(program);
    const { steps } = this.back.flow;
    this.readers = steps.filter((step) => callsBuiltin(step, "read"));
    this.restores = steps.filter((step) => callsBuiltin(step, "restore"));
    this.movers = [...this.readers, ...this.restores];
    this.positions.set(program.entry, 0);
    for (const step of this.restores) {
      const position = restoredPosition(program, step);
      if (position !== undefined) this.positions.set(step, position);
    }
  }

  isComplete(): boolean {
    const { readers, restores, positions } = this;
    if (readers.length === 0 || readers.length > MOST_READS) return false;
    if (!readers.every(readIn) || !restores.every((step) => positions.has(step))) return false;
    const waiting = new Set(readers);
    for (let count = 0; count !== waiting.size && !this.back.isSpent;) {
      count = waiting.size;
      for (const step of waiting) for (const done of this.settle(step)) waiting.delete(done);
    }
    return waiting.size === 0;
  }

  /** Plans this READ, if its place is known by now, and gives all those that it has planned. */
  private settle(read: Step): Step[] {
    const position = this.positionAt(read);
    if (position === undefined) return this.asTable(read) ?? this.asLists(read) ?? [];
    const value = this.literalAt(position, read);
    if (!value) return [];
    this.positions.set(read, position + 1);
    this.changes.push(() => replaceRead(read, value));
    return [read];
  }

  private positionAt(step: Step): number | undefined {
    const latest = this.back.latest([step], { doers: this.movers });
    const [position, ...others] = new Set(latest.map((one) => this.positions.get(one)));
    return others.length === 0 ? position : undefined;
  }

  private literalAt(position: number, read: Step): Expression | undefined {
    return literalOf(this.items[position], readIn(read)?.result, this.program.machine);
  }

  private leavesAt(exit: Step, position: number): void {
    this.movers.push(exit);
    this.positions.set(exit, position);
  }

  /** The steps that lead straight to a READ, nearest first, going into each loop by its FOR. */
  private leadTo(read: Step): Step[] {
    const lead: Step[] = [];
    for (let step = read; lead.length < LONGEST_LEAD;) {
      const before = this.back.flow.predecessors(step);
      const outer = before.filter(({ operation: it }) => it.kind !== "branch" || !it.repeats);
      if (outer.length !== 1) break;
      const { operation, origin } = outer[0];
      if (!["act", "skip"].includes(operation.kind) && origin.keyword !== "FOR") break;
      lead.push((step = outer[0]));
    }
    return lead;
  }

  private asTable(read: Step): Step[] | undefined {
    const lead = this.leadTo(read);
    const starts = lead.filter(
      ({ origin }, at) => origin.keyword === "FOR" && lead[at + 1]?.origin !== origin,
    );
    for (const start of starts.reverse()) {
      const position = this.positionAt(start);
      if (position === undefined) continue;
      const run = runTableLoop(start, this.items, position, this.program.machine);
      const actions = run?.steps.has(read) && tablesOf(this.program, this.back, start, run);
      if (!run || !actions) continue;
      this.leavesAt(run.exit, run.position);
      this.changes.push(() => putTables(this.program, start, run, actions));
      return this.readers.filter((step) => run.steps.has(step));
    }
    return undefined;
  }

  private asLists(read: Step): Step[] | undefined {
    const found = this.loopOf(read);
    const position = found && this.positionAt(found.opener);
    if (!found || position === undefined) return undefined;
    const { reads, passes, exit } = found;
    const lists = reads.map((): Expression[] => []);
    for (let pass = 0; pass < (passes ?? Infinity); pass++) {
      const from = position + pass * reads.length;
      const row = reads.map((step, at) => this.literalAt(from + at, step));
      const lacking = row.indexOf(undefined);
      if (lacking < 0) row.forEach((value, at) => lists[at].push(value as Expression));
      else if (passes === undefined && pass > 0 && endsNumbers(this.items[from + lacking])) break;
      else return undefined;
    }
    if (passes !== undefined) this.leavesAt(exit, position + passes * reads.length);
    this.changes.push(() => reads.forEach((step, at) => this.putList(found, step, lists[at])));
    return reads;
  }

  private loopOf(read: Step): ReadingLoop | undefined {
    const lead = this.leadTo(read);
    const opener = lead.find(({ operation }) => operation.kind === "for");
    if (opener?.operation.kind !== "for" || opener.operation.loop.isStrayedInto) return undefined;
    const own = ownSteps(this.back.flow.steps, opener.operation.loop);
    if (!own) return undefined;
    const { advance, test, counter, limit } = own;
    const setting = lead.slice(lead.indexOf(opener)).find((it) => writtenAt(it).includes(counter));
    const value = setting?.origin === opener.origin ? assignmentAt(setting)?.value : undefined;
    const first = value && constantOf(value);
    if (!setting || first === undefined || !Number.isInteger(first)) return undefined;

    const reads: Step[] = [];
    for (let step = opener.next[0]; step !== advance; step = step.next[0]) {
      if (!["act", "skip"].includes(step.operation.kind)) break;
      if (step !== opener.next[0] && this.back.flow.predecessors(step).length > 1) break;
      if (this.readers.includes(step)) reads.push(step);
    }
    // From one pass to the next, nothing else may move the place or the counter.
    const stores = this.back.flow.steps.filter((step) => writtenAt(step).includes(counter));
    const doers = [...this.movers, ...stores, opener];
    const follows = (step: Step, ...allowed: (Step | undefined)[]): boolean =>
      this.back.latest([step], { doers }).every((one) => allowed.includes(one));
    const isRegular =
      reads[0] === read &&
      follows(read, opener, advance) &&
      follows(advance, reads.at(-1)) &&
      reads.slice(1).every((step, at) => follows(step, reads[at]));
    if (!isRegular) return undefined;
    const passes =
      limit !== undefined && limit >= first ? Math.floor(limit - first) + 1 : undefined;
    return { start: setting, opener, exit: test.next[1], counter, first, passes, reads };
  }

  private putList(
    { start, counter, first }: ReadingLoop,
    read: Step,
    contents: Expression[],
  ): void {
    const type = readIn(read)?.result ?? "number";
    const name = type === "string" ? "texts" : "values";
    const array: Variable = { name, type, isArray: true, role: "temporary", plainRank: 1 };
    const bounds = [numberLiteral(contents.length - 1)];
    const list: Expression = { kind: "newArray", type, bounds, contents, plain: "proved" };
    this.program.variables.push(array);
    insertBefore(this.program, start, acting(assigning(array, list)));
    const [count, offset] = [reference(counter), numberLiteral(Math.abs(first))];
    const index = first === 0 ? count : arithmetic(first > 0 ? "-" : "+", count, offset);
    replaceRead(read, { kind: "element", array, subscripts: [index], safe: true });
  }
}

/** The builtin of a step that makes one READ, whose failure no handler can trap. */
function readIn(step: Step): Builtin | undefined {
  const calls = partsOf(evaluatedBy(step.operation)).flatMap((part) => callOf(part, "read") ?? []);
  return calls.length === 1 && assignmentAt(step) ? calls[0].builtin : undefined;
}

function replaceRead(step: Step, value: Expression): void {
  rewriteReads([step], (part) => (callOf(part, "read") ? { ...value, span: part.span } : part));
}

/** Whether a READ of a number is sure to fail at the item. */
function endsNumbers(item: DataItem | undefined): boolean {
  return !item || /^[A-CF-Z]/i.test(item.text.trim());
}

/** The one NEXT of a loop that counts up by 1, and its limit if that is a constant. */
function ownSteps(
  steps: Step[],
  loop: Loop,
): { advance: Step; test: Step; counter: Variable; limit?: number } | undefined {
  const advances = steps.filter(({ operation: it }) => it.kind === "act" && it.advances === loop);
  const tests = steps.filter(({ operation: it }) => it.kind === "branch" && it.repeats === loop);
  if (advances.length !== 1 || tests.length !== 1) return undefined;
  const [[advance], [test]] = [advances, tests];
  const { target, value } = assignmentAt(advance) ?? {};
  const [condition] = evaluatedBy(test.operation);
  const isByOne =
    value?.kind === "arithmetic" && value.operator === "+" && constantOf(value.right) === 1;
  if (!isByOne || target?.kind !== "variable") return undefined;
  const isUpTo = condition.kind === "compare" && condition.operator === "<=";
  const limit = isUpTo ? constantOf(condition.right) : undefined;
  return { advance, test, counter: target.variable, limit };
}
