import type { Dialect } from "@ungoto/api";
import { printTree } from "@ungoto/structure/inspect";
import { statementsIn, type Statement } from "@ungoto/structure/tree";
import { Analysis } from "../../packages/api/src/analysis.ts";
import { loadListing } from "../../packages/api/src/load-listing.ts";

/** Lines may be parted by " | ". */
export function structured(source: string, dialect: Dialect = "altair") {
  return new Analysis(loadListing(source.replaceAll(" | ", "\n"), { dialect })).structured;
}

/** Each function but the first, as `purpose line(parameters): results or words`. */
export function signatures(source: string, dialect?: Dialect) {
  return structured(source, dialect)
    .functions.slice(1)
    .map(({ routine: { kind, purpose, origin, parameters, results, words, result } }) => {
      const given = results?.map(({ name }) => name) ?? words?.map(({ value }) => value);
      const answer = given?.join() ?? (result === "void" ? "" : result);
      const taken = parameters.map(({ name }) => name);
      return `${purpose ?? kind} ${origin.line.number}(${taken})${answer && `: ${answer}`}`;
    });
}

export function tree(source: string, dialect?: Dialect) {
  return printTree(structured(source, dialect));
}

export function count(source: string, test: (statement: Statement) => unknown, dialect?: Dialect) {
  const { functions } = structured(source, dialect);
  return functions.flatMap(({ body }) => statementsIn(body)).filter(test).length;
}

export const isLabelled = (one: Statement) =>
  (one.kind === "break" || one.kind === "continue") && one.label;
export const isLoop = ({ kind }: Statement) => kind === "loop";

export function sharedIn(source: string) {
  return structured(source).shared.flatMap(({ variable, value }) => (value ? [] : variable.name));
}

/** Lines from `first` on that count and print, and have no subject. */
export function filler(first: number, length: number, name = "K") {
  const line = (at: number) => `${first + at} ${name}=${name}+${at}:PRINT ${name};"${first + at}"`;
  return Array.from({ length }, (_, at) => line(at)).join(" | ");
}
