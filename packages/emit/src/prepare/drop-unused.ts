import { append } from "@ungoto/base";
import {
  expressionsOf,
  isHarmless,
  targetsOf,
  writtenBy,
  type Action,
  type Expression,
  type Routine,
  type Target,
} from "@ungoto/lower/ir";
import type { LoopClause, Statement, StatementOf } from "@ungoto/structure/tree";
import {
  actionsOf,
  assignedBy,
  declaredBy,
  headOf,
  partsOf,
  replaceStatements,
  statementsIn,
} from "../tree/walk.ts";
import { findDeadStores } from "./dead-stores.ts";
import type { Draft, Named } from "../draft.ts";
import { isDroppable, leaveOut } from "./leave-out.ts";

/** Leaving out one assignment can make another needless; the search goes round at most this often. */
const MOST_ROUNDS = 8;

function thingsIn(expressions: Expression[]): Named[] {
  return partsOf(expressions).flatMap((part): Named[] => {
    if (part.kind === "variable") return [part.variable];
    if (part.kind === "element") return [part.array];
    if (part.kind === "routineCall") return [part.routine];
    return part.kind === "userCall" ? [part.callee] : [];
  });
}

function findUsed({ functions, shared, fixed }: Draft): Set<Named> {
  const needs = new Map<Named, Named[][]>();
  const note = (action: Action, routine: Routine): void => {
    if (action.kind === "define") {
      append(needs, action.callee, thingsIn([action.definition.body]));
    } else if (action.kind === "assign" && isDroppable(action)) {
      append(needs, assignedBy(action)[0], thingsIn([action.value]));
    } else {
      const assigned = assignedBy(action);
      const arrays = writtenBy(action).filter((variable) => !assigned.includes(variable));
      append(needs, routine, [...thingsIn(expressionsOf(action)), ...arrays]);
    }
  };
  for (const { routine, body } of functions) {
    for (const statement of statementsIn(body)) {
      for (const action of actionsOf(statement)) note(action, routine);
      const head = headOf(statement);
      if (head) append(needs, routine, thingsIn([head]));
    }
  }
  for (const [callee, { body }] of fixed) append(needs, callee, thingsIn([body]));
  for (const { variable, value } of shared) if (value) append(needs, variable, thingsIn([value]));

  const used = new Set<Named>([functions[0].routine]);
  for (const thing of used) for (const other of needs.get(thing)?.flat() ?? []) used.add(other);
  return used;
}

function isSelfAssignment(action: Action): boolean {
  if (action.kind !== "assign" || action.value.kind !== "variable") return false;
  return assignedBy(action)[0] === action.value.variable;
}

/** Takes out assignments to unread targets and unused DEFs; says whether there were any. */
function sweep(draft: Draft, dead: Set<Target>): boolean {
  const { program, used, discarded } = draft;
  let hasChanged = false;
  const isUnread = (target: Target): boolean =>
    target.kind === "variable" && (dead.has(target) || !used.has(target.variable));

  function keptClause(clause?: LoopClause): LoopClause | undefined {
    if (!clause || isSelfAssignment(clause.action)) return undefined;
    if (!isUnread(clause.action.target)) return clause;
    discarded.add(clause.action.target);
    return isHarmless(clause.action.value) ? undefined : { ...clause, declares: false };
  }

  function keptAction(statement: StatementOf<"act">): Statement[] {
    const { action } = statement;
    if (action.kind === "define" || action.kind === "undefine") {
      if (used.has(action.callee)) return action.callee.fixed ? [] : [statement];
      return leaveOut(statement, program, "is never called");
    }
    if (action.kind === "assign" && (isUnread(action.target) || isSelfAssignment(action))) {
      hasChanged = true;
      return leaveOut(
        statement,
        program,
        isUnread(action.target) ? "is never used" : "does nothing",
      );
    }
    for (const target of targetsOf(action)) if (isUnread(target)) discarded.add(target);
    return [statement];
  }

  function kept(statement: Statement): Statement[] {
    let rest: Statement[] = statement.kind === "declare" ? [] : [statement];
    if (statement.kind === "act") rest = keptAction(statement);
    if (statement.kind === "loop") {
      rest = [
        { ...statement, init: keptClause(statement.init), update: keptClause(statement.update) },
      ];
    }
    const stillDeclared = rest.flatMap(declaredBy);
    const orphans = declaredBy(statement).filter(
      (one) => used.has(one) && !stillDeclared.includes(one),
    );
    const { origin } = statement;
    return [
      ...orphans.map((variable): Statement => ({ kind: "declare", variable, origin })),
      ...rest,
    ];
  }

  draft.functions = draft.functions.filter(({ routine }) => used.has(routine));
  for (const { body } of draft.functions) replaceStatements(body, kept);
  draft.shared = draft.shared.filter(({ variable }) => used.has(variable));
  for (const callee of draft.fixed.keys()) if (!used.has(callee)) draft.fixed.delete(callee);
  return hasChanged;
}

/** Takes out what only stores a value that is never read, or defines a function never called. */
export function dropUnused(draft: Draft): void {
  for (let round = 1; ; round++) {
    const isLast = round === MOST_ROUNDS;
    const dead = isLast ? [] : draft.functions.flatMap((one) => findDeadStores(one, draft.never));
    draft.used = findUsed(draft);
    if (!sweep(draft, new Set(dead)) || isLast) return;
  }
}
