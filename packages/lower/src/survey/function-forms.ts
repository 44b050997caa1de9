import { append, reach } from "@ungoto/base";
import type { BasicType } from "@ungoto/syntax/dialects";
import { keyOf } from "../names.ts";
import { MOST_TYPINGS, type DefinedTypes, type Typing } from "./defined-types.ts";
import { entriesOf, type Entry, type Layout } from "./layout.ts";
import { formulasOfKind, namesIn } from "./mentions.ts";

/** One DEF FN, under one typing of its parameters and body. The machine types them at each call. */
export interface FunctionForm {
  entry: Entry;
  typing: Typing;
  takes: BasicType[];
}

/** By the key of each function, its forms in the listing's order. A DEF with too many goes in `refused`. */
export function findForms(
  layout: Layout,
  types: DefinedTypes,
  refused: Map<Entry, Typing[]>,
): Map<string, FunctionForm[]> {
  const forms = new Map<string, FunctionForm[]>();
  const callers = new Map<string, Entry[]>();
  for (const entry of types.isUsed && layout.byKind.has("define") ? layout.entries : [])
    for (const { name } of formulasOfKind(entry.statement, "userCall"))
      append(callers, name.stem, entry);
  const callersOf = ({ statement }: Entry): Entry[] =>
    statement.kind === "define" ? (callers.get(statement.name.stem) ?? []) : [];
  for (const entry of entriesOf(layout, "define")) {
    const { name, parameters, body, fault } = entry.statement;
    const calls = [...reach([entry], callersOf)].filter((one) => one.statement.kind !== "define");
    const keys = types
      .typingsOf([name], [entry])
      .map((typing) => types.assuming(typing, () => keyOf(name, types.of(name, entry))));
    const typings = types.typingsOf(namesIn([parameters, body, fault]), calls);
    if (typings.length > MOST_TYPINGS) refused.set(entry, typings);
    for (const typing of refused.has(entry) ? [] : typings) {
      const takes = types.assuming(typing, () => parameters.map((one) => types.of(one, entry)));
      for (const key of keys) append(forms, key, { entry, typing, takes });
    }
  }
  return forms;
}

/** Whether one function can stand for all the forms, each DEF replacing the last. */
export function areAlike(forms: FunctionForm[]): boolean {
  return forms.every(
    ({ typing, takes }) => typing.tests.length === 0 && takes.join() === forms[0].takes.join(),
  );
}
