import { append } from "@ungoto/base";
import type { Expression, Variable } from "@ungoto/lower/ir";
import { isPlural, singular } from "./english/inflect.ts";
import { isA } from "./english/lexicon.ts";
import { headOf } from "./english/phrases.ts";
import type { Entry } from "./entries.ts";
import { described, type Verdict } from "./evidence/clues.ts";
import { changeBy, lineOf, numberIn, unwrapped } from "./evidence/facts.ts";
import type { Evidence } from "./evidence/gather.ts";
import { natureOf } from "./evidence/roles.ts";
import type { Registry } from "./registry.ts";
import { camelCase, capitalised, isAuthored, isFromListing } from "./spelling.ts";
import { namedIn, textOf } from "@ungoto/lower/ir";

/** A variable whose stores are within so many statements is soon done with. */
const BRIEF = 15;

/** The forms of a name, for when the shorter ones are taken. */
function formsOf(
  variable: Variable,
  { words, fuller = [] }: Verdict,
  axis: string | undefined,
): string[] {
  const own = axis && /^[xy12]$/.test(words[words.length - 1]) ? words.with(-1, axis) : words;
  const head = headOf(own);
  const forms = [own, ...fuller];
  if (variable.isArray && !variable.isCell)
    forms.push([...own.with(head, singular(own[head])), "list"]);
  else if (
    variable.type !== "string" &&
    isPlural(own[head]) &&
    !isA(own[head], "measure") &&
    head === own.length - 1
  )
    forms.push([...own.with(head, singular(own[head])), "count"]);
  return forms.map(camelCase).filter((name) => /^[a-z]{2}/.test(name));
}

function nounsOf(words: string[]): string[] {
  const head = headOf(words);
  return words.slice(Math.max(0, head - 1), head + 1);
}

/** A word for how a variable is used, to tell it from another use of its letter. */
function useOf(variable: Variable, { facts }: Evidence): string[] {
  const stores = facts.stores.get(variable) ?? [];
  if (stores.length === 0) return [];
  if (stores.some(({ site }) => site.statement.origin.keyword === "FOR")) return ["Index"];
  if (stores.every(({ value }) => !value)) return ["Input"];
  const draws = (value: Expression | undefined): boolean => {
    const body =
      value?.kind === "routineCall" ? facts.functions.get(value.routine)?.body : undefined;
    const [last] = body?.length === 1 ? body : [];
    const given = last?.kind === "return" ? last.value : value;
    return !!given && /^(roll|chance)$/.test(natureOf(given) ?? "");
  };
  if (stores.every(({ value }) => draws(value))) return ["Roll"];
  const changes = stores.flatMap(({ target, value }) => changeBy(target, value) ?? []);
  if (changes.length > 0)
    return [changes.every(({ amount }) => numberIn(amount) === 1) ? "Index" : "Sum"];
  const kinds = new Set(stores.map(({ value }) => value && unwrapped(value).kind));
  if (kinds.size > 1) return [];
  if (kinds.has("variable") || kinds.has("element")) return ["Copy"];
  return stores[0].site.statement.origin.keyword === "READ"
    ? ["Item"]
    : kinds.has("routineCall")
      ? ["Result"]
      : [];
}

/** Whether its one value is worked out from another use of its letter. */
function isReworked(variable: Variable, { facts }: Evidence): boolean {
  const [store, other] = facts.stores.get(variable) ?? [];
  return (
    !other && !!store?.value && namedIn([store.value]).some(({ name }) => name === variable.name)
  );
}

/** What a person needs to name a variable that we could not. */
function hintsOn(variable: Variable, { facts, clues }: Evidence): string {
  const weak = clues.of(variable).slice(0, 3).map(described);
  const stores = (facts.stores.get(variable) ?? []).filter(({ target }) => target.span);
  const store = stores.find(({ value }) => !value || !("value" in value)) ?? stores.at(0);
  const text = store && facts.program.listing.display(textOf(store.site.statement.origin)).trim();
  const set = text
    ? [`set by ${[...text].slice(0, 60).join("")} (line ${lineOf(store.site)})`]
    : [];
  return [...weak.map((one) => `perhaps ${one}`), ...set].join("; ");
}

/** Names the listing's variables, and those that hold a value for it. */
export function nameVariables(entries: Entry[], evidence: Evidence, registry: Registry): void {
  const { clues } = evidence;
  const meant: { entry: Entry; verdict: Verdict }[] = [];
  const kin = new Map<string, Entry[]>();
  for (const entry of entries) {
    const variable = entry.thing as Variable;
    if (entry.name) continue;
    const verdict = variable.name === "swapped" ? undefined : clues.verdictOn(variable);
    if (isAuthored(variable)) {
      append(kin, entry.stem, entry);
      entry.evidence = "the listing's own name";
    } else if (verdict) meant.push({ entry, verdict });
    else entry.evidence = hintsOn(variable, evidence);
  }
  for (const group of kin.values()) {
    for (const entry of group.sort((a, b) => b.weight - a.weight)) {
      if (registry.isFree(entry, entry.plain)) registry.give(entry, entry.plain);
    }
  }

  // Of two with a claim to one word, the one that is mentioned more has the better.
  const claimOf = ({ entry, verdict }: (typeof meant)[number]): number =>
    verdict.weight *
    (verdict.isVague ? 0.3 : 1) *
    Math.sqrt(Math.min(entry.lines.length, 30) + 1) *
    (isFromListing(entry.thing as Variable) ? 1 : 0.1);
  meant.sort((a, b) => claimOf(b) - claimOf(a));
  const texts = new Set(
    meant
      .filter(({ entry }) => (entry.thing as Variable).type !== "string")
      .map(({ verdict }) => verdict.words.join()),
  );
  const grids = new Set(
    meant.filter(({ verdict }) => verdict.words.join() === "grid").map(({ entry }) => entry.stem),
  ).size;
  const bare = new Map<string, number>();
  for (const { verdict } of meant)
    if (verdict.kind === "role") bare.set(verdict.words[0], (bare.get(verdict.words[0]) ?? 0) + 1);
  const owners = new Set(meant.map(({ verdict }) => `${verdict.owner} ${verdict.words}`));
  for (const { entry, verdict } of meant) {
    const variable = entry.thing as Variable;
    const axis = clues.of(variable).find(({ kind }) => kind === "axis")?.words[0];
    const forms = formsOf(variable, verdict, axis);
    if (forms.length === 0) continue;
    if (
      verdict.owner &&
      ["player", "computer"].every((one) => owners.has(`${one} ${verdict.words}`))
    )
      forms.unshift(camelCase([verdict.owner, ...verdict.words]));
    if (
      variable.type === "string" &&
      verdict.words[0] !== "answer" &&
      texts.has(verdict.words.join())
    )
      forms.unshift(
        camelCase([...(verdict.words.length > 3 ? nounsOf(verdict.words) : verdict.words), "text"]),
      );
    if (forms[0] === "grid" && grids > 1)
      forms.splice(0, forms.length, `${entry.plain.replace(/Array$|Texts$/, "")}Grid`);
    if (variable.name === "choice") forms.push(camelCase([...nounsOf(verdict.words), "index"]));
    const isRole =
      verdict.kind === "role" || verdict.kind === "axis" || verdict.words[0] === "answer";
    // A bare `count` says less than its letter does, unless it is the only one or is soon done with.
    const isBare = verdict.kind === "role" && /^(count|total)s?$/.test(forms[0]);
    const span = (evidence.facts.stores.get(variable) ?? []).map(
      ({ site }) => site.statement.origin.index,
    );
    const isBrief = Math.max(...span) - Math.min(...span) <= BRIEF && entry.lines.length <= 6;
    if (
      isBare &&
      (variable.isArray ||
        !registry.isFree(entry, forms[0]) ||
        !(isBrief || bare.get(forms[0]) === 1))
    )
      continue;
    const rival = entry.scopes.map((scope) => scope.rival(forms[0])).find(Boolean);
    const letter = capitalised(entry.plain.replace(/Texts?$|Int$|Long$|Double$|Array$/, ""));
    const name =
      forms.find((form) => registry.isFree(entry, form)) ??
      (!rival
        ? `${forms[0]}Value`
        : rival.stem === entry.stem ||
            !isFromListing(variable) ||
            (isRole && /^(answer|key|roll|chance|choice)$/.test(forms[0]))
          ? registry.numbered(entry, forms[0])
          : `${forms[0]}${letter}`);
    registry.give(entry, registry.isFree(entry, name) ? name : registry.numbered(entry, forms[0]));
    entry.evidence = described(verdict);
  }

  for (const entry of entries) {
    const variable = entry.thing as Variable;
    const uses = entry.name || !isFromListing(variable) ? [] : useOf(variable, evidence);
    const told = uses.map((use) => entry.plain + use);
    const more = isFromListing(variable)
      ? told.length > 0
        ? [2, 3, 4].map((count) => told[0] + count)
        : isReworked(variable, evidence)
          ? [`new${capitalised(entry.plain)}`]
          : []
      : [];
    entry.wanted = [entry.plain, ...told, ...more];
    if (
      isFromListing(variable) &&
      !registry.isFree(entry, entry.plain) &&
      !entry.scopes.some((scope) => scope.rival(entry.plain))
    )
      entry.wanted.length = 1;
  }
  registry.settle(entries);
}
