import { listed } from "@ungoto/base";
import { actionOf, writtenBy, type SourceStatement } from "@ungoto/lower/ir";
import { targetsOf } from "../model/model.ts";
import { counted } from "../text/words.ts";
import type { Context } from "./describe-region.ts";
import type { RegionFacts } from "./explanation.ts";

/** What a stretch with no loop in it does. */
export function describeSequence(
  { model, stepsOf, callsOf }: Context,
  kind: RegionFacts["kind"],
  statements: SourceStatement[],
): string {
  if (kind === "data") return "items for READ";
  if (kind === "unreachable") return "nothing leads here";
  const changed = { input: new Set<string>(), dim: new Set<string>(), assign: new Set<string>() };
  for (const statement of statements) {
    for (const { operation } of stepsOf(statement)) {
      const action = actionOf(operation);
      if (action?.kind !== "input" && action?.kind !== "dim" && action?.kind !== "assign") continue;
      for (const it of writtenBy(action)) {
        if (it.role === "listing")
          changed[action.kind].add(model.spelling.name(it, statement.line.number));
      }
    }
  }
  const withKeyword = (...keywords: string[]): SourceStatement[] =>
    statements.filter(({ keyword }) => keywords.includes(keyword));
  const calls = statements.flatMap(callsOf);
  const traps = calls.filter(({ label }) => label === "trap");
  const choices =
    withKeyword("IF").length +
    withKeyword("ON").filter(({ jumps }) => jumps.length > 0).length -
    traps.filter(({ origin }) => origin.keyword === "ON").length;
  const last = statements[statements.length - 1];
  const deeds = withKeyword("PRINT").length > 0 ? ["prints"] : [];
  const doing = (verb: string, items: (string | number)[]): void => {
    if (items.length > 0) deeds.push(`${verb} ${listed(items, "and", 6)}`);
  };
  doing("asks for", [...changed.input]);
  doing("makes", [...changed.dim]);
  doing("sets", [...changed.assign]);
  doing("calls", targetsOf(calls.filter(({ label }) => label !== "trap")));
  doing("sets a trap that goes to", targetsOf(traps));
  if (choices > 0) deeds.push(`makes ${counted(choices, "choice")}`);
  doing("goes to", last.keyword === "GOTO" ? last.jumps.map(({ line }) => line) : []);
  if (last.keyword === "RETURN") deeds.push("returns");
  if (last.keyword === "END" || last.keyword === "STOP") deeds.push("ends");
  if (deeds.length > 0) return deeds.join("; ");
  const keywords = [...new Set(statements.map(({ keyword }) => keyword))];
  return `does ${listed(keywords, "and", 6)}`;
}
