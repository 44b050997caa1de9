import type { Action } from "./action.ts";
import type { Definition, Expression, UserFunction } from "./expression.ts";
import type { Loop, Operation, Program, Step } from "./program.ts";
import { mapAction, mapOperands, somePart } from "./walk.ts";

/**
 * A program that passes may change while the original stays as it is. Each step keeps its place.
 * The two share what no pass changes: variables, and the operations, actions and expressions
 * that name no step, loop or DEF FN.
 */
export function copyProgram(program: Program): Program {
  const steps = program.steps.map(({ id, operation, next, origin }): Step => ({
    id,
    operation,
    next,
    origin,
  }));
  const stepOf = ({ id }: Step): Step => steps[id];
  const definitionOf = copies((definition: Definition): Definition => ({ ...definition }));
  const functionOf = copies((callee: UserFunction): UserFunction => ({
    ...callee,
    definitions: callee.definitions.map(definitionOf),
  }));
  const functions = program.functions.map(functionOf);

  const relinked = copies((part: Expression): Expression => {
    const copy = mapOperands(part, expressionOf);
    return copy.kind === "userCall" ? { ...copy, callee: functionOf(copy.callee) } : copy;
  });
  function expressionOf(part: Expression): Expression {
    const calls = functions.length > 0 && somePart(part, ({ kind }) => kind === "userCall");
    return calls ? relinked(part) : part;
  }
  const relinkedAction = copies((action: Action): Action => {
    if (action.kind === "undefine") return { ...action, callee: functionOf(action.callee) };
    if (action.kind !== "define") return mapAction(action, expressionOf);
    const { callee, definition } = action;
    return { ...action, callee: functionOf(callee), definition: definitionOf(definition) };
  });
  function actionOf<Some extends Action>(action: Some): Some {
    return functions.length > 0 ? (relinkedAction(action) as Some) : action;
  }
  const copiedLoop = copies((loop: Loop): Loop => ({
    ...loop,
    test: expressionOf(loop.test),
    advance: loop.advance && actionOf(loop.advance),
  }));
  const loopOf = (loop: Loop | undefined): Loop | undefined => loop && copiedLoop(loop);

  function operationOf(old: Operation): Operation {
    const isShared = functions.length === 0;
    switch (old.kind) {
      case "act":
        if (isShared && !old.advances) return old;
        return { ...old, action: actionOf(old.action), advances: loopOf(old.advances) };
      case "attempt":
        if (isShared && !old.guards) return old;
        return { ...old, action: actionOf(old.action), guards: loopOf(old.guards) };
      case "branch":
        if (isShared && !old.repeats) return old;
        return { ...old, condition: expressionOf(old.condition), repeats: loopOf(old.repeats) };
      case "select":
        return { ...old, value: expressionOf(old.value) };
      case "skip":
        return old.heads ? { ...old, heads: copiedLoop(old.heads) } : old;
      case "for":
        return { ...old, loop: copiedLoop(old.loop) };
      case "next":
        return old.own ? { ...old, own: copiedLoop(old.own) } : old;
      case "call":
        return { ...old, callee: stepOf(old.callee) };
      default:
        return old;
    }
  }

  for (const step of steps) {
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

/** Copies each thing once, so that what was one thing stays one. */
function copies<Thing>(copy: (thing: Thing) => Thing): (thing: Thing) => Thing {
  const made = new Map<Thing, Thing>();
  return (thing) => {
    let twin = made.get(thing);
    if (twin === undefined) made.set(thing, (twin = copy(thing)));
    return twin;
  };
}
