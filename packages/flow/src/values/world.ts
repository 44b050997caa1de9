import {
  actionOf,
  evaluatedBy,
  operandsOf,
  targetsOf,
  writtenBy,
  type Expression,
  type Machine,
  type Program,
  type Variable,
} from "@ungoto/lower/ir";
import type { Model } from "./arithmetic.ts";
import { largestDrawOf } from "./draws.ts";
import { dataValuesOf, type DataValues } from "./literals.ts";
import { Layout, type Store } from "./store.ts";
import { anyValue, powerOnValue, type Arrays, type Contents } from "./value.ts";

/** What holds throughout one analysis of a program. */
export interface World extends Model {
  machine: Machine;
  layout: Layout;
  variables: Set<Variable>;
  data: DataValues;
  powerOn: Store;
  /** The store that says nothing. */
  unknown: Store;
  /** Arrays that are handed whole to the runtime, which can change them. */
  escaped: Set<Variable>;
  /** Arrays that only ever have the default size, and always the same number of subscripts. */
  defaultSized: Set<Variable>;
  /** The constants with which each variable is tested for equality: where its counting can stop. */
  landmarks: Map<Variable, Set<number>>;
}

export function unknownContents(variable: Variable, machine: Machine): Contents {
  const elements = anyValue(variable.type, machine.stringLimit);
  return variable.isArray ? { kind: "array", elements, bounds: "unknown", bare: true } : elements;
}

export function freshArray({ type }: Pick<Variable, "type">): Arrays {
  return { kind: "array", elements: powerOnValue(type), bounds: undefined, bare: true };
}

export function worldOf(program: Program, isIdeal: boolean): World {
  const { machine } = program;
  const variables = new Set<Variable>();
  const escaped = new Set<Variable>();
  const ranks = new Map<Variable, number | "other">();
  const visit = (part: Expression): void => {
    if (part.kind === "variable") {
      variables.add(part.variable);
      if (part.variable.isArray) escaped.add(part.variable);
    } else if (part.kind === "element") {
      const rank = part.subscripts.length;
      variables.add(part.array);
      ranks.set(part.array, (ranks.get(part.array) ?? rank) === rank ? rank : "other");
    }
    operandsOf(part).forEach(visit);
  };
  for (const { operation } of program.steps) {
    evaluatedBy(operation).forEach(visit);
    const action = actionOf(operation);
    if (!action) continue;
    const elements = targetsOf(action).filter((target) => target.kind === "element");
    elements.forEach(visit);
    for (const variable of writtenBy(action)) {
      variables.add(variable);
      if (variable.isArray && elements.length === 0) ranks.set(variable, "other");
    }
  }
  for (const { parameters, body } of program.functions.flatMap((it) => it.definitions)) {
    for (const parameter of parameters) variables.add(parameter);
    visit(body);
  }
  const layout = new Layout(variables);
  const isDefaultSized = (array: Variable): boolean =>
    ranks.get(array) !== "other" && !escaped.has(array);
  return {
    machine,
    largestDraw: isIdeal ? "ideal" : largestDrawOf(program),
    layout,
    variables,
    data: dataValuesOf(program.data, machine),
    powerOn: layout.filled((it) => (it.isArray ? freshArray(it) : powerOnValue(it.type))),
    unknown: layout.filled((variable) => unknownContents(variable, machine)),
    escaped,
    defaultSized: new Set([...ranks.keys()].filter(isDefaultSized)),
    landmarks: new Map(),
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
