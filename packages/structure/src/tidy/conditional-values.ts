import { opposite, partCount, somePart, type ActionOf, type Expression } from "@ungoto/lower/ir";
import type { Statement } from "../tree.ts";

/** A choice of values with more parts than this reads better as an `if`. */
const MOST_PARTS = 16;

/**
 * Chooses between values, not between assignments.
 *
 *     if (c) x = 1; else x = 2;    =>    x = c ? 1 : 2;
 */
export function chooseValues(body: Statement[]): Statement[] {
  return body.map((statement) => {
    if (statement.kind !== "if") return statement;
    const [first, second] = [storeIn(statement.then), storeIn(statement.otherwise)];
    if (first?.target.kind !== "variable" || second?.target.kind !== "variable") return statement;
    if (first.target.variable !== second.target.variable) return statement;
    const value = choice(statement.condition, first.value, second.value);
    if (partCount(value) > MOST_PARTS || first.value.kind === "conditional") return statement;
    // Later passes find a call only where it is tested or stands alone.
    if (somePart(value, ({ kind }) => kind === "routineCall")) return statement;
    return { kind: "act", action: { ...first, value }, origin: statement.origin };
  });
}

function choice(condition: Expression, then: Expression, otherwise: Expression): Expression {
  if (then.kind === "boolean" && otherwise.kind === "boolean" && then.value !== otherwise.value) {
    return then.value ? condition : opposite(condition);
  }
  return { kind: "conditional", condition, then, otherwise };
}

function storeIn([only, ...rest]: Statement[]): ActionOf<"assign"> | undefined {
  const isAct = rest.length === 0 && only?.kind === "act";
  return isAct && only.action.kind === "assign" ? only.action : undefined;
}
