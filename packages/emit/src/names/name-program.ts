import { InputError } from "@ungoto/base";
import type { Draft } from "../draft.ts";
import { applyChoices, keysOf, type Entry } from "./entries.ts";
import { formatNames, quote } from "./names-file.ts";
import { nameUnions } from "./unions.ts";
import { RESERVED } from "./reserved.ts";
import type { Scope } from "./scope.ts";
import { surveyProgram } from "./survey.ts";

function wantedBy({ chosen, defaultName }: Entry): string {
  return chosen?.name ?? defaultName;
}

/** A names file may repeat a default name, as the starter does; that is no choice of the user's. */
function isRenamed(entry: Entry): boolean {
  return wantedBy(entry) !== entry.defaultName;
}

function rivalFor(name: string, scopes: Scope<Entry>[]): Entry | undefined {
  return scopes.find((scope) => scope.rival(name))?.rival(name);
}

function checkChoice(
  entry: Entry,
  scopes: Scope<Entry>[],
  reserved: Set<string>,
  file: string,
): void {
  if (!entry.chosen) return;
  const { key, name } = entry.chosen;
  if (reserved.has(name) && isRenamed(entry)) {
    throw new InputError(
      `${file}: ${quote(key)} cannot be called ${name}, which TypeScript or the runtime already uses.`,
    );
  }
  const rival = rivalFor(name, scopes);
  if (rival?.chosen && rival.stem !== entry.stem && (isRenamed(rival) || isRenamed(entry))) {
    throw new InputError(
      `${file}: ${quote(rival.chosen.key)} and ${quote(key)} cannot both be called ${name}.`,
    );
  }
}

/** The name wanted if it is free, else one that says where the thing is: `xAt530`. */
function freeName(entry: Entry, scopes: Scope<Entry>[], reserved: Set<string>): string {
  const name = wantedBy(entry);
  const isFree = (candidate: string): boolean =>
    !reserved.has(candidate) && !rivalFor(candidate, scopes);
  if (isFree(name)) return name;
  const isVariable = entry.section !== "functions";
  if (isVariable && reserved.has(name) && isFree(`${name}Value`)) return `${name}Value`;
  const line = entry.lines.at(0);
  const placed = line === undefined || name.endsWith(`${line}`) ? name : `${name}At${line}`;
  let candidate = placed;
  for (let count = 2; !isFree(candidate); count++) candidate = `${placed}_${count}`;
  return candidate;
}

/** Names every variable and function. Throws an InputError if a name that the user chose clashes. */
export function nameProgram(draft: Draft): void {
  const { names, localNames, emitted } = draft;
  const file = draft.options.names;
  const { entries, builtins } = surveyProgram(draft);
  const reserved = new Set([...RESERVED, ...builtins]);
  if (file) emitted.diagnostics = applyChoices(entries, file);
  for (const { routine } of draft.functions) localNames.set(routine, new Map());

  const byPriority = (a: Entry, b: Entry): number =>
    Number(!a.chosen) - Number(!b.chosen) || b.weight - a.weight;
  for (const entry of entries.toSorted(byPriority)) {
    for (const { routine, scopes } of entry.homes) {
      if (file) checkChoice(entry, scopes, reserved, file.file);
      const name = freeName(entry, scopes, reserved);
      for (const scope of scopes) scope.declare(name, entry);
      if (routine) localNames.get(routine)?.set(entry.thing, name);
      if (!names.has(entry.thing) || name === wantedBy(entry)) names.set(entry.thing, name);
    }
  }
  nameUnions(draft);
  emitted.starterNames = formatNames((section) => {
    const keys = keysOf(entries, section);
    const sorted: Record<string, string | undefined> = Object.create(null);
    for (const key of [...keys.keys()].sort())
      sorted[key] = names.get((keys.get(key) as Entry).thing);
    return sorted;
  });
}
