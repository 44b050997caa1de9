import {
  mapAction,
  mapOperands,
  type Action,
  type Definition,
  type Expression,
  type Target,
  type UserFunction,
  type Variable,
} from "@ungoto/lower/ir";
import {
  declaredBy,
  rewriteOwn,
  type LoopClause,
  type Statement,
  type StatementOf,
} from "@ungoto/structure/tree";
import type { Draft, DraftFunction } from "../draft.ts";
import { findArities } from "./arity.ts";
import { foldExpression } from "./fold-expression.ts";

/** Copies code, folding its expressions and giving each declaration a variable of its own. */
class Copier {
  private readonly draft: Draft;
  private readonly arities: Map<UserFunction, number>;
  /** The copy of each variable in scope, and the originals in the order of their declarations. */
  private readonly visible = new Map<Variable, Variable>();
  private readonly declared: Variable[] = [];

  constructor(draft: Draft) {
    this.draft = draft;
    this.arities = findArities(draft);
  }

  /** A literal is shared with the original, unless it is tested and so may have to be widened. */
  readonly copy = (old: Expression): Expression => {
    if (old.kind === "number" || old.kind === "string") return old;
    if (old.kind === "variable")
      return { kind: "variable", variable: this.resolve(old.variable), span: old.span };
    const mapped = mapOperands(old, this.copy);
    const part = mapped === old ? { ...old } : mapped;
    if (part.kind === "element") part.array = this.resolve(part.array);
    if (part.kind === "userCall") part.args = part.args.slice(0, this.arities.get(part.callee));
    if (part.kind === "compare" && "value" in part.left) part.left = { ...part.left };
    return foldExpression(part, this.draft.program.machine);
  };

  copyDefinition(callee: UserFunction, { parameters, body, origin }: Definition): Definition {
    const kept = parameters.slice(0, this.arities.get(callee)).map((one) => this.resolve(one));
    return { parameters: kept, body: this.copy(body), origin };
  }

  copyFunction({ routine, body }: DraftFunction): DraftFunction {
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
    const { names, formerNames } = this.draft;
    names.set(variable, names.get(original) ?? variable.name);
    if (formerNames.has(original)) formerNames.set(variable, formerNames.get(original) as string);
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
    const { copy } = this;
    const copyTarget = copy as (target: Target) => Target;
    switch (action.kind) {
      case "assign":
        return { kind: "assign", target: copyTarget(action.target), value: copy(action.value) };
      case "input": {
        const fields = action.fields.map(({ target, convert, old }) => ({
          target: copyTarget(target),
          convert,
          old: old && copy(old),
        }));
        return { ...action, prompt: copy(action.prompt), fields };
      }
      case "dim":
        return { ...action, array: this.resolve(action.array), bounds: action.bounds.map(copy) };
      case "define":
        return { ...action, definition: this.copyDefinition(action.callee, action.definition) };
      default:
        return mapAction(action, copy);
    }
  }

  private copyClause({ action, origin }: LoopClause, declares: boolean): LoopClause {
    return { action: this.copyAction(action) as LoopClause["action"], origin, declares };
  }

  private copyLoop(old: StatementOf<"loop">): Statement {
    const outer = this.declared.length;
    for (const counter of declaredBy(old)) if (!this.visible.has(counter)) this.declare(counter);
    const isEndless = old.test?.kind === "boolean" && old.test.value;
    const test = old.test && !isEndless ? this.copy(old.test) : undefined;
    const init = old.init && this.copyClause(old.init, this.declared.length > outer);
    const update = old.update && this.copyClause(old.update, false);
    const body = this.copyList(old.body);
    this.leaveScope(outer);
    return { ...old, test, testsLast: test && old.testsLast, init, update, body };
  }

  private copyStatement(old: Statement): Statement {
    if (old.kind === "loop") return this.copyLoop(old);
    if (old.kind === "act") {
      return {
        kind: "act",
        action: this.copyAction(old.action),
        declares: undefined,
        origin: old.origin,
      };
    }
    const copy = { ...old };
    rewriteOwn(copy, this.copy);
    if (copy.kind === "switch") {
      copy.value = { ...copy.value };
      copy.arms = copy.arms.map(({ values, body }) => ({ values, body: this.copyList(body) }));
    }
    if (copy.kind === "if") copy.then = this.copyList(copy.then);
    if (copy.kind === "if" || copy.kind === "switch")
      copy.otherwise = this.copyList(copy.otherwise);
    if (copy.kind === "block" || copy.kind === "try") copy.body = this.copyList(copy.body);
    if (copy.kind === "try") copy.handler = this.copyList(copy.handler);
    return copy;
  }
}

export function copyTree(draft: Draft): void {
  const { functions, shared, program, fixed } = draft;
  const copier = new Copier(draft);
  draft.functions = functions.map((one) => copier.copyFunction(one));
  draft.shared = shared.map((one) => ({ ...one, value: one.value && copier.copy(one.value) }));
  for (const callee of program.functions) {
    if (callee.fixed) fixed.set(callee, copier.copyDefinition(callee, callee.definitions[0]));
  }
}
