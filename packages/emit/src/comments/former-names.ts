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

/** A sentence for a function's parameters and counters, which have no row of their own. */
export function describeFormerNames({ parameters, body }: DraftFunction, draft: Draft): string {
  const variables = [...parameters];
  forEachStatement(body, (one) => one.kind === "loop" && variables.push(...declaredBy(one)));
  const pairs = new Set(
    variables.flatMap((one) => {
      const former = draft.formerNames.get(one);
      return former ? `${draft.names.get(one)} is ${former}` : [];
    }),
  );
  return pairs.size > 0 ? `Here ${listed([...pairs], "and", 12)}.` : "";
}
