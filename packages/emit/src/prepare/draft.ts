import type { Action } from "@ungoto/flow/action";
import type { Definition, Expression, UserFunction } from "@ungoto/flow/expression";
import type { Program } from "@ungoto/flow/program";
import { mapAction, mapDeep } from "@ungoto/flow/walk";
import type {
  LoopClause,
  SharedVariable,
  Statement,
  StructuredFunction,
  StructuredProgram,
} from "@ungoto/structure/tree";
import { replaceStatements } from "../tree/walk.ts";
import { findArities } from "./arity.ts";
import { foldExpression } from "./fold-expression.ts";

/**
 * The emitter's own copy of a program, which it may change. No statement or compound expression
 * occurs in it twice, so facts about one can be kept by identity.
 */
export interface Draft {
  program: Program;
  functions: StructuredFunction[];
  shared: SharedVariable[];
  /** The DEF FNs that are written as plain functions. */
  fixed: Map<UserFunction, Definition>;
}

export function makeDraft(structured: StructuredProgram): Draft {
  const { program, functions, shared } = structured;
  const arities = findArities(structured);
  const fold = (expression: Expression): Expression =>
    mapDeep(expression, (part) =>
      part.kind === "userCall"
        ? { ...part, args: part.args.slice(0, arities.get(part.callee)) }
        : foldExpression(part, program.machine),
    );
  const copyDefinition = (callee: UserFunction, old = callee.definitions[0]): Definition => ({
    ...old,
    parameters: old.parameters.slice(0, arities.get(callee)),
    body: fold(old.body),
  });
  const copyAction = (action: Action): Action =>
    action.kind === "define"
      ? { ...action, definition: copyDefinition(action.callee, action.definition) }
      : mapAction(action, fold);
  const copyClause = (clause?: LoopClause): LoopClause | undefined =>
    clause && { ...clause, action: copyAction(clause.action) as LoopClause["action"] };

  function copy(old: Statement): Statement {
    switch (old.kind) {
      case "act":
        return { ...old, action: copyAction(old.action) };
      case "if": {
        const [then, otherwise] = [[...old.then], [...old.otherwise]];
        return { ...old, condition: fold(old.condition), then, otherwise };
      }
      case "switch": {
        const arms = old.arms.map((arm) => ({ ...arm, body: [...arm.body] }));
        return { ...old, value: fold(old.value), arms, otherwise: [...old.otherwise] };
      }
      case "loop": {
        const isEndless = !old.test || (old.test.kind === "boolean" && old.test.value);
        const test = old.test && !isEndless ? fold(old.test) : undefined;
        const [init, update] = [copyClause(old.init), copyClause(old.update)];
        return {
          ...old,
          test,
          testsLast: test && old.testsLast,
          init,
          update,
          body: [...old.body],
        };
      }
      case "block":
        return { ...old, body: [...old.body] };
      case "try":
        return { ...old, body: [...old.body], caught: fold(old.caught), handler: [...old.handler] };
      case "return":
        return { ...old, value: old.value && fold(old.value) };
      default:
        return { ...old };
    }
  }

  const fixed = program.functions.filter((callee) => callee.fixed);
  return {
    program,
    functions: functions.map(({ routine, body: old }) => {
      const body = [...old];
      replaceStatements(body, (statement) => [copy(statement)]);
      return { routine, body };
    }),
    shared: shared.map(({ variable, value }) => ({ variable, value: value && fold(value) })),
    fixed: new Map(fixed.map((callee) => [callee, copyDefinition(callee)])),
  };
}
