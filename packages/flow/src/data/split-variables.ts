import type { Variable } from "@ungoto/lower/ir";
import { renameVariables } from "./rename.ts";
import type { DataState, Web } from "./webs.ts";

/** Gives each unrelated use of a name, X as a column and then as a dice roll, its own variable. */
export function splitVariables({ program, webs }: DataState): void {
  const taken = new Set<Variable>(webs.flatMap((web) => (web.isPinned ? web.variable : [])));
  const split = (web: Web): void => {
    const fresh = { ...web.variable };
    renameVariables(web, (variable) => (variable === web.variable ? fresh : variable));
    program.variables.push(fresh);
    web.variable = fresh;
  };
  for (const web of webs) {
    if (web.reads.length === 0 || web.isPinned) continue;
    if (taken.has(web.variable)) split(web);
    else taken.add(web.variable);
  }
  for (const web of webs) if (web.reads.length === 0 && taken.has(web.variable)) split(web);
}
