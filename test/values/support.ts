import { canBe } from "../../packages/flow/src/values/numbers.ts";
import type { Value } from "../../packages/flow/src/values/value.ts";
import { operandsOf, type Expression, type Program } from "@ungoto/lower/ir";
import * as pipeline from "../../packages/api/src/pipeline.ts";
import { parseListing } from "../../packages/syntax/src/parse/parse-listing.ts";
import type { DialectName, NumberMode } from "../../packages/syntax/src/listing.ts";
import { readListing } from "../../packages/syntax/src/read/read-listing.ts";

export interface Setting {
  dialect?: DialectName;
  numbers?: NumberMode;
}

/** Lines may be parted by " | ". */
export function paired(source: string, { dialect = "altair", numbers = "exact" }: Setting = {}) {
  const content = source.replaceAll(" | ", "\n");
  const listing = readListing({ name: "test.bas", content }, { dialect });
  return pipeline.pair(pipeline.lower(listing, parseListing(listing), numbers)).program;
}

export const { prove } = pipeline;

export function stepsOfLine(program: Program, line: number) {
  return program.steps.filter(({ origin }) => origin.line.number === line);
}

export function holds(value: Value, actual: number | string | boolean): boolean {
  if (value.kind === "number") return canBe(value, Number(actual));
  const text = actual as string;
  return canBe(value.length, text.length) && value.members?.includes(text) !== false;
}

/** Much as it would be emitted, with every operation in brackets and a ! on what is safe. */
export function written(expression: Expression): string {
  const operands = operandsOf(expression).map(written);
  const mark = "safe" in expression && expression.safe ? "!" : "";
  const call = (name: string) => `${name}${mark}(${operands.join(", ")})`;
  switch (expression.kind) {
    case "number":
    case "string":
    case "boolean":
      return JSON.stringify(expression.value);
    case "variable":
      return expression.variable.name;
    case "element":
      return call(expression.array.name);
    case "builtin":
      return call(expression.builtin.name);
    case "userCall":
      return call(expression.callee.name);
    case "negate":
      return `-${operands[0]}`;
    default:
      if (expression.kind === "arithmetic" && expression.helper)
        return call(expression.helper.name);
      if (!("operator" in expression)) return call(expression.kind);
      return `(${operands.join(` ${expression.operator} `)})`;
  }
}

/** Mulberry32. */
export function seeded(seed: number) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (count: number) => Math.floor(next() * count);
  return { next, below, pick: <Item>(items: readonly Item[]) => items[below(items.length)] };
}

export type Random = ReturnType<typeof seeded>;
