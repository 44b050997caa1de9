import {
  mapAction,
  mapDeep,
  type Action,
  type Definition,
  type Expression,
  type Routine,
  type Target,
  type UserFunction,
  type Variable,
} from "@ungoto/lower/ir";
import {
  bodiesOf,
  type LoopClause,
  type Statement,
  type StatementOf,
  type StructuredFunction,
} from "@ungoto/structure/tree";
import { declaredBy } from "../tree/walk.ts";
import type { Draft, DraftFunction } from "../draft.ts";
import { findArities } from "./arity.ts";
import { foldExpression } from "./fold-expression.ts";

/** A block that is being copied. */
interface Frame {
  /** The originals still to do, last first. */
  pending: Statement[];
  copies: Statement[];
  declared: Variable[];
}

/** Copies code, folding its expressions and giving each declaration a variable of its own. */
class Copier {
  private readonly visible = new Map<Variable, Variable>();
  private readonly draft: Draft;
  private readonly arities: Map<UserFunction, number>;

  constructor(draft: Draft) {
    this.draft = draft;
    this.arities = findArities(draft);
  }

  copy(expression: Expression): Expression {
    return mapDeep(expression, (part) => {
      if (part.kind === "variable") return { ...part, variable: this.resolve(part.variable) };
      if (part.kind === "element") return { ...part, array: this.resolve(part.array) };
      if (part.kind !== "userCall") return foldExpression(part, this.draft.program.machine);
      return { ...part, args: part.args.slice(0, this.arities.get(part.callee)) };
    });
  }

  copyDefinition(callee: UserFunction, { parameters, body, origin }: Definition): Definition {
    const kept = parameters.slice(0, this.arities.get(callee)).map((one) => this.resolve(one));
    return { parameters: kept, body: this.copy(body), origin };
  }

  /** Bare declarations are split from assignments here; `tidyDeclarations` joins them again. */
  copyFunction({ routine, body }: StructuredFunction): DraftFunction {
    const parameters = routine.parameters.map((parameter) => this.declare(parameter, routine));
    const top: Frame = {
      pending: body.toReversed(),
      copies: [],
      declared: [...routine.parameters],
    };
    const frames = [top];
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const old = frame.pending.pop();
      if (!old) {
        for (const variable of frame.declared) this.visible.delete(variable);
        frames.pop();
        continue;
      }
      const { origin } = old;
      const added = [...new Set(declaredBy(old))].filter((one) => !this.visible.has(one));
      for (const original of added) {
        const variable = this.declare(original, routine);
        if (old.kind === "loop") {
          frames.push({ pending: [], copies: [], declared: [original] });
        } else {
          frame.copies.push({ kind: "declare", variable, origin });
          frame.declared.push(original);
        }
      }
      if (old.kind === "declare") continue;

      const copy = old.kind === "loop" ? this.copyLoop(old, added.length > 0) : this.copyHead(old);
      frame.copies.push(copy);
      const [olds, copies] = [bodiesOf(old), bodiesOf(copy)];
      for (let index = olds.length - 1; index >= 0; index--) {
        frames.push({ pending: olds[index].toReversed(), copies: copies[index], declared: [] });
      }
    }
    return { routine, parameters, body: top.copies };
  }

  private resolve(variable: Variable): Variable {
    return this.visible.get(variable) ?? variable;
  }

  private declare(original: Variable, routine: Routine): Variable {
    const variable = { ...original };
    this.visible.set(original, variable);
    const { locals, names, localNames } = this.draft;
    locals.add(variable);
    names.set(variable, localNames.get(routine)?.get(original) ?? variable.name);
    return variable;
  }

  private copyAction(action: Action): Action {
    const copyTarget = (target: Target): Target => this.copy(target) as Target;
    switch (action.kind) {
      case "assign":
        return { ...action, target: copyTarget(action.target), value: this.copy(action.value) };
      case "input": {
        const fields = action.fields.map((one) => ({ ...one, target: copyTarget(one.target) }));
        return { ...action, prompt: this.copy(action.prompt), fields };
      }
      case "dim": {
        const bounds = action.bounds.map((bound) => this.copy(bound));
        return { ...action, array: this.resolve(action.array), bounds };
      }
      case "define":
        return { ...action, definition: this.copyDefinition(action.callee, action.definition) };
      default:
        return mapAction(action, (expression) => this.copy(expression));
    }
  }

  private copyLoop(old: StatementOf<"loop">, declares: boolean): Statement {
    const copyClause = ({ action, origin }: LoopClause): LoopClause => ({
      action: this.copyAction(action) as LoopClause["action"],
      origin,
    });
    const isEndless = !old.test || (old.test.kind === "boolean" && old.test.value);
    const test = old.test && !isEndless ? this.copy(old.test) : undefined;
    const init = old.init && { ...copyClause(old.init), declares };
    const update = old.update && copyClause(old.update);
    return { ...old, test, testsLast: test && old.testsLast, init, update, body: [] };
  }

  /** The statement with its bodies empty. */
  private copyHead(old: Statement): Statement {
    switch (old.kind) {
      case "act":
        return { kind: "act", action: this.copyAction(old.action), origin: old.origin };
      case "if":
        return { ...old, condition: this.copy(old.condition), then: [], otherwise: [] };
      case "switch": {
        const arms = old.arms.map(({ values }) => ({ values, body: [] }));
        return { ...old, value: this.copy(old.value), arms, otherwise: [] };
      }
      case "block":
        return { ...old, body: [] };
      case "try":
        return { ...old, body: [], caught: this.copy(old.caught), handler: [] };
      case "return":
        return { ...old, value: old.value && this.copy(old.value) };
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
