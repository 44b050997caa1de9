import { memoize } from "@ungoto/base";
import type { Action } from "./action.ts";
import type { Definition, Expression, UserFunction } from "./expression.ts";
import { looseStep, type Loop, type Operation, type Program, type Step } from "./program.ts";
import { mapAction, mapOperands, mapOperation, somePart } from "./walk.ts";

/**
 * A program that passes may change while the original stays as it is. Each step keeps its place.
 * The two share what no pass changes: variables, and the operations, actions and expressions
 * that name no step, loop or DEF FN.
 */
export function copyProgram(program: Program): Program {
  const steps = program.steps.map((old) => looseStep(old.operation, old.next, old.origin));
  const stepOf = ({ id }: Step): Step => steps[id];
  // Each thing is copied once, so that what was one thing stays one.
  const definitionOf = memoize((definition: Definition): Definition => ({ ...definition }));
  const functionOf = memoize((callee: UserFunction): UserFunction => ({
    ...callee,
    definitions: callee.definitions.map(definitionOf),
  }));
  const functions = program.functions.map(functionOf);

  const relinked = memoize((part: Expression): Expression => {
    const copy = mapOperands(part, expressionOf);
    return copy.kind === "userCall" ? { ...copy, callee: functionOf(copy.callee) } : copy;
  });
  function expressionOf(part: Expression): Expression {
    const calls = functions.length > 0 && somePart(part, ({ kind }) => kind === "userCall");
    return calls ? relinked(part) : part;
  }
  const relinkedAction = memoize((action: Action): Action => {
    if (action.kind === "undefine") return { ...action, callee: functionOf(action.callee) };
    if (action.kind !== "define") return mapAction(action, expressionOf);
    const { callee, definition } = action;
    return { ...action, callee: functionOf(callee), definition: definitionOf(definition) };
  });
  function actionOf<Some extends Action>(action: Some): Some {
    return functions.length > 0 ? (relinkedAction(action) as Some) : action;
  }
  const loopOf = memoize((loop: Loop): Loop => ({
    ...loop,
    test: expressionOf(loop.test),
    advance: loop.advance && actionOf(loop.advance),
  }));

  function operationOf(old: Operation): Operation {
    switch (old.kind) {
      case "act":
        if (functions.length === 0 && !old.advances) return old;
        return {
          ...old,
          action: actionOf(old.action),
          advances: old.advances && loopOf(old.advances),
        };
      case "attempt":
        return { ...old, action: actionOf(old.action), guards: old.guards && loopOf(old.guards) };
      case "branch":
        if (!old.repeats) return mapOperation(old, expressionOf);
        return { ...old, condition: expressionOf(old.condition), repeats: loopOf(old.repeats) };
      case "skip":
        return old.heads ? { ...old, heads: loopOf(old.heads) } : old;
      case "for":
        return { ...old, loop: loopOf(old.loop) };
      case "next":
        return old.own ? { ...old, own: loopOf(old.own) } : old;
      case "call":
        return { ...old, callee: stepOf(old.callee) };
      default:
        return mapOperation(old, expressionOf);
    }
  }

  for (let id = 0; id < steps.length; id++) {
    const step = steps[id];
    step.id = id;
    step.operation = operationOf(step.operation);
    step.next = step.next.map(stepOf);
  }
  for (const { definitions } of functions) {
    for (const definition of definitions) definition.body = expressionOf(definition.body);
  }
  return {
    ...program,
    steps,
    entry: stepOf(program.entry),
    variables: [...program.variables],
    functions,
    diagnostics: [...program.diagnostics],
  };
}
