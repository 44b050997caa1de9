import type { Routine, UserFunction, Variable } from "@ungoto/flow/expression";
import type { StructuredProgram } from "@ungoto/structure/tree";
import { InputError, type Diagnostic } from "@ungoto/syntax/diagnostic";
import { addTo } from "../tree/group.ts";
import { formatNames, quote, SECTIONS, type NamesFile, type Section } from "./names-file.ts";
import { RESERVED } from "./reserved.ts";
import { routineName } from "./routine-name.ts";
import type { Scope } from "./scope.ts";
import { surveyProgram, type Survey } from "./survey.ts";
import {
  isFromListing,
  userFunctionName,
  userFunctionSpelling,
  variableName,
} from "./variable-name.ts";

type Named = Variable | Routine | UserFunction;

/** What the converted code calls each variable and function. */
export interface Naming {
  names: Map<Named, string>;
  /** The text of a names file that lists every name. */
  starter: string;
  /** Warnings of keys in the user's file that match nothing. */
  diagnostics: Diagnostic[];
}

interface Entry {
  thing: Named;
  section: Section;
  /** Its key in a names file, less the `@line` that tells it from others with the same one. */
  stem: string;
  /** The BASIC lines that mention it, in order. */
  lines: number[];
  scopes: Scope<Entry>[];
  name: string;
  /** Of those that want one name, the heaviest gets it. */
  weight: number;
  /** The key under which the user named it. */
  chosenAs?: string;
}

function variableEntries({ variables }: Survey<Entry>): Entry[] {
  const listed = [...variables.keys()].filter(({ role }) => role === "listing");
  const scalars = new Set(listed.filter(({ isArray }) => !isArray).map(({ name }) => name));
  return [...variables].map(([variable, { scopes, lines, isCounter }]) => ({
    thing: variable,
    section: variable.role === "control" ? "flags" : "variables",
    stem: variable.name + (variable.isArray && isFromListing(variable) ? "()" : ""),
    lines: lines.sort((a, b) => a - b),
    scopes,
    name: variableName(variable, scalars),
    weight: lines.length * (isCounter ? 10 : 1),
  }));
}

function functionEntries({ program, functions }: StructuredProgram, scope: Scope<Entry>): Entry[] {
  const common = { section: "functions" as const, scopes: [scope], weight: 0 };
  return [
    ...functions.map((one) => {
      const { routine } = one;
      const line = routine.origin.line.number;
      const isMain = routine.kind === "main";
      const [stem, weight] = isMain ? ["start", Number.MAX_SAFE_INTEGER] : [String(line), 0];
      const name = routineName(one, program);
      return { ...common, thing: routine, stem, lines: [line], name, weight };
    }),
    ...program.functions.map((callee) => {
      const [stem, name] = [userFunctionSpelling(callee), userFunctionName(callee)];
      return { ...common, thing: callee, stem, lines: [], name };
    }),
  ];
}

/** Entries by section and stem, each group in the order of the listing. */
function groupByStem(entries: Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries.toSorted((a, b) => (a.lines[0] ?? 0) - (b.lines[0] ?? 0))) {
    addTo(groups, `${entry.section} ${entry.stem}`, entry);
  }
  return groups;
}

/** `X` where there is one, else `X@530`, and `X@530#2` for a second that starts on that line. */
function keysOf(group: Entry[]): string[] {
  const counts = new Map<string, number>();
  return group.map(({ section, stem, lines }) => {
    const key = group.length === 1 || section === "functions" ? stem : `${stem}@${lines[0] ?? 0}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts.get(key) === 1 ? key : `${key}#${counts.get(key)}`;
  });
}

/** A key with a line still finds its variable when a patch has moved the first mention. */
function applyChoices(groups: Map<string, Entry[]>, chosen: NamesFile): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const exact = new Map<string, Entry>();
  for (const group of groups.values()) {
    keysOf(group).forEach((key, index) => exact.set(`${group[0].section} ${key}`, group[index]));
  }
  for (const section of SECTIONS) {
    for (const [key, name] of chosen[section]) {
      const [, stem, line] = /^([^]*?)(?:@(\d+))?(?:#\d+)?$/.exec(key) ?? [];
      const group = groups.get(`${section} ${stem}`) ?? [];
      const own = exact.get(`${section} ${key}`);
      const found = own ? [own] : group.filter(({ lines }) => !line || lines.includes(+line));
      for (const entry of found) {
        const isMoreExact = own || !entry.chosenAs || (line && entry.chosenAs === stem);
        if (isMoreExact) Object.assign(entry, { name, chosenAs: key });
      }
      if (found.length > 0) continue;
      const message = `${chosen.file}: nothing matches ${quote(key)} in "${section}", so the name ${name} is not used.`;
      diagnostics.push({ rule: "unknown-name", severity: "warning", message });
    }
  }
  return diagnostics;
}

function rivalOf({ scopes }: Entry, name: string): Entry | undefined {
  return scopes.map((scope) => scope.rival(name)).find((rival) => rival !== undefined);
}

function checkChoice(entry: Entry, isReserved: boolean, file: string): void {
  const { name, chosenAs, stem } = entry;
  if (isReserved) {
    throw new InputError(
      `${file}: ${quote(chosenAs)} cannot be called ${name}, which TypeScript or the runtime already uses.`,
    );
  }
  const rival = rivalOf(entry, name);
  if (rival && rival.stem !== stem) {
    throw new InputError(
      `${file}: ${quote(rival.chosenAs)} and ${quote(chosenAs)} cannot both be called ${name}.`,
    );
  }
}

/** The name wanted if it is free, else one that says where the thing is: `xAt530`. */
function freeName(entry: Entry, reserved: Set<string>): string {
  const { name, section, lines } = entry;
  const isFree = (candidate: string): boolean =>
    !reserved.has(candidate) && !rivalOf(entry, candidate);
  if (isFree(name)) return name;
  const isVariable = section !== "functions";
  if (isVariable && reserved.has(name) && isFree(`${name}Value`)) return `${name}Value`;
  const placed = lines.length === 0 || name.endsWith(`${lines[0]}`) ? name : `${name}At${lines[0]}`;
  let candidate = placed;
  for (let count = 2; !isFree(candidate); count++) candidate = `${placed}_${count}`;
  return candidate;
}

/** Names every variable and function. Throws an InputError if a name that the user chose clashes. */
export function nameProgram(structured: StructuredProgram, chosen?: NamesFile): Naming {
  const survey = surveyProgram<Entry>(structured);
  const reserved = new Set([...RESERVED, ...survey.builtins]);
  const entries = [...variableEntries(survey), ...functionEntries(structured, survey.module)];
  const groups = groupByStem(entries);
  const diagnostics = chosen ? applyChoices(groups, chosen) : [];

  entries.sort((a, b) => Number(!a.chosenAs) - Number(!b.chosenAs) || b.weight - a.weight);
  for (const entry of entries) {
    if (chosen && entry.chosenAs) checkChoice(entry, reserved.has(entry.name), chosen.file);
    entry.name = freeName(entry, reserved);
    for (const scope of entry.scopes) scope.declare(entry.name, entry);
  }
  const keyed = [...groups.values()].flatMap((group) =>
    keysOf(group).map((key, index) => ({ ...group[index], key })),
  );
  const names = new Map(entries.map(({ thing, name }) => [thing, name]));
  return { names, starter: formatNames(keyed), diagnostics };
}
