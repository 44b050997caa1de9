import { isStoredByCallback, replacedBy } from "@ungoto/flow";
import {
  namedIn,
  reference,
  targetsOf,
  variableOf,
  writtenBy,
  zeroOf,
  type Variable,
} from "@ungoto/lower/ir";
import {
  actionsOf,
  evaluatedIn,
  forEachStatement,
  replaceIn,
  rewriteInward,
  someStatement,
  type Statement,
  type StatementOf,
} from "@ungoto/structure/tree";
import type { Draft } from "../draft.ts";

type Act = StatementOf<"act">;

/** Takes out of `waiting` the variables that the statement mentions. */
function forgetMentioned(statement: Statement, waiting: Map<Variable, Statement>): void {
  someStatement([statement], (inner) => {
    for (const variable of namedIn(evaluatedIn(inner))) waiting.delete(variable);
    for (const action of actionsOf(inner)) for (const one of writtenBy(action)) waiting.delete(one);
    return waiting.size === 0;
  });
}

function declareBlank(variable: Variable, { origin }: Statement): Statement {
  if (variable.type === "double") return { kind: "declare", variable, origin };
  const action = { kind: "assign", target: reference(variable), value: zeroOf(variable) } as const;
  return { kind: "act", action, declares: "let", origin };
}

class Declarations {
  private readonly draft: Draft;
  private readonly writes = new Map<Variable, number>();

  constructor(body: Statement[], draft: Draft) {
    this.draft = draft;
    forEachStatement(body, (statement) => {
      for (const action of actionsOf(statement)) {
        for (const target of targetsOf(action)) {
          if (target.kind !== "variable" || draft.discarded.has(target)) continue;
          this.writes.set(target.variable, (this.writes.get(target.variable) ?? 0) + 1);
        }
      }
    });
  }

  /** Joins each bare `let` to the assignment that next mentions it, if that is in the same block. */
  readonly tidy = (list: Statement[]): void => {
    if (!list.some(({ kind }) => kind === "declare")) return;
    const waiting = new Map<Variable, Statement>();
    const joined = new Set<Statement | undefined>();
    replaceIn(list, (statement) => {
      if (statement.kind === "declare") {
        if (this.writes.has(statement.variable)) waiting.set(statement.variable, statement);
        else joined.add(statement);
        return undefined;
      }
      if (waiting.size === 0) return undefined;
      const assigned = statement.kind === "act" ? replacedBy(statement.action) : [];
      const declared = assigned.filter((variable) => waiting.has(variable));
      for (const variable of declared) joined.add(waiting.get(variable));
      for (const variable of declared) waiting.delete(variable);
      if (waiting.size > 0) forgetMentioned(statement, waiting);
      return statement.kind === "act" && declared.length > 0
        ? this.declaring(statement, declared)
        : undefined;
    });
    replaceIn(list, (one) => (one.kind === "declare" && joined.has(one) ? [] : undefined));
  };

  private keywordFor(variable: Variable): "let" | "const" {
    return this.writes.get(variable) === 1 ? "const" : "let";
  }

  private declaring(statement: Act, variables: Variable[]): Statement[] | undefined {
    const { action, origin } = statement;
    if (action.kind !== "input") {
      statement.declares = this.keywordFor(variables[0]);
      return undefined;
    }
    const targets = targetsOf(action).filter((target) => !this.draft.discarded.has(target));
    const own = targets.filter(
      (one) => one.kind === "variable" && variables.includes(one.variable),
    );
    const stored = [...new Set(own.map(variableOf))];
    const later = variables
      .filter((variable) => !stored.includes(variable))
      .map((variable): Statement => ({ kind: "declare", variable, origin }));
    const keywords = [...new Set(stored.map((variable) => this.keywordFor(variable)))];
    if (!isStoredByCallback(action) && own.length === targets.length && keywords.length <= 1) {
      statement.declares = keywords.at(0);
      return [...later, statement];
    }
    for (const target of own) this.draft.primed.add(target);
    return [...later, ...stored.map((variable) => declareBlank(variable, statement)), statement];
  }
}

/** Makes each declaration in a function `const` if it can be, and gives it its first value. */
export function tidyDeclarations(draft: Draft): void {
  for (const { body } of draft.functions) rewriteInward(body, new Declarations(body, draft).tidy);
}
