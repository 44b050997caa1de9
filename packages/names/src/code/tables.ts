import { typeOf, variableOf } from "@ungoto/lower/ir";
import { plural } from "../english/inflect.ts";
import { withHead } from "../english/phrases.ts";
import type { Entry } from "../entries.ts";
import { lineOf, variableIn, variableNear } from "../evidence/facts.ts";
import type { Registry } from "../registry.ts";
import { camelCase } from "../spelling.ts";
import type { Context } from "./context.ts";

/** A table of constants is named for what is taken from it, or else for its key: `rates`, `cardNames`. */
export function nameTables(entries: Entry[], context: Context, registry: Registry): void {
  const tables = new Map(entries.map((entry) => [entry.thing, entry]));
  for (const { part, site } of context.evidence.facts.lookups) {
    const table = variableIn(part.args[0]);
    const entry = table && tables.get(table);
    if (!table || !entry || entry.wanted.length > 0) continue;
    const action = site.statement.kind === "act" ? site.statement.action : undefined;
    const target =
      action?.kind === "assign" && action.value === part ? variableOf(action.target) : undefined;
    const key = variableNear(part.args[1]);
    const [taken, keyed] = [target, key].map((one) => one && context.meaningOf(one));
    const values = context.evidence.facts.constants.get(table);
    const items =
      values?.kind !== "object" || typeOf(values.args[0]) !== "string"
        ? "values"
        : values.args.some((one) => one.kind === "string" && one.value.trim().includes(" "))
          ? "messages"
          : "names";
    const forms = [
      taken && withHead(taken, plural),
      keyed && !/^(roll|choice|answer)$/.test(keyed[0]) && [...keyed.slice(-2), items],
      target && [...context.wordsFor(target).slice(-2), "table"],
      [items],
      key && [items, "by", ...context.wordsFor(key).slice(-2)],
    ];
    entry.wanted = forms.flatMap((words) => (words ? camelCase(words) : []));
    entry.evidence = `the constants that line ${lineOf(site)} picks from`;
  }
  registry.settle(entries);
}
