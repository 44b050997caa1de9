import type { Entry } from "@ungoto/emit/names/entries";
import type { Section } from "@ungoto/emit/names/names-file";
import { isFromListing } from "@ungoto/emit/names/variable-name";
import type { Variable } from "@ungoto/flow/expression";
import { append } from "@ungoto/flow/graph/search";
import type { SourceStatement, Span } from "@ungoto/flow/source";
import type { Listing, ListingLine } from "@ungoto/syntax/listing";
import { parseListing } from "@ungoto/syntax/parse/parse-listing";
import type { Located, Name } from "@ungoto/syntax/parse/tree";

interface Mention {
  name: Name;
  prefix: "" | "FN";
  suffix: "" | "()";
}

/** `A$`, or `W()`: also the variable's key in a names file. */
export function basicName(variable: Variable): string {
  return variable.name + (variable.isArray && isFromListing(variable) ? "()" : "");
}

/** Gives the listing's own text, with the names that the user has chosen put in. */
export class Spelling {
  readonly listing: Listing;
  private readonly entries = new Map<string, Entry[]>();
  private readonly renamings = new Map<ListingLine, (Located & { alias: string })[]>();

  /** `entries` are those of the converted program, with a names file's choices noted on them. */
  constructor(listing: Listing, entries: Entry[] = []) {
    this.listing = listing;
    for (const entry of entries) append(this.entries, `${entry.section} ${entry.stem}`, entry);
    if (entries.length > 0) this.findRenamings();
  }

  /** With no line, or one that the converted code has dropped, all its uses must agree. */
  alias(section: Section, key: string, line?: number): string | undefined {
    const group = this.entries.get(`${section} ${key}`) ?? [];
    const here = group.length > 1 ? group.filter(({ lines }) => lines.includes(line ?? -1)) : [];
    const names = new Set((here.length > 0 ? here : group).map(({ chosen }) => chosen?.name));
    return names.size === 1 ? [...names][0] : undefined;
  }

  /** The names chosen for any of a variable's uses. */
  aliases(variable: Variable): string[] {
    const group = this.entries.get(`variables ${basicName(variable)}`) ?? [];
    return [...new Set(group.flatMap(({ chosen }) => chosen?.name ?? []))];
  }

  /** An array's name comes without brackets. */
  bareName(variable: Variable, line?: number): string {
    const section = variable.role === "control" ? "flags" : "variables";
    return this.alias(section, basicName(variable), line) ?? variable.name;
  }

  name(variable: Variable, line?: number): string {
    return this.bareName(variable, line) + (variable.isArray ? "()" : "");
  }

  text(line: ListingLine, start = 0, end = line.text.length): string {
    let result = "";
    let at = start;
    for (const renaming of this.renamings.get(line) ?? []) {
      if (renaming.start < at || renaming.end > end) continue;
      result += this.listing.display(line.text.slice(at, renaming.start)) + renaming.alias;
      at = renaming.end;
    }
    return (result + this.listing.display(line.text.slice(at, end))).trim();
  }

  statement({ line, start, end }: SourceStatement): string {
    return this.text(line, start, end);
  }

  span({ statement, start, end }: Span): string {
    return this.text(statement.line, start, end);
  }

  private findRenamings(): void {
    // A variable goes by its first spelling, even where the machine takes several for one.
    const firstSpellings = new Map<string, string>();
    for (const { line, statements } of parseListing(this.listing)) {
      const mentions = mentionsIn(statements).sort((a, b) => a.name.start - b.name.start);
      for (const { name, prefix, suffix } of mentions) {
        const identity = prefix + name.stem + name.suffix + suffix;
        const key = firstSpellings.get(identity) ?? prefix + name.spelling + suffix;
        firstSpellings.set(identity, key);
        const alias = this.alias(prefix ? "functions" : "variables", key, line.number);
        const before = line.text.slice(0, name.start);
        const start = prefix ? before.replace(/FN\s*$/i, "").length : name.start;
        if (alias) append(this.renamings, line, { start, end: name.end, alias });
      }
    }
  }
}

/** Every name in a parsed line, whatever kind of statement or formula holds it. */
function mentionsIn(statements: object[]): Mention[] {
  const mentions: Mention[] = [];
  const nodes = [...statements] as Record<string, unknown>[];
  for (const node of nodes) {
    for (const [field, value] of Object.entries(node)) {
      if (typeof value !== "object" || value === null || field === "form") continue;
      if ("stem" in value) {
        const isFunction = node.kind === "userCall" || node.kind === "define";
        const suffix = node.subscripts || node.isArray ? "()" : "";
        mentions.push({ name: value as Name, prefix: isFunction ? "FN" : "", suffix });
      } else {
        nodes.push(value as Record<string, unknown>);
      }
    }
  }
  return mentions;
}
