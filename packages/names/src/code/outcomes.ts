// The words that say where control goes on, their unions, and the flags.
import type { Routine, Variable, Word } from "@ungoto/lower/ir";
import { isNoun } from "../english/lexicon.ts";
import { newEntry, type Entry } from "../entries.ts";
import type { Registry } from "../registry.ts";
import { Scope } from "../scope.ts";
import { camelCase, capitalised } from "../spelling.ts";
import type { Context } from "./context.ts";
import type { Feature, Places } from "./places.ts";

/** A longer union gets a name. */
const MOST_WRITTEN_OUT = 3;

const spell = ({ words }: Feature): string => camelCase(words);

/** For each word of a union, what it could be called; what most of its siblings share tells it from none. */
function distinguish(union: Word[], places: Places): Feature[][] {
  const features = union.map(({ word }) => (word.place ? places.featuresAt(word.place) : []));
  const counts = new Map<string, number>();
  for (const own of features)
    for (const name of new Set(own.map(spell))) counts.set(name, (counts.get(name) ?? 0) + 1);
  const telling = features.map((own) =>
    own.filter((one) => (counts.get(spell(one)) ?? 0) <= Math.max(1, (union.length * 2) / 3 - 1)),
  );
  const movers = telling.filter(
    (own) => own.some(({ kind }) => kind === "move") && own[0].kind !== "told",
  );
  const rank = ({ kind }: Feature): number =>
    kind === "told" ? 0 : (kind === "move") === movers.length > 1 ? 1 : 2;
  return telling.map((own, at) =>
    (own.length > 0 ? own : features[at]).toSorted((a, b) => rank(a) - rank(b)),
  );
}

export function isUnionOfMoves(union: Word[], spellings: Map<string, string>): boolean {
  return (
    union.filter(({ value }) => /^(raise|lower)[A-Z]/.test(spellings.get(value) ?? "")).length *
      2 >=
    union.length
  );
}

/** An entry for each word, by its value, and for each long union. Unions of the same words share one. */
export function surveyOutcomes(
  holders: (Variable | Routine)[],
  module: Scope<Entry>,
): { words: Map<string, Entry>; unions: Map<Word[], Entry> } {
  const words = new Map<string, Entry>();
  const unions = new Map<Word[], Entry>();
  const byValues = new Map<string, Entry>();
  for (const { words: union } of holders) {
    if (!union) continue;
    const scope = new Scope<Entry>();
    for (const one of union) {
      const line = one.word.place?.line.number;
      let entry = words.get(one.value);
      if (!entry) {
        entry = newEntry(
          one,
          "outcomes",
          line === undefined ? camelCase(one.value.split(" ")) : String(line),
        );
        entry.plain = line === undefined ? entry.stem : `line${line}`;
        entry.lines = line === undefined ? [] : [line];
        words.set(one.value, entry);
      }
      entry.scopes.push(scope);
    }
    if (union.length <= MOST_WRITTEN_OUT) continue;
    const key = union.map(({ value }) => value).join();
    const entry = byValues.get(key) ?? {
      ...newEntry(union, "outcomes", "type", "Outcome"),
      scopes: [module],
      lines: union.flatMap(({ word }) => word.place?.line.number ?? []),
    };
    byValues.set(key, entry);
    unions.set(union, entry);
  }
  return { words, unions };
}

export function nameOutcomes(
  holders: (Variable | Routine)[],
  { words, unions }: ReturnType<typeof surveyOutcomes>,
  context: Context,
  places: Places,
  registry: Registry,
): void {
  const bySize = holders
    .flatMap(({ words: union }) => (union ? [union] : []))
    .sort((a, b) => b.length - a.length);
  for (const union of new Set(bySize)) {
    const features = distinguish(union, places);
    const members = union.map(({ value }, at) => ({
      entry: words.get(value) as Entry,
      own: features[at],
    }));
    // One with a single move is that move; one with several only passes through them.
    const moves = ({ own }: (typeof members)[number]): number =>
      new Set(own.filter(({ kind }) => kind === "move").map(spell)).size;
    for (const { entry, own } of members.sort((a, b) => moves(a) - moves(b))) {
      if (entry.name) continue;
      if (own.length === 0) {
        registry.settle([entry]);
        continue;
      }
      const isRest = own[0].kind === "move" && moves({ entry, own }) === 1;
      const forms = [
        own[0].words,
        ...(isRest ? [["finish", ...own[0].words]] : []),
        ...own.map((one) => one.words),
      ].map(camelCase);
      registry.give(
        entry,
        forms.find((form) => registry.isFree(entry, form)) ?? registry.numbered(entry, forms[0]),
      );
      entry.evidence = `what is done from line ${entry.lines[0]}`;
    }
  }
  const spellings = new Map([...words].map(([value, { name }]) => [value, name]));
  for (const holder of holders) {
    const entry = holder.words && unions.get(holder.words);
    if (!entry || entry.wanted.length > 0) continue;
    const subject =
      "origin" in holder ? (context.nameOf(holder)?.slice(1).filter(isNoun).slice(-1) ?? []) : [];
    const kind = "origin" in holder ? "outcome" : holder.name === "startAt" ? "start" : "step";
    const forms = [
      ...(isUnionOfMoves(entry.thing as Word[], spellings) ? [["move"]] : []),
      [...subject, kind],
    ];
    entry.wanted = forms.map((one) => capitalised(camelCase(one)));
    entry.plain = entry.wanted[0];
    entry.evidence = `the type of ${(entry.thing as Word[])
      .slice(0, 4)
      .map(({ value }) => spellings.get(value))
      .join(", ")} and the like`;
  }
  registry.settle([...new Set(unions.values())]);
}

/** A flag that says where the next pass of a loop starts is named for what is there. */
export function nameFlags(
  entries: Entry[],
  context: Context,
  places: Places,
  spellings: Map<string, string>,
  registry: Registry,
): void {
  const { program, stores } = context.evidence.facts;
  let starts: Map<number, (typeof program.statements)[number]> | undefined;
  for (const entry of entries) {
    const flag = entry.thing as Variable;
    if (entry.name) continue;
    entry.evidence = flag.note ?? "";
    if (flag.words && isUnionOfMoves(flag.words, spellings)) entry.wanted = ["move"];
    const line = /^from(\d+)$/.exec(flag.name)?.[1];
    if (!line) continue;
    starts ??= new Map(program.statements.toReversed().map((one) => [one.line.number, one]));
    const own = stores.get(flag) ?? [];
    const [raised, lowered] = [true, false].map((state) =>
      own.filter(({ value }) => value?.kind === "boolean" && value.value === state),
    );
    const isEntry =
      raised.length === 1 &&
      lowered.length > 0 &&
      lowered.every(({ site }) => site.loop && site.loop.list === raised[0].site.list);
    const place = starts.get(Number(line));
    const features = place ? places.featuresAt(place).filter(({ kind }) => kind !== "move") : [];
    entry.wanted = [
      ...(isEntry ? ["isFirstPass"] : []),
      ...features.slice(0, 2).map(({ words }) => camelCase(["skip", "to", ...words.slice(0, 3)])),
      "skipsAhead",
    ];
    entry.plain = "skipsAhead";
  }
  registry.settle(entries);
}
