import { append, CallGraph, cyclesIn, reach } from "@ungoto/base";
import { partsOf, type Expression, type ExpressionOf } from "@ungoto/lower/ir";
import { evaluatedIn, forEachStatement } from "@ungoto/structure/tree";
import type { Callable, Draft, DraftFunction } from "../draft.ts";
import { Outcomes } from "./outcomes.ts";

type Call = ExpressionOf<"routineCall" | "userCall">;

interface Survey {
  graph: CallGraph<Callable>;
  /** The calls that each function makes, in the order in which each first makes one. */
  calls: Map<Callable, Call[]>;
  /** The calls that are written after `return`, where some engines make them jumps. */
  tails: Set<Expression>;
  /** Those that wait, or make arrays, themselves. */
  waiting: Set<Callable>;
  makingArrays: Set<Callable>;
}

export function calleeOf(call: Call): Callable {
  return call.kind === "routineCall" ? call.routine : call.callee;
}

function tailsOf(value: Expression): Expression[] {
  if (value.kind === "conditional") return [...tailsOf(value.then), ...tailsOf(value.otherwise)];
  return value.kind === "logical" ? tailsOf(value.right) : [value];
}

export function surveyCalls({ functions, fixed }: Draft): Survey {
  const calls = new Map<Callable, Call[]>();
  const tails = new Set<Expression>();
  const waiting = new Set<Callable>();
  const makingArrays = new Set<Callable>();

  function add(caller: Callable, evaluated: readonly Expression[]): void {
    for (const part of partsOf(evaluated)) {
      if (part.kind === "builtin" && part.builtin.waits) waiting.add(caller);
      else if (part.kind === "newArray") makingArrays.add(caller);
      else if (part.kind === "routineCall" || part.kind === "userCall") append(calls, caller, part);
    }
  }

  for (const { routine, body } of functions) {
    forEachStatement(body, (statement) => {
      add(routine, evaluatedIn(statement));
      if (statement.kind === "return" && statement.value) {
        for (const tail of tailsOf(statement.value))
          if (tail.kind === "routineCall") tails.add(tail);
      } else if (statement.kind === "act") {
        const { action } = statement;
        if (action.kind === "input") waiting.add(routine);
        if (action.kind === "define") add(action.callee, [action.definition.body]);
      }
    });
  }
  for (const [callee, { body }] of fixed) add(callee, [body]);
  const callers = [...functions.map(({ routine }) => routine), ...calls.keys()];
  const graph = new CallGraph<Callable>(
    callers,
    (caller) => calls.get(caller)?.map(calleeOf) ?? [],
  );
  return { graph, calls, tails, waiting, makingArrays };
}

/** Finds which functions can wait, which never return, and whether any is recursive. */
export function analyseCalls(draft: Draft): void {
  const { functions, never } = draft;
  const { graph, waiting } = surveyCalls(draft);
  draft.waiting = reach(waiting, graph.callersOf);
  draft.isRecursive = graph.rings().length > 0;
  const main = functions[0].routine;
  draft.outermost = graph.callersOf(main).length === 0 ? main : undefined;

  // Starts by supposing that nothing returns, so that endless recursion counts as never returning.
  const others = functions.filter(({ routine }) => routine !== draft.outermost);
  const unsettled = new Map<Callable, DraftFunction>(others.map((one) => [one.routine, one]));
  for (const { routine } of others) never.add(routine);
  graph.settle((callable) => {
    const made = unsettled.get(callable);
    if (!made) return false;
    const outcomes = new Outcomes(never);
    const returns = outcomes.completes(made.body) || outcomes.jumps.length > 0;
    return returns && unsettled.delete(callable) && never.delete(made.routine);
  });
}

/**
 * Finds the calls that go through the runtime's `nestedCall`: one in each ring of calls that could
 * run away without overflowing the engine's stack in time.
 */
export function findNestedCalls(draft: Draft): void {
  if (!draft.isRecursive) return;
  const { waiting, never, nested } = draft;
  const { graph, calls, tails, makingArrays } = surveyCalls(draft);
  const ranks = new Map([...calls.keys()].map((caller, rank) => [caller, rank]));
  const rankOf = (caller: Callable): number => ranks.get(caller) ?? 0;
  const isTail = (call: Call): boolean =>
    call.kind === "userCall" || tails.has(call) || never.has(call.routine);
  for (const group of graph.rings()) {
    const fillsHeap = group.some((member) => waiting.has(member) || makingArrays.has(member));
    const risky = (caller: Callable): Call[] =>
      calls.get(caller)?.filter((call) => fillsHeap || isTail(call)) ?? [];
    for (const ring of cyclesIn(group, (caller) => risky(caller).map(calleeOf))) {
      // In any order of its members, a ring has a call that goes back.
      for (const caller of ring) {
        for (const call of risky(caller)) {
          const callee = calleeOf(call);
          if (ring.has(callee) && rankOf(callee) <= rankOf(caller)) nested.add(call);
        }
      }
    }
  }
}
