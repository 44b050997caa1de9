import { opposite, partCount, somePart, type ActionOf, type Expression } from "@ungoto/lower/ir";
import { replaceIn, type Statement } from "../tree.ts";

/** A choice of values with more parts than this reads better as an `if`. */
const MOST_PARTS = 16;

/**
 * Chooses between values, not between assignments.
 *
 *     if (c) x = 1; else x = 2;    =>    x = c ? 1 : 2;
 */
export function chooseValues(body: Statement[]): void {
  replaceIn(body, (statement) => {
    if (statement.kind !== "if" || statement.otherwise.length !== 1) return;
    const [first, second] = [storeIn(statement.then), storeIn(statement.otherwise)];
    if (first?.target.kind !== "variable" || second?.target.kind !== "variable") return;
    if (first.target.variable !== second.target.variable) return;
    const value = choice(statement.condition, first.value, second.value);
    if (partCount(value) > MOST_PARTS || first.value.kind === "conditional") return;
    // Later passes find a call only where it is tested or stands alone.
    if (somePart(value, ({ kind }) => kind === "routineCall")) return;
    return [{ kind: "act", action: { ...first, value }, origin: statement.origin }];
  });
}

function choice(condition: Expression, then: Expression, otherwise: Expression): Expression {
  if (then.kind === "boolean" && otherwise.kind === "boolean" && then.value !== otherwise.value) {
    return then.value ? condition : opposite(condition);
  }
  return { kind: "conditional", condition, then, otherwise };
}

function storeIn(body: Statement[]): ActionOf<"assign"> | undefined {
  const only = body[0];
  const isAct = body.length === 1 && only.kind === "act";
  return isAct && only.action.kind === "assign" ? only.action : undefined;
}
