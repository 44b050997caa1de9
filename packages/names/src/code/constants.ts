// Numbers that the listing has a word for: a menu's answers, and the size of an array.
import { append, groupBy } from "@ungoto/base";
import { variableOf, type Expression, type Variable } from "@ungoto/lower/ir";
import { plural, singular } from "../english/inflect.ts";
import { headOf } from "../english/phrases.ts";
import { newEntry, type Entry } from "../entries.ts";
import { counterOf, limitOf, lineOf, variableIn } from "../evidence/facts.ts";
import type { Scope } from "../scope.ts";
import type { Choice } from "./choices.ts";
import type { Context } from "./context.ts";

/** A smaller array is as likely to be a record. */
const LEAST_SIZE = 4;

export interface NamedNumber {
  entry: Entry;
  literals: Expression[];
}

function wholeIn(literal: Expression | undefined): number | undefined {
  return literal?.kind === "number" && !literal.reader && Number.isInteger(literal.value)
    ? literal.value
    : undefined;
}

class Constants {
  readonly found = new Map<string, NamedNumber>();
  private readonly module: Scope<Entry>;

  constructor(module: Scope<Entry>) {
    this.module = module;
  }

  add(words: string[], literal: Expression, line: number, evidence: string): void {
    const value = wholeIn(literal);
    const name = words.join("_").toUpperCase();
    if (value === undefined || !/^[A-Z]/.test(name)) return;
    let known = this.found.get(`${name} ${value}`);
    if (!known) {
      const entry = {
        ...newEntry({ value }, "constants", `${value}@${line}`, name),
        lines: [line],
        scopes: [this.module],
        evidence,
      };
      this.found.set(`${name} ${value}`, (known = { entry, literals: [] }));
    }
    known.literals.push(literal);
  }
}

function noteAnswers(constants: Constants, choices: Choice[]): void {
  const menus = [...groupBy(choices, ({ menu }) => menu).values()];
  const byValue = (a: Choice, b: Choice): number =>
    (wholeIn(a.literal) ?? 0) - (wholeIn(b.literal) ?? 0);
  for (const { literal, isAsTyped, entry, site } of menus.flatMap((own) => own.sort(byValue))) {
    if (isAsTyped) constants.add(entry.words, literal, lineOf(site), "the menu's entry for it");
  }
}

/** A bound of a DIM, where two or more loops over that subscript end at the same number. */
function noteSizes(constants: Constants, context: Context): void {
  const { facts, grids } = context.evidence;
  const limits = new Map<Variable, Expression[]>();
  for (const { statement } of facts.loops) {
    const [counter, limit] =
      statement.kind === "loop" ? [counterOf(statement), limitOf(statement)] : [];
    if (counter && limit && (wholeIn(limit) ?? 0) >= LEAST_SIZE) append(limits, counter, limit);
  }
  const indexers = new Map<Variable, Set<Variable>[]>();
  for (const { part } of facts.elements) {
    part.subscripts.forEach((subscript, at) => {
      const counter = variableIn(subscript);
      if (!counter || !limits.has(counter)) return;
      if (!indexers.has(part.array)) indexers.set(part.array, []);
      ((indexers.get(part.array) as Set<Variable>[])[at] ??= new Set()).add(counter);
    });
  }
  const claimed = new Set<Expression>();
  const made = [
    ...facts.constants,
    ...[...facts.stores.values()].flatMap((stores) =>
      stores.flatMap(({ target, value }) => (value ? [[variableOf(target), value] as const] : [])),
    ),
  ];
  for (const [array, value] of made) {
    const meaning = value.kind === "newArray" ? context.meaningOf(array) : undefined;
    if (value.kind !== "newArray" || !meaning || value.bounds.length === 0) continue;
    const { bounds } = value;
    const isSquare = bounds.every((one) => wholeIn(one) === wholeIn(bounds[0]));
    const head = meaning[headOf(meaning)];
    for (const axes of isSquare ? [bounds.map((_, at) => at)] : bounds.map((_, at) => [at])) {
      const size = wholeIn(bounds[axes[0]]);
      const counters = new Set(axes.flatMap((at) => [...(indexers.get(array)?.[at] ?? [])]));
      const ends = [...counters]
        .flatMap((one) => limits.get(one) ?? [])
        .filter((one) => wholeIn(one) === size && !claimed.has(one));
      const axis = isSquare ? undefined : grids.get(array)?.[axes[0]];
      const line = bounds[0].span?.statement.line.number;
      if (ends.length < 2 || line === undefined || (!isSquare && !axis && axes[0] > 0)) continue;
      const words = axis
        ? [plural(axis)]
        : (bounds.length > 1 && isSquare) || head === singular(head)
          ? [singular(head), "size"]
          : [singular(head), "count"];
      for (const literal of [...axes.map((at) => bounds[at]), ...ends]) {
        claimed.add(literal);
        constants.add(words, literal, line, `the size of ${array.name}()`);
      }
    }
  }
}

export function findConstants(
  context: Context,
  choices: Choice[],
  module: Scope<Entry>,
): NamedNumber[] {
  const constants = new Constants(module);
  noteAnswers(constants, choices);
  noteSizes(constants, context);
  return [...constants.found.values()];
}
