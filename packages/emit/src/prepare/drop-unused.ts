import type { Action } from "@ungoto/flow/action";
import { isHarmless } from "@ungoto/flow/effects";
import type { Expression, Routine, Target, UserFunction, Variable } from "@ungoto/flow/expression";
import { expressionsOf, targetsOf, writtenBy } from "@ungoto/flow/walk";
import type { LoopClause, Statement } from "@ungoto/structure/tree";
import { addTo } from "../tree/group.ts";
import {
  actionsOf,
  assignedBy,
  headOf,
  partsOf,
  replaceStatements,
  statementsIn,
} from "../tree/walk.ts";
import type { Draft } from "./draft.ts";
import { isDroppable, leaveOut } from "./leave-out.ts";

type Thing = Variable | UserFunction | Routine;

export interface Usage {
  /** The variables that something reads, and the functions that something calls. */
  used: Set<Thing>;
  /** Targets of INPUT whose answer nothing reads. */
  discarded: Set<Target>;
}

function thingsIn(expressions: Expression[]): Thing[] {
  return partsOf(expressions).flatMap((part): Thing[] => {
    if (part.kind === "variable") return [part.variable];
    if (part.kind === "element") return [part.array];
    if (part.kind === "routineCall") return [part.routine];
    return part.kind === "userCall" ? [part.callee] : [];
  });
}

function findUsed({ functions, shared, fixed }: Draft): Set<Thing> {
  const needs = new Map<Thing, Thing[][]>();
  const note = (action: Action, routine: Routine): void => {
    if (action.kind === "define") {
      addTo(needs, action.callee, thingsIn([action.definition.body]));
    } else if (action.kind === "assign" && isDroppable(action)) {
      addTo(needs, assignedBy(action)[0], thingsIn([action.value]));
    } else {
      const assigned = assignedBy(action);
      const arrays = writtenBy(action).filter((variable) => !assigned.includes(variable));
      addTo(needs, routine, [...thingsIn(expressionsOf(action)), ...arrays]);
    }
  };
  for (const { routine, body } of functions) {
    for (const statement of statementsIn(body)) {
      for (const action of actionsOf(statement)) note(action, routine);
      const head = headOf(statement);
      if (head) addTo(needs, routine, thingsIn([head]));
    }
  }
  for (const [callee, { body }] of fixed) addTo(needs, callee, thingsIn([body]));
  for (const { variable, value } of shared) if (value) addTo(needs, variable, thingsIn([value]));

  const used = new Set<Thing>([functions[0].routine]);
  for (const thing of used) for (const other of needs.get(thing)?.flat() ?? []) used.add(other);
  return used;
}

function isSelfAssignment(action: Action): boolean {
  if (action.kind !== "assign" || action.value.kind !== "variable") return false;
  return assignedBy(action)[0] === action.value.variable;
}

/** Takes out what only gives a value to a variable that is never read, or a function never called. */
export function dropUnused(draft: Draft): Usage {
  for (const { body } of draft.functions) {
    replaceStatements(body, (statement) =>
      statement.kind === "act" && isSelfAssignment(statement.action)
        ? leaveOut(statement, draft.program, "changes nothing")
        : [statement],
    );
  }
  const used = findUsed(draft);
  const discarded = new Set<Target>();
  const isUnread = (target: Target): boolean =>
    target.kind === "variable" && !used.has(target.variable);

  function keptClause(clause?: LoopClause): LoopClause | undefined {
    if (!clause || !isUnread(clause.action.target)) return clause;
    if (isHarmless(clause.action.value)) return undefined;
    discarded.add(clause.action.target);
    return { ...clause, declares: false };
  }

  function kept(statement: Statement): Statement[] {
    if (statement.kind === "declare") return used.has(statement.variable) ? [statement] : [];
    if (statement.kind === "loop") {
      const [init, update] = [keptClause(statement.init), keptClause(statement.update)];
      return [{ ...statement, init, update }];
    }
    if (statement.kind !== "act") return [statement];
    const { action } = statement;
    if (action.kind === "define" || action.kind === "undefine") {
      if (used.has(action.callee)) return action.callee.fixed ? [] : [statement];
      return leaveOut(statement, draft.program, "is never called");
    }
    if (action.kind === "assign" && isUnread(action.target)) {
      return leaveOut(statement, draft.program, "is never used");
    }
    for (const target of targetsOf(action)) if (isUnread(target)) discarded.add(target);
    return [statement];
  }

  draft.functions = draft.functions.filter(({ routine }) => used.has(routine));
  for (const { body } of draft.functions) replaceStatements(body, kept);
  draft.shared = draft.shared.filter(({ variable }) => used.has(variable));
  for (const callee of draft.fixed.keys()) if (!used.has(callee)) draft.fixed.delete(callee);
  return { used, discarded };
}
