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

/** The entries of a section that have each stem. */
function groupByStem(entries: Entry[], section: Section): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) if (entry.section === section) append(groups, entry.stem, entry);
  return groups;
}

/** `X` where there is one, else `X@530`, and `X@530#2` for a second that starts on that line. */
export function keysOf(entries: Entry[], section: Section): Map<string, Entry> {
  const keys = new Map<string, Entry>();
  for (const [stem, group] of groupByStem(entries, section)) {
    let last = "";
    let count = 0;
    for (const entry of group) {
      const key =
        group.length === 1 || section === "functions" ? stem : `${stem}@${entry.lines[0] ?? 0}`;
      count = key === last ? count + 1 : 1;
      last = key;
      keys.set(count === 1 ? key : `${key}#${count}`, entry);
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
  for (const section of SECTIONS) {
    const groups = groupByStem(entries, section);
    const exact = keysOf(entries, section);
    for (const [key, name] of names[section]) {
      const [, stem, line] = /^([^]*?)(?:@(\d+))?(?:#\d+)?$/.exec(key) ?? [];
      const group = groups.get(stem) ?? [];
      const own = exact.get(key);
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
