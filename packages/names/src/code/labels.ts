import { variableOf } from "@ungoto/lower/ir";
import type { Label, StatementOf, StructuredFunction } from "@ungoto/structure/tree";
import { singular } from "../english/inflect.ts";
import { isNoun } from "../english/lexicon.ts";
import { headOf } from "../english/phrases.ts";
import { newEntry, type Entry } from "../entries.ts";
import { changeBy, counterOf, numberIn, type Site } from "../evidence/facts.ts";
import type { Registry } from "../registry.ts";
import { Scope } from "../scope.ts";
import { camelCase } from "../spelling.ts";
import type { Context } from "./context.ts";
import { askedIn, deedsOf } from "./deeds.ts";
import type { Places } from "./places.ts";

/** What one pass of a loop is: a year, a guess, a game. */
function passesOf(loop: StatementOf<"loop">, context: Context): string[][] {
  const counter = counterOf(loop);
  if (counter) return [context.wordsFor(counter).slice(0, 2)];
  const opening = deedsOf(
    loop.body.slice(0, 4).filter(({ kind }) => kind === "act"),
    context,
  );
  const counted = opening.stores.flatMap(({ target, value }) => {
    const change = changeBy(target, value);
    const words =
      change?.isUp && numberIn(change.amount) === 1
        ? context.meaningOf(variableOf(target))
        : undefined;
    return words && words[0] !== "count" ? [[singular(words[headOf(words)])]] : [];
  });
  const asksAgain = deedsOf(
    loop.body.slice(-4).filter(({ kind }) => kind !== "loop"),
    context,
  ).asked.some(
    ({ kind, topic }) =>
      kind === "yesOrNo" && (topic?.includes("again") || topic?.[0] === "another"),
  );
  const direct = deedsOf(
    loop.body.slice(0, 12).filter(({ kind }, at) => kind === "act" || at === 0),
    context,
  );
  const asked = direct.asked.find(({ kind }) => kind === "value");
  const question = asked
    ? askedIn(asked, context).words
    : direct.calls
        .map((one) => context.nameOf(one))
        .find((words) => words?.[0] === "ask" && isNoun(words[1]));
  return [
    ...(asksAgain ? [["game"]] : []),
    ...counted,
    ...(question && !/^(text|number)$/.test(question[1]) ? [question.slice(1, 4)] : []),
  ];
}

function loopNames(
  site: Site,
  isOnlyRepeated: boolean,
  context: Context,
  places: Places,
): string[][] {
  const loop = site.statement as StatementOf<"loop">;
  const passes = passesOf(loop, context).map((words) =>
    words[0].length <= 2
      ? ["each", ...words]
      : isOnlyRepeated
        ? ["next", ...words]
        : [...words, "loop"],
  );
  const features = places
    .featuresAt((loop.label as Label).target)
    .filter(({ kind }) => kind === "told");
  const remark = context.remarkAt(loop.origin)?.words;
  const outer =
    site.made.routine.kind === "main" && !site.loop && loop.body.length > 5
      ? [["main", "loop"]]
      : [];
  const headed = [
    ...(remark ? [remark] : []),
    ...outer,
    ...features.slice(0, 2).map(({ words }) => words),
  ];
  return [
    ...passes,
    ...headed.map((words) => (words.at(-1) === "loop" ? words : [...words.slice(0, 3), "loop"])),
    [site.loop ? "inner" : "outer"],
  ];
}

/** Names each label that a jump uses: a loop's for its passes, and a block's for where leaving it leads. */
export function nameLabels(
  context: Context,
  places: Places,
  registry: Registry,
): Map<Label, Entry> {
  const { sites } = context.evidence.facts;
  const isLeft = new Map<Label, boolean>();
  for (const { statement } of sites) {
    if ((statement.kind === "break" || statement.kind === "continue") && statement.label)
      isLeft.set(statement.label, isLeft.get(statement.label) || statement.kind === "break");
  }
  const scopes = new Map<StructuredFunction, Scope<Entry>>();
  const entries = new Map<Label, Entry>();
  for (const site of sites) {
    const { statement, made } = site;
    const label =
      statement.kind === "loop" || statement.kind === "block" ? statement.label : undefined;
    if (!label || !isLeft.has(label)) continue;
    if (!scopes.has(made)) scopes.set(made, new Scope());
    const line = label.target.line.number;
    const key = `${statement.kind === "loop" ? "loop" : "to"}${line}`;
    const entry = entries.get(label) ?? newEntry(label, "labels", key, key);
    entries.set(label, entry);
    entry.scopes.push(scopes.get(made) as Scope<Entry>);
    entry.lines = [line];
    const names =
      statement.kind === "loop"
        ? loopNames(site, !isLeft.get(label), context, places)
        : places
            .featuresAt(label.target)
            .slice(0, 3)
            .map(({ words }) => ["to", ...words.slice(0, 4)]);
    entry.wanted = names.map(camelCase);
    entry.plain = entry.wanted[0] ?? key;
    entry.evidence = `${statement.kind === "loop" ? "the loop that starts" : "leaving it goes on"} at line ${line}`;
  }
  registry.admit("labels", [...entries.values()]);
  registry.settle([...entries.values()]);
  return entries;
}
