import {
  actionOf,
  isSame,
  opposite,
  type Expression,
  type ExpressionOf,
  type SourceStatement,
  type Step,
} from "@ungoto/lower/ir";
import { loopsOutward, offsetFrom, type ForLoop } from "../analysis/loops.ts";
import { at, note } from "../findings.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

const ASCENDING = /ASCEND|INCREASING|(LOW|SMALL)(EST)? (TO|FIRST)/i;
const DESCENDING = /DESCEND|DECREASING|(HIGH|LARGE?|BIGG?)(EST)? (TO|FIRST)/i;
/** How many statements above a sort its remark can stand. */
const REMARK_REACH = 5;
const LONGEST_SWAP = 4;

export const sortVsRemark: Rule = {
  name: "sort-vs-remark",
  severity: "warning",
  what: "An exchange sort orders its array the other way from what the REM above it says. The direction is worked out from the comparison and the loops' bounds.",
  why: "One of the two is wrong. A reversed comparison, or an inner loop from 1 rather than from I, turns a sort round.",
  example: {
    listing: [
      "10 FOR I=1 TO 5: INPUT A(I): NEXT I",
      "20 REM SORT INTO ASCENDING ORDER",
      "30 FOR I=1 TO 5: FOR J=1 TO 5",
      "40 IF A(I)>A(J) THEN T=A(I): A(I)=A(J): A(J)=T",
      "50 NEXT J: NEXT I",
    ],
    patch: ["30 FOR I=1 TO 5: FOR J=I TO 5"],
  },
  *check(subject) {
    for (const { step, condition } of subject.mentions.tests) {
      if (condition.kind !== "compare" || condition.left.kind !== "element") continue;
      const swap = swapAt(step);
      if (!swap) continue;
      const loops = loopsOutward(subject, step.origin);
      const ascends = loops.length > 0 ? largerMovesUp(swap, loops) : undefined;
      const remark =
        ascends !== undefined && remarkAbove(subject, (loops[1] ?? loops[0]).opener.origin);
      if (!remark || remark.ascends === ascends) continue;
      const order = (up: boolean): string => (up ? "ascending" : "descending");
      yield {
        ...at(step.origin),
        message: `With these loops, this test sorts into ${order(!remark.ascends)} order, but the remark says ${order(remark.ascends)}.`,
        related: [
          note(remark.statement, "This is the remark."),
          note(loops[0].opener.origin, "The direction also depends on this loop."),
        ],
      };
    }
  },
};

/** Two elements that are exchanged when the first is the larger. */
type Swap = [larger: ExpressionOf<"element">, smaller: ExpressionOf<"element">];

function swapAt({ operation, next }: Step): Swap | undefined {
  if (operation.kind !== "branch") return undefined;
  for (const [way, test] of [operation.condition, opposite(operation.condition)].entries()) {
    if (test.kind !== "compare" || test.operator === "=" || test.operator === "<>")
      return undefined;
    const { left, right, operator } = test;
    if (left.kind !== "element" || right.kind !== "element" || left.array !== right.array)
      return undefined;
    const stored: Expression[] = [];
    for (let step = next[way]; stored.length < LONGEST_SWAP; step = step.next[0]) {
      const action = actionOf(step.operation);
      if (action?.kind !== "assign") break;
      stored.push(action.target);
    }
    if ([left, right].every((side) => stored.some((target) => isSame(target, side)))) {
      return operator.startsWith(">") ? [left, right] : [right, left];
    }
  }
  return undefined;
}

/** Whether the larger values end at the higher subscripts, if the loops are of a known kind. */
function largerMovesUp([larger, smaller]: Swap, [inner, outer]: ForLoop[]): boolean | undefined {
  const dimension = larger.subscripts.findIndex(
    (each, index) => !isSame(each, smaller.subscripts[index]),
  );
  if (dimension < 0) return undefined;
  const places = [larger, smaller].map(({ subscripts }) => subscripts[dimension]);
  const [first, second] = places.map((place) => offsetFrom(place, inner.counter));
  if (first !== undefined && second !== undefined) return first < second;
  if (!outer || !inner.limit || !outer.limit || inner.stride !== 1 || outer.stride !== 1)
    return undefined;
  const outerPlace = places.findIndex((place) => offsetFrom(place, outer.counter) === 0);
  if (outerPlace < 0 || [second, first][outerPlace] !== 0) return undefined;
  const outerIsLarger = outerPlace === 0;
  if ((offsetFrom(inner.from, outer.counter) ?? -1) >= 0) return outerIsLarger;
  // From the same start it is an insertion sort: only the places below the outer counter last.
  return isSame(inner.from, outer.from) ? !outerIsLarger : undefined;
}

function remarkAbove(
  { program, listing }: Subject,
  { index }: SourceStatement,
): { statement: SourceStatement; ascends: boolean } | undefined {
  for (const statement of program.statements
    .slice(Math.max(index - REMARK_REACH, 0), index + 2)
    .reverse()) {
    const words = listing.display(statement.remark ?? "");
    const ascends = ASCENDING.test(words);
    if (ascends !== DESCENDING.test(words)) return { statement, ascends };
  }
  return undefined;
}
