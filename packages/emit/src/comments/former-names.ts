// Says which BASIC variable each renamed one was.
import { listed } from "@ungoto/base";
import type { Variable } from "@ungoto/lower/ir";
import { declaredBy, forEachStatement } from "@ungoto/structure/tree";
import type { Draft, DraftFunction } from "../draft.ts";

/** For the end of the row that declares them. */
export function formerNamesOf(variables: readonly Variable[], draft: Draft): string | undefined {
  const former = variables.map((one) => draft.formerNames.get(one));
  return former.some(Boolean)
    ? former.map((name, at) => name ?? variables[at].name).join(", ")
    : undefined;
}

/** Sentences for a function's parameters, counters and result, which may have no row of their own. */
export function describeFormerNames(
  { routine, parameters, body }: DraftFunction,
  draft: Draft,
): string {
  const { names, formerNames } = draft;
  const variables = [...parameters];
  const declared = new Set(parameters.map((one) => names.get(one)));
  forEachStatement(body, (statement) => {
    for (const one of declaredBy(statement)) {
      declared.add(names.get(one));
      if (statement.kind === "loop") variables.push(one);
    }
  });
  const pairs = new Set(
    variables.flatMap((one) =>
      formerNames.has(one) ? `${names.get(one)} is ${formerNames.get(one)}` : [],
    ),
  );
  const [result, more] = routine.results ?? [];
  const isUntold = !more && formerNames.has(result) && !declared.has(names.get(result));
  return [
    ...(pairs.size > 0 ? [`Here ${listed([...pairs], "and", 12)}.`] : []),
    ...(isUntold ? [`It returns ${names.get(result)} (${formerNames.get(result)}).`] : []),
  ].join(" ");
}
