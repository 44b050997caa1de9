import type { Formula, FormulaOf, Name } from "@ungoto/syntax/parse";

/** Every object in a statement or formula. A command's form belongs to the dialect's table. */
function nodesIn(node: unknown, found: object[] = []): object[] {
  if (typeof node !== "object" || node === null) return found;
  found.push(node);
  for (const key in node) if (key !== "form") nodesIn(node[key as keyof object], found);
  return found;
}

/** The names of variables, arrays and functions in part of a tree. */
export function namesIn(tree: unknown): Name[] {
  return nodesIn(tree).filter((node) => "stem" in node) as Name[];
}

export function formulasOfKind<Kind extends Formula["kind"]>(
  tree: unknown,
  kind: Kind,
): FormulaOf<Kind>[] {
  return nodesIn(tree).filter((node) => "kind" in node && node.kind === kind) as FormulaOf<Kind>[];
}
