import {
  mapAction,
  mapOperands,
  mapTargets,
  type Action,
  type Definition,
  type Expression,
  type Target,
  type UserFunction,
  type Variable,
} from "@ungoto/lower/ir";
import type { LoopClause, Statement, StatementOf } from "@ungoto/structure/tree";
import type { Draft, DraftFunction, Named } from "../draft.ts";
import { declaredBy } from "../tree/walk.ts";
import { findArities } from "./arity.ts";
import { foldExpression } from "./fold-expression.ts";

function isLiteral({ kind }: Expression): boolean {
  return kind === "number" || kind === "string";
}

/** Copies code, folding its expressions and giving each declaration a variable of its own. */
class Copier {
  private readonly draft: Draft;
  private readonly arities: Map<UserFunction, number>;
  /** The copy of each variable in scope, and the originals in the order of their declarations. */
  private readonly visible = new Map<Variable, Variable>();
  private readonly declared: Variable[] = [];
  private localNames: Map<Named, string> | undefined;

  constructor(draft: Draft) {
    this.draft = draft;
    this.arities = findArities(draft);
  }

  /** A literal is shared with the original, unless it is tested and so may have to be widened. */
  readonly copy = (old: Expression): Expression => {
    if (isLiteral(old)) return old;
    if (old.kind === "variable")
      return { kind: "variable", variable: this.resolve(old.variable), span: old.span };
    const mapped = mapOperands(old, this.copy);
    const part = mapped === old ? { ...old } : mapped;
    if (part.kind === "element") part.array = this.resolve(part.array);
    else if (part.kind === "userCall")
      part.args = part.args.slice(0, this.arities.get(part.callee));
    else if (part.kind === "compare" && isLiteral(part.left)) part.left = { ...part.left };
    return foldExpression(part, this.draft.program.machine);
  };

  copyDefinition(callee: UserFunction, { parameters, body, origin }: Definition): Definition {
    const kept = parameters.slice(0, this.arities.get(callee)).map((one) => this.resolve(one));
    return { parameters: kept, body: this.copy(body), origin };
  }

  copyFunction({ routine, body }: DraftFunction): DraftFunction {
    this.localNames = this.draft.localNames.get(routine);
    const parameters = routine.parameters.map((parameter) => this.declare(parameter));
    const copy = { routine, parameters, body: this.copyList(body) };
    this.leaveScope(0);
    return copy;
  }

  private resolve(variable: Variable): Variable {
    return this.visible.get(variable) ?? variable;
  }

  private declare(original: Variable): Variable {
    const variable = { ...original };
    this.visible.set(original, variable);
    this.declared.push(original);
    this.draft.locals.add(variable);
    this.draft.names.set(variable, this.localNames?.get(original) ?? variable.name);
    return variable;
  }

  private leaveScope(outer: number): void {
    while (this.declared.length > outer) this.visible.delete(this.declared.pop() as Variable);
  }

  /** Bare declarations are split from assignments here; `tidyDeclarations` joins them again. */
  private copyList(list: Statement[]): Statement[] {
    const outer = this.declared.length;
    const copies: Statement[] = [];
    for (const old of list) {
      if (old.kind !== "loop") {
        for (const one of declaredBy(old)) {
          if (this.visible.has(one)) continue;
          copies.push({ kind: "declare", variable: this.declare(one), origin: old.origin });
        }
      }
      if (old.kind !== "declare") copies.push(this.copyStatement(old));
    }
    this.leaveScope(outer);
    return copies;
  }

  private copyAction(action: Action): Action {
    switch (action.kind) {
      case "assign":
        return {
          kind: "assign",
          target: this.copy(action.target) as Target,
          value: this.copy(action.value),
        };
      case "input":
        return mapTargets(
          { ...action, prompt: this.copy(action.prompt) },
          (target) => this.copy(target) as Target,
        );
      case "dim":
        return {
          ...action,
          array: this.resolve(action.array),
          bounds: action.bounds.map(this.copy),
        };
      case "define":
        return { ...action, definition: this.copyDefinition(action.callee, action.definition) };
      default:
        return mapAction(action, this.copy);
    }
  }

  private copyLoop(old: StatementOf<"loop">): Statement {
    const { label, note, origin } = old;
    const outer = this.declared.length;
    for (const counter of declaredBy(old)) if (!this.visible.has(counter)) this.declare(counter);
    const copyClause = (
      clause: LoopClause | undefined,
      declares: boolean,
    ): LoopClause | undefined =>
      clause && {
        action: this.copyAction(clause.action) as LoopClause["action"],
        origin: clause.origin,
        declares,
      };
    const isEndless = old.test?.kind === "boolean" && old.test.value;
    const test = old.test && !isEndless ? this.copy(old.test) : undefined;
    const init = copyClause(old.init, this.declared.length > outer);
    const update = copyClause(old.update, false);
    const body = this.copyList(old.body);
    this.leaveScope(outer);
    return {
      kind: "loop",
      test,
      testsLast: test && old.testsLast,
      init,
      update,
      body,
      label,
      note,
      origin,
    };
  }

  private copyStatement(old: Statement): Statement {
    const { origin } = old;
    switch (old.kind) {
      case "act":
        return { kind: "act", action: this.copyAction(old.action), declares: undefined, origin };
      case "if":
        return {
          kind: "if",
          condition: this.copy(old.condition),
          then: this.copyList(old.then),
          otherwise: this.copyList(old.otherwise),
          origin,
        };
      case "switch": {
        const value = { ...this.copy(old.value) };
        const arms = old.arms.map(({ values, body }) => ({ values, body: this.copyList(body) }));
        return { kind: "switch", value, arms, otherwise: this.copyList(old.otherwise), origin };
      }
      case "loop":
        return this.copyLoop(old);
      case "block":
        return { ...old, body: this.copyList(old.body) };
      case "try":
        return {
          kind: "try",
          body: this.copyList(old.body),
          caught: this.copy(old.caught),
          handler: this.copyList(old.handler),
          origin,
        };
      case "return":
        return { kind: "return", value: old.value && this.copy(old.value), origin };
      default:
        return { ...old };
    }
  }
}

export function copyTree(draft: Draft): void {
  const copier = new Copier(draft);
  draft.functions = draft.functions.map((one) => copier.copyFunction(one));
  draft.shared = draft.shared.map(({ variable, value }) => ({
    variable,
    value: value && copier.copy(value),
  }));
  for (const [callee, definition] of draft.fixed)
    draft.fixed.set(callee, copier.copyDefinition(callee, definition));
}
