import { append } from "@ungoto/base";
import type { Routine, SourceStatement, Variable } from "@ungoto/lower/ir";
import { isProse, summaryOf, type Summary } from "../english/summaries.ts";
import { isTelling, type Entry } from "../entries.ts";
import type { Asked } from "../evidence/asked.ts";
import { variableNear } from "../evidence/facts.ts";
import type { Evidence } from "../evidence/gather.ts";
import { remarksAt, remarkText } from "../remarks.ts";
import { isAuthored, stemOf, wordsOf } from "../spelling.ts";

/** Words for a name, and why, for the user. */
export interface Idea {
  words: string[];
  why: string;
}

/** What the names of functions, labels and outcomes are made from, once the variables have theirs. */
export class Context {
  readonly evidence: Evidence;
  readonly askedAt = new Map<SourceStatement, Asked>();
  private readonly entries = new Map<Entry["thing"], Entry>();
  private readonly kin = new Map<string, Entry[]>();
  private readonly menus = new Map<Variable, Asked["menu"]>();

  constructor(evidence: Evidence, entries: Entry[]) {
    this.evidence = evidence;
    for (const entry of entries) {
      this.entries.set(entry.thing, entry);
      append(this.kin, entry.stem, entry);
    }
    for (const [{ origin }, asked] of evidence.asked) {
      this.askedAt.set(origin, asked);
      if (!asked.variable || !asked.menu) continue;
      // A variable that answers several menus has no one meaning for each answer.
      const known = this.menus.get(asked.variable);
      const isOther =
        this.menus.has(asked.variable) &&
        JSON.stringify([...(known ?? [])]) !== JSON.stringify([...asked.menu]);
      this.menus.set(asked.variable, isOther ? undefined : asked.menu);
    }
  }

  private entryOf(variable: Variable, line: number | undefined): Entry | undefined {
    const kin = this.entries.has(variable) ? [] : (this.kin.get(stemOf(variable)) ?? []);
    return (
      this.entries.get(variable) ?? kin.slice(0, 50).find(({ lines }) => lines.includes(line ?? -1))
    );
  }

  /** Nothing if it has only its letter. */
  meaningOf(variable: Variable, line?: number): string[] | undefined {
    const entry = this.entryOf(variable, line);
    if (!entry || !(isTelling(entry) || isAuthored(variable))) return undefined;
    const words = wordsOf(entry.name.replace(/(At)?\d+$/, "").replace(/(?<=[a-z])[A-WZ]$/, ""));
    const own = words.filter(
      (word, at) => at === 0 || !/^(text|value|int|long|double)$/.test(word),
    );
    const said = own[1] === "grid" ? own.slice(1) : own;
    return /^[a-z]{3}/.test(said[0]) ? said : undefined;
  }

  /** Its meaning, or else its letter. */
  wordsFor(variable: Variable, line?: number): string[] {
    return this.meaningOf(variable, line) ?? wordsOf(variable.name);
  }

  nameOf(routine: Routine): string[] | undefined {
    const entry = this.entries.get(routine);
    return entry?.name && isTelling(entry)
      ? wordsOf(entry.name.replace(/(At)?\d+$/, ""))
      : undefined;
  }

  /** The menu that a variable holds the answer to, or a copy of it. */
  menuOf(variable: Variable | undefined, depth = 3): Asked["menu"] {
    if (!variable || depth === 0) return undefined;
    if (this.menus.has(variable)) return this.menus.get(variable);
    for (const { value } of this.evidence.facts.stores.get(variable)?.slice(0, 6) ?? []) {
      const source =
        value?.kind === "routineCall"
          ? value.routine.results?.[0]
          : value?.kind === "arithmetic"
            ? undefined
            : value && variableNear(value);
      const menu = this.menuOf(source, depth - 1);
      if (menu) return menu;
    }
    return undefined;
  }

  private summaryIn(remarks: SourceStatement[]): (Summary & Idea) | undefined {
    const found = remarks.slice(0, 6).flatMap((remark) => {
      const text = this.evidence.facts.program.listing.display(remarkText(remark));
      const summary = isProse(text) ? summaryOf(text) : undefined;
      return summary ? { ...summary, why: `the remark in line ${remark.line.number}` } : [];
    });
    return found.at(0);
  }

  /** What the remarks above a statement, or else the one that ends its line, say. */
  remarkAt(origin: SourceStatement): (Summary & Idea) | undefined {
    const { statements } = this.evidence.facts.program;
    const beside = statements.slice(origin.index + 1, origin.index + 2);
    return this.summaryIn([
      ...remarksAt(origin, statements),
      ...beside.filter(({ line, remark }) => remark && line === origin.line),
    ]);
  }
}
