import { append, type Diagnostic } from "@ungoto/base";
import type { Routine } from "@ungoto/lower/ir";
import type { Named } from "../draft.ts";
import { quote, SECTIONS, type NamesFile, type Section } from "./names-file.ts";
import type { Scope } from "./scope.ts";

/** One thing that needs a name. */
export interface Entry {
  thing: Named;
  section: Section;
  /** Its key in a names file, less the `@line` that tells it from others with the same one. */
  stem: string;
  /** The BASIC lines that mention it, in order, once for each mention. */
  lines: number[];
  /** Where it is declared. In each function that declares it, it can have a different name. */
  homes: { routine: Routine | undefined; scopes: Scope<Entry>[] }[];
  defaultName: string;
  /** Of those that want one name, the heaviest gets it. */
  weight: number;
  chosen: { key: string; name: string } | undefined;
}

export function newEntry(thing: Named, section: Section, stem: string, defaultName = ""): Entry {
  return { thing, section, stem, lines: [], homes: [], defaultName, weight: 0, chosen: undefined };
}

function groupByStem(entries: Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) append(groups, `${entry.section} ${entry.stem}`, entry);
  return groups;
}

/** `X` where there is one, else `X@530`, and `X@530#2` for a second that starts on that line. */
export function keysOf(entries: Entry[]): Map<Entry, string> {
  const keys = new Map<Entry, string>();
  for (const group of groupByStem(entries).values()) {
    const counts = new Map<string, number>();
    for (const entry of group) {
      const { section, stem, lines } = entry;
      const key = group.length === 1 || section === "functions" ? stem : `${stem}@${lines[0] ?? 0}`;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      keys.set(entry, count === 1 ? key : `${key}#${count}`);
    }
  }
  return keys;
}

/**
 * Notes the user's choice on each entry, and warns of keys that match none. A key with a line still
 * finds its variable when a patch has moved the first mention.
 */
export function applyChoices(entries: Entry[], names: NamesFile): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const groups = groupByStem(entries);
  const exact = new Map(
    [...keysOf(entries)].map(([entry, key]) => [`${entry.section} ${key}`, entry]),
  );
  for (const section of SECTIONS) {
    for (const [key, name] of names[section]) {
      const [, stem, line] = /^([^]*?)(?:@(\d+))?(?:#\d+)?$/.exec(key) ?? [];
      const group = groups.get(`${section} ${stem}`) ?? [];
      const own = exact.get(`${section} ${key}`);
      const found = own
        ? [own]
        : group.filter(({ lines }) => !line || lines.includes(Number(line)));
      for (const entry of found) {
        const isMoreExact = own || !entry.chosen || (line && entry.chosen.key === stem);
        if (isMoreExact) entry.chosen = { key, name };
      }
      if (found.length > 0) continue;
      const message = `${names.file}: nothing matches ${quote(key)} in "${section}", so the name ${name} is not used.`;
      diagnostics.push({ rule: "unknown-name", severity: "warning", message });
    }
  }
  return diagnostics;
}
