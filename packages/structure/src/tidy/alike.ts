import {
  expressionsOf,
  failsItself,
  isHarmless,
  isSame,
  mapAction,
  mapOperands,
  numberLiteral,
  operandsOf,
  somePart,
  targetsOf,
  variableOf,
  type Action,
  type Expression,
} from "@ungoto/lower/ir";
import { Census } from "../bind/census.ts";
import type { Statement, StructuredProgram } from "../tree.ts";

/** How some simple statements differ, if that is at just one place. */
export interface Difference {
  /** What each has there. */
  parts: Expression[];
  /** Nothing is printed or evaluated before that place. */
  isFirst: boolean;
  /** The statement that they all are, but with this at that place. */
  with(part: Expression): Statement;
}

export function isLiteral(part: Expression): boolean {
  return part.kind === "negate" ? isLiteral(part.operand) : "value" in part;
}

/** Whether two actions are alike but for the expressions in them. */
export function haveSameForm(first: Action, second: Action): boolean {
  if (expressionsOf(first).length !== expressionsOf(second).length) return false;
  if (first.kind === "assign" && second.kind === "assign") {
    return (
      variableOf(first.target) === variableOf(second.target) &&
      first.target.kind === second.target.kind
    );
  }
  if (first.kind === "print" && second.kind === "print") {
    return first.newline === second.newline && !first.device && !second.device;
  }
  return first.kind === "evaluate" && second.kind === "evaluate";
}

/** Whether one statement can stand for two. */
export type Likeness = (first: Statement | undefined, second: Statement | undefined) => boolean;

export function likenessIn({ functions }: StructuredProgram): Likeness {
  let calls: Census["calls"] | undefined;
  // An error must name its own line. A function names its own, unless it runs out of room.
  const mayFail = (part: Expression): boolean =>
    part.kind === "routineCall"
      ? (calls ??= new Census(functions).calls).isRecursive(part.routine)
      : failsItself(part);
  const canFail = (action: Action): boolean =>
    [...expressionsOf(action), ...targetsOf(action)].some((part) => somePart(part, mayFail));
  return (first, second) => {
    if (first?.kind !== "act" || second?.kind !== "act") return false;
    if (!haveSameForm(first.action, second.action)) return false;
    const others = expressionsOf(second.action);
    if (!expressionsOf(first.action).every((part, at) => isSame(part, others[at]))) return false;
    return first.origin === second.origin || (!canFail(first.action) && !canFail(second.action));
  };
}

/** What a statement evaluates, if it has the same form as `model`. */
function partsLike(model: Statement, statement: Statement): Expression[] | undefined {
  if (model.kind === "return" && statement.kind === "return") {
    return statement.value && [statement.value];
  }
  const isAlike =
    model.kind === "act" &&
    statement.kind === "act" &&
    haveSameForm(model.action, statement.action);
  return isAlike ? expressionsOf(statement.action) : undefined;
}

/** The one column in which some rows of equal length differ; -1 if there is not just one. */
function differingColumn(rows: Expression[][]): number {
  const [first] = rows;
  if (rows.some(({ length }) => length !== first.length)) return -1;
  const differs = first.map((part, at) => rows.some((row) => !isSame(row[at], part)));
  return differs.indexOf(true) === differs.lastIndexOf(true) ? differs.indexOf(true) : -1;
}

/** Goes down to the literals in which expressions differ, if they differ in nothing else. */
function literalsIn(wholes: Expression[]): Expression[] | undefined {
  if (wholes.every(isLiteral)) return wholes;
  const blank = numberLiteral(0);
  const shells = wholes.map((whole) => mapOperands(whole, () => blank));
  if (!shells.every((shell) => isSame(shell, shells[0]))) return undefined;
  const at = differingColumn(wholes.map(operandsOf));
  return at < 0 ? undefined : literalsIn(wholes.map((whole) => operandsOf(whole)[at]));
}

export function differenceOf(statements: Statement[]): Difference | undefined {
  const [model] = statements;
  const rows = statements.map((statement) => partsLike(model, statement));
  if (!rows.every((row) => row !== undefined)) return undefined;
  // An error must name its own line.
  if (!rows.flat().every(isHarmless)) return undefined;
  const column = differingColumn(rows);
  if (column < 0) return undefined;
  const wholes = rows.map((row) => row[column]);
  const parts = literalsIn(wholes) ?? wholes;
  const countIn = (whole: Expression): number =>
    whole === parts[0] ? 1 : operandsOf(whole).reduce((sum, one) => sum + countIn(one), 0);
  if (rows[0].reduce((sum, whole) => sum + countIn(whole), 0) !== 1) return undefined;
  return {
    parts,
    isFirst: column === 0 || (model.kind === "act" && model.action.kind === "assign"),
    with(part) {
      const replace = (old: Expression): Expression =>
        old === parts[0] ? part : mapOperands(old, replace);
      if (model.kind === "act") return { ...model, action: mapAction(model.action, replace) };
      return { kind: "return", value: replace(wholes[0]), origin: model.origin };
    },
  };
}
