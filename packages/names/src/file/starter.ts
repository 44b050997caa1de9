import type { Diagnostic } from "@ungoto/base";
import type { Entry } from "../entries.ts";
import { keysOf } from "./keys.ts";
import { formatNames, quote, type NamesFile, type Section } from "./names-file.ts";

export interface Account {
  /** The text of a names file that lists every name in the code, with its evidence. */
  starter: string;
  /** One for each of the user's names that the code turned out not to need. */
  diagnostics: Diagnostic[];
}

/** The emitter leaves out what nothing reads, so only the code shows which names are in use. */
export function accountForNames(
  entries: Entry[],
  code: string,
  file: NamesFile | undefined,
): Account {
  const words = new Set(code.match(/[A-Za-z_$][\w$]*/g));
  const listed = (section: Section): [string, Entry][] =>
    [...keysOf(entries.filter((entry) => entry.section === section))]
      .filter(([, { name }]) => words.has(name))
      .sort(([first], [second]) => (first < second ? -1 : 1));
  const idOf = ({ section, chosen }: Entry): string => `${section} ${chosen?.key}`;
  const chosen = entries.filter((entry) => entry.chosen);
  const told = new Set(chosen.filter(({ name }) => words.has(name)).map(idOf));
  const diagnostics = chosen.flatMap((entry): Diagnostic[] => {
    if (told.has(idOf(entry))) return [];
    told.add(idOf(entry));
    const message = `${file?.file}: the code has no need of ${quote(entry.chosen?.key)} in "${entry.section}", so the name ${entry.chosen?.name} is not used.`;
    return [{ rule: "unknown-name", severity: "warning", message }];
  });
  return { starter: formatNames(listed, file?.wishes), diagnostics };
}
