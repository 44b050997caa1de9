import { append, reach } from "@ungoto/base";
import {
  expressionsOf,
  isHarmless,
  targetsOf,
  variableOf,
  type Action,
  type Expression,
  type Target,
} from "@ungoto/lower/ir";
import {
  actionsOf,
  forEachStatement,
  headOf,
  replaceIn,
  rewriteInward,
  type LoopClause,
  type Statement,
  type StatementOf,
} from "@ungoto/structure/tree";
import type { Draft, DraftFunction, Named } from "../draft.ts";
import { declaredBy, partsOf } from "../tree/walk.ts";
import { calleeOf } from "../typing/calls.ts";
import { findDeadStores } from "./dead-stores.ts";
import { isDroppable, leaveOut } from "./leave-out.ts";

/** Leaving out one assignment can make another needless; the search goes round at most this often. */
const MOST_ROUNDS = 8;

/** What each thing uses, if it is used itself. */
class Needs {
  private readonly lists = new Map<Named, Named[]>();

  readonly of = (user: Named): Named[] => this.lists.get(user) ?? [];

  add(user: Named, expressions: readonly Expression[]): void {
    for (const part of partsOf(expressions)) {
      if (part.kind === "variable" || part.kind === "element")
        append(this.lists, user, variableOf(part));
      else if (part.kind === "routineCall" || part.kind === "userCall")
        append(this.lists, user, calleeOf(part));
    }
  }

  addAction(routine: Named, action: Action): void {
    if (action.kind === "define") return this.add(action.callee, [action.definition.body]);
    if (action.kind === "assign" && isDroppable(action))
      return this.add(variableOf(action.target), [action.value]);
    this.add(routine, expressionsOf(action));
    if (action.kind === "dim") append(this.lists, routine, action.array);
    for (const target of targetsOf(action))
      if (target.kind === "element") append(this.lists, routine, target.array);
  }
}

function findUsed({ functions, shared, fixed }: Draft): Set<Named> {
  const needs = new Needs();
  for (const { routine, body } of functions) {
    forEachStatement(body, (statement) => {
      for (const action of actionsOf(statement)) needs.addAction(routine, action);
      const head = headOf(statement);
      if (head) needs.add(routine, [head]);
    });
  }
  for (const [callee, { body }] of fixed) needs.add(callee, [body]);
  for (const { variable, value } of shared) if (value) needs.add(variable, [value]);
  return reach<Named>([functions[0].routine], needs.of);
}

function isSelfAssignment(action: Action): boolean {
  if (action.kind !== "assign" || action.value.kind !== "variable") return false;
  return action.target.kind === "variable" && action.target.variable === action.value.variable;
}

/** Takes out assignments to unread targets, and unused DEFs and declarations. */
class Sweep {
  /** Whether it took out any statement that assigns, which may leave others needless. */
  tookStores = false;
  /** The functions in which it changed what is read or stored. */
  readonly changed = new Set<DraftFunction>();
  private readonly draft: Draft;
  private dead = new Set<Target>();
  private changes = 0;

  constructor(draft: Draft) {
    this.draft = draft;
  }

  through(made: DraftFunction, dead: Set<Target>): void {
    this.dead = dead;
    this.changes = 0;
    rewriteInward(made.body, (list) => replaceIn(list, this.replace));
    if (this.changes > 0) this.changed.add(made);
  }

  private isUnread(target: Target): boolean {
    return (
      target.kind === "variable" && (this.dead.has(target) || !this.draft.used.has(target.variable))
    );
  }

  private readonly replace = (statement: Statement): Statement[] | undefined => {
    if (statement.kind === "declare")
      return this.draft.used.has(statement.variable) ? undefined : [];
    if (statement.kind === "loop") return this.replaceLoop(statement);
    const others = statement.kind === "act" ? this.replaceAction(statement) : undefined;
    if (others) this.changes++;
    return others;
  };

  private keptClause(clause?: LoopClause): LoopClause | undefined {
    if (!clause || isSelfAssignment(clause.action)) return undefined;
    if (!this.isUnread(clause.action.target)) return clause;
    this.draft.discarded.add(clause.action.target);
    return isHarmless(clause.action.value) ? undefined : { ...clause, declares: false };
  }

  private replaceLoop(loop: StatementOf<"loop">): Statement[] | undefined {
    const { init, update, origin } = loop;
    const [variable] = declaredBy(loop);
    loop.init = this.keptClause(init);
    loop.update = this.keptClause(update);
    if (loop.init !== init || loop.update !== update) this.changes++;
    const isOrphan = variable && !loop.init?.declares && this.draft.used.has(variable);
    return isOrphan ? [{ kind: "declare", variable, origin }, loop] : undefined;
  }

  private replaceAction(statement: StatementOf<"act">): Statement[] | undefined {
    const { program, used, discarded } = this.draft;
    const { action } = statement;
    if (action.kind === "define" || action.kind === "undefine") {
      if (used.has(action.callee)) return action.callee.fixed ? [] : undefined;
      return leaveOut(statement, program, "is never called");
    }
    if (action.kind !== "assign") {
      for (const target of targetsOf(action)) if (this.isUnread(target)) discarded.add(target);
      return undefined;
    }
    const isUnread = this.isUnread(action.target);
    if (!isUnread && !isSelfAssignment(action)) return undefined;
    this.tookStores = true;
    return leaveOut(statement, program, isUnread ? "is never used" : "does nothing");
  }
}

/** Takes out what only stores a value that is never read, or defines a function never called. */
export function dropUnused(draft: Draft): void {
  // A function that has not changed has no new dead stores.
  let changed = new Set(draft.functions);
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    if (round === MOST_ROUNDS) changed.clear();
    const used = (draft.used = findUsed(draft));
    draft.functions = draft.functions.filter(({ routine }) => used.has(routine));
    draft.shared = draft.shared.filter(({ variable }) => used.has(variable));
    for (const callee of draft.fixed.keys()) if (!used.has(callee)) draft.fixed.delete(callee);
    const sweep = new Sweep(draft);
    for (const made of draft.functions) {
      sweep.through(made, changed.has(made) ? findDeadStores(made, draft.never) : new Set());
    }
    if (!sweep.tookStores) return;
    changed = sweep.changed;
  }
}
