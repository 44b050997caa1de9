import {
  numberLiteral,
  reference,
  targetsOf,
  writtenBy,
  type ActionOf,
  type Target,
  type Variable,
} from "@ungoto/lower/ir";
import { bodiesOf, type Statement, type StatementOf } from "@ungoto/structure/tree";
import { actionsOf, assignedBy, evaluatedIn, namedIn, statementsIn } from "../tree/walk.ts";
import { isStoredByCallback } from "../write/input-form.ts";
import type { Draft } from "../draft.ts";

type Act = StatementOf<"act">;

function mentionedIn(statement: Statement): Variable[] {
  return statementsIn([statement]).flatMap((inner) => [
    ...namedIn(evaluatedIn(inner)),
    ...actionsOf(inner).flatMap(writtenBy),
  ]);
}

function declareBlank(variable: Variable, { origin }: Statement): Statement {
  if (variable.type === "double") return { kind: "declare", variable, origin };
  const value =
    variable.type === "string" ? { kind: "string" as const, value: "" } : numberLiteral(0);
  const action: ActionOf<"assign"> = { kind: "assign", target: reference(variable), value };
  return { kind: "act", action, declares: "let", origin };
}

class Declarations {
  private readonly draft: Draft;
  private readonly writes = new Map<Variable, number>();

  constructor(body: Statement[], draft: Draft) {
    this.draft = draft;
    for (const action of statementsIn(body).flatMap(actionsOf)) {
      for (const target of this.kept(targetsOf(action))) {
        if (target.kind !== "variable") continue;
        this.writes.set(target.variable, (this.writes.get(target.variable) ?? 0) + 1);
      }
    }
  }

  /** Joins each bare `let` to the assignment that next mentions it, if that is in the same block. */
  tidy(list: Statement[]): Statement[] {
    const waiting = new Map<Variable, Statement>();
    const joined = new Set<Statement | undefined>();
    const tidied = list.flatMap((statement) => {
      if (statement.kind === "declare") waiting.set(statement.variable, statement);
      const assigned = statement.kind === "act" ? assignedBy(statement.action) : [];
      const isWritten = (variable: Variable): boolean => this.writes.has(variable);
      const declared = assigned.filter((variable) => waiting.has(variable) && isWritten(variable));
      for (const variable of declared) joined.add(waiting.get(variable));
      if (waiting.size > 0) for (const variable of mentionedIn(statement)) waiting.delete(variable);
      return statement.kind === "act" ? this.declaring(statement, declared) : [statement];
    });
    return tidied.filter(
      (one) => !joined.has(one) && (one.kind !== "declare" || this.writes.has(one.variable)),
    );
  }

  private kept(targets: Target[]): Target[] {
    return targets.filter((target) => !this.draft.discarded.has(target));
  }

  private declaring(statement: Act, variables: Variable[]): Statement[] {
    const { action, origin } = statement;
    if (variables.length === 0) return [statement];
    const targets = this.kept(targetsOf(action));
    const own = targets.filter(
      (one) => one.kind === "variable" && variables.includes(one.variable),
    );
    const stored = new Set(namedIn(own));
    const later = variables
      .filter((variable) => !stored.has(variable))
      .map((variable): Statement => ({ kind: "declare", variable, origin }));
    const keywords = new Set(
      [...stored].map((one) => (this.writes.get(one) === 1 ? "const" : "let")),
    );

    const isApart = action.kind === "input" && isStoredByCallback(action);
    if (!isApart && own.length === targets.length && keywords.size <= 1) {
      return [...later, { ...statement, declares: [...keywords].at(0) }];
    }
    for (const target of own) this.draft.primed.add(target);
    const blanks = [...stored].map((variable) => declareBlank(variable, statement));
    return [...later, ...blanks, statement];
  }
}

/** Makes each declaration in a function `const` if it can be, and gives it its first value. */
export function tidyDeclarations(draft: Draft): void {
  for (const { body } of draft.functions) {
    const declarations = new Declarations(body, draft);
    for (const list of [body, ...statementsIn(body).flatMap(bodiesOf)]) {
      for (const statement of declarations.tidy(list.splice(0))) list.push(statement);
    }
  }
}
