import { append, cyclesIn } from "@ungoto/base";
import type { Expression } from "@ungoto/lower/ir";
import type { Callable, Draft } from "../draft.ts";
import { actionsOf, evaluatedIn, partsOf, statementsIn } from "../tree/walk.ts";

interface Call {
  expression: Expression;
  callee: Callable;
  /** It may be written after `return`, where some engines make it a jump. Any call of a DEF FN counts. */
  isTail: boolean;
}

function tailsOf(value: Expression): Expression[] {
  if (value.kind === "conditional") return [...tailsOf(value.then), ...tailsOf(value.otherwise)];
  return value.kind === "logical" ? tailsOf(value.right) : [value];
}

function surveyCalls(
  { functions, fixed }: Draft,
  never: ReadonlySet<Callable>,
): { calls: Map<Callable, Call[]>; makingArrays: Set<Callable> } {
  const calls = new Map<Callable, Call[]>();
  const makingArrays = new Set<Callable>();

  function add(caller: Callable, evaluated: Expression[], areReturned = false): void {
    const tails = areReturned ? evaluated.flatMap(tailsOf) : [];
    for (const expression of partsOf(evaluated)) {
      if (expression.kind === "newArray") makingArrays.add(caller);
      if (expression.kind !== "routineCall" && expression.kind !== "userCall") continue;
      const callee = expression.kind === "routineCall" ? expression.routine : expression.callee;
      const isTail =
        expression.kind === "userCall" || tails.includes(expression) || never.has(callee);
      append(calls, caller, { expression, callee, isTail });
    }
  }

  for (const { routine, body } of functions) {
    for (const statement of statementsIn(body)) {
      add(routine, evaluatedIn(statement), statement.kind === "return");
      for (const action of actionsOf(statement)) {
        if (action.kind === "define") add(action.callee, [action.definition.body]);
      }
    }
  }
  for (const [callee, { body }] of fixed) add(callee, [body]);
  return { calls, makingArrays };
}

/**
 * The calls that go through the runtime's `nestedCall`: one in each ring of calls that could run
 * away without overflowing the engine's stack in time.
 */
export function findNestedCalls(draft: Draft): void {
  const { waiting, never, nested } = draft;
  const { calls, makingArrays } = surveyCalls(draft, never);
  const callsOf = (caller: Callable): Call[] => calls.get(caller) ?? [];
  const calleesOf = (some: Call[]): Callable[] => some.map(({ callee }) => callee);
  for (const group of cyclesIn(new Set(calls.keys()), (caller) => calleesOf(callsOf(caller)))) {
    const fillsHeap = [...group].some((member) => waiting.has(member) || makingArrays.has(member));
    const risky = (caller: Callable): Call[] =>
      callsOf(caller).filter(({ isTail }) => fillsHeap || isTail);
    for (const ring of cyclesIn(group, (caller) => calleesOf(risky(caller)))) {
      // In any order of its members, a ring has a call that goes back.
      const passed = new Set<Callable>();
      for (const caller of [...calls.keys()].filter((member) => ring.has(member))) {
        passed.add(caller);
        for (const call of risky(caller)) if (passed.has(call.callee)) nested.add(call.expression);
      }
    }
  }
}
