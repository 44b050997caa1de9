import { actionOf, writtenBy, type SourceStatement } from "@ungoto/lower/ir";
import type { Edge } from "../model/model.ts";
import { ascending, counted, listed } from "../text/words.ts";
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
  const steps = statements.flatMap(stepsOf);
  const changedBy = (wanted: string): string[] => {
    const names = steps.flatMap(({ operation, origin }) => {
      const action = actionOf(operation);
      const changed = action?.kind === wanted ? writtenBy(action) : [];
      return changed.flatMap((it) =>
        it.role === "listing" ? model.spelling.name(it, origin.line.number) : [],
      );
    });
    return [...new Set(names)];
  };
  const withKeyword = (...keywords: string[]): SourceStatement[] =>
    statements.filter(({ keyword }) => keywords.includes(keyword));
  const calls = statements.flatMap(callsOf);
  const traps = calls.filter(({ label }) => label === "trap");
  const targets = (edges: Edge[]): number[] => ascending(edges.map(({ line }) => line));
  const choices =
    withKeyword("IF").length +
    withKeyword("ON").filter(({ jumps }) => jumps.length > 0).length -
    traps.filter(({ origin }) => origin.keyword === "ON").length;
  const last = statements[statements.length - 1];
  const doing = (verb: string, items: (string | number)[]): string[] =>
    items.length > 0 ? [`${verb} ${listed(items, "and", 6)}`] : [];
  const deeds = [
    ...(withKeyword("PRINT").length > 0 ? ["prints"] : []),
    ...doing("asks for", changedBy("input")),
    ...doing("makes", changedBy("dim")),
    ...doing("sets", changedBy("assign")),
    ...doing("calls", targets(calls.filter((edge) => !traps.includes(edge)))),
    ...doing("sets a trap that goes to", targets(traps)),
    ...(choices > 0 ? [`makes ${counted(choices, "choice")}`] : []),
    ...doing("goes to", last.keyword === "GOTO" ? last.jumps.map(({ line }) => line) : []),
    ...(last.keyword === "RETURN" ? ["returns"] : []),
    ...(["END", "STOP"].includes(last.keyword) ? ["ends"] : []),
  ];
  const keywords = [...new Set(statements.map(({ keyword }) => keyword))];
  return deeds.join("; ") || `does ${listed(keywords, "and", 6)}`;
}
