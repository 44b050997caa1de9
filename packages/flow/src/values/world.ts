import { Edges } from "@ungoto/base";
import {
  actionOf,
  somePart,
  somePartAt,
  targetsOf,
  writtenBy,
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
import { anyValue, freshArray, powerOnValue, type Arrays, type Contents } from "./value.ts";

/** What holds throughout one analysis of a program. */
export interface World extends Model {
  machine: Machine;
  layout: Layout;
  /** By slot. */
  variables: Variable[];
  /** For each step, the slots that what it does depends on, and those that it stores in. */
  reads: Edges;
  writes: Edges;
  /** For each step, 1 if it tests, checks or stores anything. */
  works: Uint8Array;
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
}

export function unknownContents(variable: Variable, machine: Machine): Contents {
  const elements = anyValue(variable.type, machine.stringLimit);
  return variable.isArray ? { kind: "array", elements, bounds: "unknown", bare: true } : elements;
}

/** With an `earlier` layout, its slots and its pool's numbers keep their meaning. */
export function worldOf(program: Program, earlier?: Layout): World {
  const { machine, steps } = program;
  const slots = new Map(earlier?.slots);
  const variables = [...slots.keys()];
  const escaped = new Set<Variable>();
  const ranks = new Map<Variable, number | "other">();
  const works = new Uint8Array(steps.length);
  const lastReaders = variables.map(() => -1);
  let read: number[] = [];
  let reader = 0;
  let seeds = false;

  function slotOf(variable: Variable): number {
    let slot = slots.get(variable);
    if (slot === undefined) {
      slots.set(variable, (slot = variables.push(variable) - 1));
      lastReaders.push(-1);
    }
    return slot;
  }

  function noteRead(variable: Variable): void {
    const slot = slotOf(variable);
    if (lastReaders[slot] !== reader) read.push(slot);
    lastReaders[slot] = reader;
  }

  function note(part: Expression): boolean {
    const { kind } = part;
    if (kind === "variable") {
      noteRead(part.variable);
      if (part.variable.isArray) escaped.add(part.variable);
    } else if (kind === "element") {
      const rank = part.subscripts.length;
      noteRead(part.array);
      ranks.set(part.array, (ranks.get(part.array) ?? rank) === rank ? rank : "other");
      works[reader] = 1;
    } else if (kind === "builtin" && reader < steps.length) {
      if (isCheck(part)) works[reader] = 1;
      seeds ||= maySeed(part);
    }
    return false;
  }

  function noteStores(action: Action, written: number[]): void {
    for (const target of targetsOf(action)) if (target.kind === "element") note(target);
    for (const variable of writtenBy(action)) {
      written.push(slotOf(variable));
      works[reader] = 1;
      const isReplaced =
        action.kind === "dim" || (action.kind === "assign" && action.target.kind === "variable");
      if (variable.isArray && isReplaced) ranks.set(variable, "other");
      if (variable.isArray || !isReplaced) noteRead(variable);
    }
  }

  const written: number[] = [];
  const writtenEnds = new Int32Array(steps.length);
  const reads = Edges.of(steps.length, (id, targets) => {
    const { operation } = steps[id];
    const action = actionOf(operation);
    reader = id;
    read = targets;
    somePartAt(steps[id], note);
    if (action) noteStores(action, written);
    else if (operation.kind === "branch" || operation.kind === "select") works[id] = 1;
    writtenEnds[id] = written.length;
  });
  const writes = Edges.of(steps.length, (id, targets) => {
    while (targets.length < writtenEnds[id]) targets.push(written[targets.length]);
  });
  reader = steps.length;
  for (const { parameters, body } of program.functions.flatMap((it) => it.definitions)) {
    parameters.forEach(slotOf);
    somePart(body, note);
  }

  const layout = new Layout(slots, earlier?.pool);
  const isDefaultSized = (array: Variable): boolean =>
    ranks.get(array) !== "other" && !escaped.has(array);
  const { largest, largestUnseeded = largest } = machine.draws;
  return {
    machine,
    largestDraw: seeds ? largest : largestUnseeded,
    isIdeal: false,
    drawsDiffer: false,
    layout,
    variables,
    reads,
    writes,
    works,
    data: dataValuesOf(program.data, machine),
    powerOn: layout.filled((it) => (it.isArray ? freshArray(it.type) : powerOnValue(it.type))),
    unknown: layout.filled((variable) => unknownContents(variable, machine)),
    escaped,
    defaultSized: new Set([...ranks.keys()].filter(isDefaultSized)),
    landmarks: undefined,
  };
}

export function contentsOf(variable: Variable, store: Store, world: World): Contents {
  const isKnown = !variable.isArray || !world.escaped.has(variable);
  const contents = isKnown ? world.layout.get(store, variable) : undefined;
  return contents ?? unknownContents(variable, world.machine);
}

export function arrayOf(array: Variable, store: Store, world: World): Arrays {
  return contentsOf(array, store, world) as Arrays;
}
