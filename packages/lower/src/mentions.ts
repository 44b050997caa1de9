import type { FormulaOf, Name } from "@ungoto/syntax/parse/tree";

/** Every object in a statement or formula. A command's form belongs to the dialect's table. */
function nodesIn(node: unknown): object[] {
  if (typeof node !== "object" || node === null) return [];
  const parts = Object.entries(node).flatMap(([key, part]) =>
    key === "form" ? [] : nodesIn(part),
  );
  return [node, ...parts];
}

/** The names of variables, arrays and functions in part of a tree. */
export function namesIn(tree: unknown): Name[] {
  return nodesIn(tree).filter((node) => "stem" in node) as Name[];
}

export function userCallsIn(tree: unknown): FormulaOf<"userCall">[] {
  const isCall = (node: object): boolean => "kind" in node && node.kind === "userCall";
  return nodesIn(tree).filter(isCall) as FormulaOf<"userCall">[];
}
