import { append, type Diagnostic } from "@ungoto/base";
import type { Entry } from "../entries.ts";
import { quote, type NamesFile, type Section } from "./names-file.ts";

function groupByStem(entries: Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) append(groups, entry.stem, entry);
  return groups;
}

/** For the entries of one section: `X` where there is one, else `X@530`, and `X@530#2` for a second that starts on that line. */
export function keysOf(entries: Entry[]): Map<string, Entry> {
  const keys = new Map<string, Entry>();
  for (const [stem, group] of groupByStem(entries)) {
    const counts = new Map<string, number>();
    for (const entry of group) {
      const key =
        group.length === 1 || (/\d$/.test(stem) && !/^(variables|flags)$/.test(entry.section))
          ? stem
          : `${stem}@${entry.lines[0] ?? 0}`;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      keys.set(count === 1 ? key : `${key}#${count}`, entry);
    }
  }
  return keys;
}

function adviceOn(section: Section, stem: string, isKnown: boolean): string {
  if (isKnown) return ` ${stem} is no longer mentioned on that line.`;
  return section === "functions" && /^\d+$/.test(stem)
    ? ` No function starts at line ${stem}; "ranges" can make one.`
    : "";
}

/**
 * Notes the user's choice on each entry of a section, and warns of keys that match none. A key with
 * a line still finds its variable when a patch has moved the first mention.
 */
export function applyChoices(entries: Entry[], section: Section, names: NamesFile): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const groups = groupByStem(entries);
  const exact = keysOf(entries);
  const warn = (message: string): number =>
    diagnostics.push({
      rule: "unknown-name",
      severity: "warning",
      message: `${names.file}: ${message}`,
    });
  for (const [key, name] of names.sections[section]) {
    const [, stem, line] = /^([^]*?)(?:@(\d+))?(?:#\d+)?$/.exec(key) ?? [];
    const own = exact.get(key);
    // A function is also known by the remarks that introduce it.
    const group =
      groups.get(stem) ??
      (section === "functions"
        ? entries.filter(({ lines }) => lines.length > 1 && lines.includes(Number(stem)))
        : []);
    const found = own ? [own] : group.filter(({ lines }) => !line || lines.includes(Number(line)));
    for (const entry of found) {
      const isMoreExact = own || !entry.chosen || (line && entry.chosen.key === stem);
      if (isMoreExact) entry.chosen = { key, name };
    }
    if (found.length === 0)
      warn(
        `nothing matches ${quote(key)} in "${section}", so the name ${name} is not used.${adviceOn(section, stem, group.length > 0)}`,
      );
  }
  const used = new Set(entries.map(({ chosen }) => chosen?.key));
  const usedNames = new Set(entries.map(({ chosen }) => chosen?.name));
  for (const [key, name] of names.sections[section]) {
    const isTold = (): boolean => diagnostics.some(({ message }) => message.includes(quote(key)));
    if (!used.has(key) && !usedNames.has(name) && !isTold())
      warn(
        `another key in "${section}" names all that ${quote(key)} does, so the name ${name} is not used.`,
      );
  }
  return diagnostics;
}
