// Which subscripts are rows, and which are columns.
import type { Variable } from "@ungoto/lower/ir";
import { someStatement, type Statement } from "@ungoto/structure/tree";
import type { Clues } from "./clues.ts";
import { counterOf, lineOf, variableIn, variableNear, type Facts } from "./facts.ts";

/** The most statements that print one cell. */
const LONGEST_CELL = 20;

type Axis = "row" | "column";

function isPrint(statement: Statement, endsRow: boolean): boolean {
  return (
    statement.kind === "act" &&
    statement.action.kind === "print" &&
    statement.action.newline === endsRow
  );
}

/** A loop that prints along a row, in one that ends the row. */
function readLayouts(clues: Clues, { loops }: Facts): void {
  for (const site of loops) {
    const [inner, outer] = [site.statement, site.loop?.statement];
    if (inner.kind !== "loop" || outer?.kind !== "loop" || site.list !== outer.body) continue;
    const [row, column] = [counterOf(outer), counterOf(inner)];
    let size = 0;
    const isLayout =
      site.list
        .slice(Math.max(0, site.index - 3), site.index + 4)
        .some((one) => isPrint(one, true)) &&
      !someStatement(
        inner.body,
        (one) =>
          isPrint(one, true) ||
          one.kind === "loop" ||
          ++size > LONGEST_CELL ||
          (one.kind === "act" && one.action.kind === "input"),
      ) &&
      someStatement(inner.body, (one) => isPrint(one, false));
    if (!row || !column || !isLayout) continue;
    const clue = { kind: "axis", line: lineOf(site) } as const;
    clues.add(row, { ...clue, words: ["row"], why: "counts the rows that are printed" });
    clues.add(column, { ...clue, words: ["column"], why: "counts along a printed row" });
  }
}

/** The axis of each subscript of each array of two dimensions, where its uses agree. */
export function readGrids(clues: Clues, facts: Facts): Map<Variable, Axis[]> {
  readLayouts(clues, facts);
  const cells = facts.elements.flatMap(({ part, site }) => {
    const indices = part.subscripts.length === 2 ? part.subscripts.map(variableNear) : [];
    return indices[0] && indices[1] && indices[0] !== indices[1]
      ? { array: part.array, indices: indices as Variable[], site, part }
      : [];
  });
  const axisOf = (variable: Variable): string | undefined =>
    clues.verdictOn(variable)?.words.at(-1);
  const grids = new Map<Variable, Axis[]>();
  for (let round = 0; round < 2; round++) {
    const votes = new Map<Variable, Set<boolean>>();
    for (const { array, indices } of cells) {
      const letters = indices.map(({ name }) => name[0]).join("");
      const [first, second] = indices.map(axisOf);
      const vote = (rowsFirst: boolean): unknown =>
        votes.set(array, (votes.get(array) ?? new Set<boolean>()).add(rowsFirst));
      if ((first === "row" && second === "column") || letters === "RC") vote(true);
      else if ((first === "column" && second === "row") || letters === "CR") vote(false);
    }
    // A letter that is both a row and a column of an array shows that the array is read both ways.
    const places = new Map<Variable, Set<string>>();
    for (const { array, indices } of cells) {
      const seen = places.get(array) ?? new Set();
      places.set(array, seen.add(indices.map(({ name }) => name).join()));
      if (indices[0].name !== indices[1].name && seen.has(`${indices[1].name},${indices[0].name}`))
        votes.delete(array);
    }
    grids.clear();
    for (const [array, [rowsFirst, other]] of votes)
      if (other === undefined) grids.set(array, rowsFirst ? ["row", "column"] : ["column", "row"]);
    for (const { array, indices, site, part } of cells) {
      grids.get(array)?.forEach((axis, at) => {
        // X and Y already say as much.
        if (/^[XY]/i.test(indices[at].name) && /^[XY]/i.test(indices[1 - at].name)) return;
        const share = variableIn(part.subscripts[at]) ? 0.8 : 0.6;
        clues.add(indices[at], {
          kind: "axis",
          words: [axis],
          share,
          line: lineOf(site),
          why: `picks a ${axis} of ${array.name}()`,
        });
      });
    }
  }
  for (const array of grids.keys())
    clues.add(array, { kind: "role", words: ["grid"], why: "has rows and columns" });
  return grids;
}
