import {
  actionOf,
  somePart,
  somePartAt,
  targetsOf,
  variableOf,
  type Action,
  type Expression,
  type Machine,
  type Program,
  type Variable,
} from "@ungoto/lower/ir";
import type { Model } from "./arithmetic.ts";
import { maySeed } from "./draws.ts";
import { dataValuesOf, type DataValues } from "./literals.ts";
import { isCheck } from "./patterns.ts";
import { Layout, type Store } from "./store.ts";
import { freshArray, powerOnValue, unknownContents } from "./value.ts";

/** What holds throughout one analysis of a program. */
export interface World extends Model {
  machine: Machine;
  layout: Layout;
  /** By slot. */
  variables: Variable[];
  /** By a step's id, the slots that what it does depends on, and those that it stores in. */
  reads: number[][];
  writes: number[][];
  /** By a step's id, 1 if it has a part that stops the program unless its operands are in range. */
  checks: Uint8Array;
  data: DataValues;
  powerOn: Store;
  /** The store that says nothing. */
  unknown: Store;
  /** Arrays that are handed whole to the runtime, which can change them. */
  escaped: Set<Variable>;
  /** Arrays that only ever have the default size, and always the same number of subscripts. */
  defaultSized: Set<Variable>;
  /** While a step is worked out: each slot that it tests for equality with a constant, then that. */
  landmarks: number[] | undefined;
  /** How many DEF FN bodies the evaluation in hand has entered. */
  calls: number;
}

const NONE: number[] = [];

/** With an `earlier` layout, its slots and its pool's numbers keep their meaning. */
export function worldOf(program: Program, earlier?: Layout): World {
  const { machine, steps } = program;
  const slots = new Map(earlier?.slots);
  const escaped = new Set<Variable>();
  const ranks = new Map<Variable, number | "other">();
  const reads: number[][] = [];
  const writes: number[][] = [];
  const checks = new Uint8Array(steps.length);
  /** Most steps have one slot or none, and those lists are shared. */
  const singles: number[][] = [];
  let read = NONE;
  let written = NONE;
  let isChecked = false;
  let seeds = false;

  function including(list: number[], variable: Variable): number[] {
    let slot = slots.get(variable);
    if (slot === undefined) slots.set(variable, (slot = slots.size));
    if (list === NONE) return (singles[slot] ??= [slot]);
    return list.includes(slot) ? list : list.concat(slot);
  }

  function note(part: Expression): boolean {
    const { kind } = part;
    if (kind === "variable") {
      read = including(read, part.variable);
      if (part.variable.isArray) escaped.add(part.variable);
    } else if (kind === "element") {
      const rank = part.subscripts.length;
      read = including(read, part.array);
      ranks.set(part.array, (ranks.get(part.array) ?? rank) === rank ? rank : "other");
      isChecked = true;
    } else if (kind === "builtin") {
      isChecked ||= isCheck(part);
      seeds ||= maySeed(part);
    }
    return false;
  }

  function noteStores(action: Action): void {
    if (action.kind === "dim") noteWhole(action.array);
    for (const target of targetsOf(action)) {
      if (target.kind === "element" || action.kind === "input") note(target);
      else if (target.variable.isArray) noteWhole(target.variable);
      written = including(written, variableOf(target));
    }
  }

  function noteWhole(array: Variable): void {
    ranks.set(array, "other");
    read = including(read, array);
    written = including(written, array);
  }

  for (let id = 0; id < steps.length; id++) {
    const action = actionOf(steps[id].operation);
    read = written = NONE;
    isChecked = false;
    somePartAt(steps[id], note);
    if (action) noteStores(action);
    reads.push(read);
    writes.push(written);
    checks[id] = Number(isChecked);
  }
  const { largest, largestUnseeded = largest } = machine.draws;
  const largestDraw = seeds ? largest : largestUnseeded;
  for (const { parameters, body } of program.functions.flatMap((it) => it.definitions)) {
    read = parameters.reduce(including, NONE);
    somePart(body, note);
  }

  const layout = new Layout(slots, earlier?.pool);
  const isDefaultSized = (array: Variable): boolean =>
    ranks.get(array) !== "other" && !escaped.has(array);
  return {
    machine,
    largestDraw,
    isIdeal: false,
    drawsDiffer: false,
    layout,
    variables: [...slots.keys()],
    reads,
    writes,
    checks,
    data: dataValuesOf(program.data, machine),
    powerOn: layout.filled((it) => (it.isArray ? freshArray(it.type) : powerOnValue(it.type))),
    unknown: layout.filled((variable) => unknownContents(variable, machine)),
    escaped,
    defaultSized: new Set([...ranks.keys()].filter(isDefaultSized)),
    landmarks: undefined,
    calls: 0,
  };
}
