import { Graph } from "@dagrejs/graphlib";
import type { Expression, Routine } from "@ungoto/lower/ir";
import type { StructuredFunction } from "@ungoto/structure/tree";
import type { Callable, Draft } from "../draft.ts";
import { actionsOf, evaluatedIn, partsOf, statementsIn } from "../tree/walk.ts";
import { outcomesOf } from "./outcomes.ts";

class CallGraph {
  private readonly graph = new Graph();
  private readonly keys = new Map<Callable, string>();
  /** Those that wait themselves. */
  readonly waiting = new Set<Callable>();

  add(caller: Callable, evaluated: Expression[]): void {
    for (const part of partsOf(evaluated)) {
      if (part.kind === "builtin" && part.builtin.waits) this.waiting.add(caller);
      if (part.kind !== "routineCall" && part.kind !== "userCall") continue;
      const callee = part.kind === "routineCall" ? part.routine : part.callee;
      this.graph.setEdge(this.keyOf(caller), this.keyOf(callee));
    }
  }

  callersOf(callee: Callable): Callable[] {
    const callers = this.graph.predecessors(this.keyOf(callee)) ?? [];
    return callers.map((key) => this.graph.node(key) as Callable);
  }

  private keyOf(callable: Callable): string {
    const key = this.keys.get(callable) ?? String(this.keys.size);
    if (!this.keys.has(callable)) this.graph.setNode(key, callable);
    this.keys.set(callable, key);
    return key;
  }
}

function buildCallGraph({ functions, fixed }: Draft): CallGraph {
  const graph = new CallGraph();
  for (const { routine, body } of functions) {
    for (const statement of statementsIn(body)) {
      graph.add(routine, evaluatedIn(statement));
      for (const action of actionsOf(statement)) {
        if (action.kind === "input") graph.waiting.add(routine);
        if (action.kind === "define") graph.add(action.callee, [action.definition.body]);
      }
    }
  }
  for (const [callee, { body }] of fixed) graph.add(callee, [body]);
  return graph;
}

/** Starts by supposing that nothing returns, so that endless recursion counts as never returning. */
function findNever(functions: StructuredFunction[], graph: CallGraph): Set<Routine> {
  const never = new Set(functions.map(({ routine }) => routine));
  const byRoutine = new Map<Callable, StructuredFunction>(functions.map((f) => [f.routine, f]));
  const pending = new Set(functions.toReversed());
  for (const current of pending) {
    pending.delete(current);
    const { completes, returns } = outcomesOf(current.body, { never, endReturns: false });
    if (!completes && !returns) continue;
    never.delete(current.routine);
    for (const callable of graph.callersOf(current.routine)) {
      const caller = byRoutine.get(callable);
      if (caller && never.has(caller.routine)) pending.add(caller);
    }
  }
  return never;
}

export function analyseCalls(draft: Draft): void {
  const graph = buildCallGraph(draft);
  const { waiting } = graph;
  for (const callee of waiting) for (const caller of graph.callersOf(callee)) waiting.add(caller);

  const main = draft.functions[0].routine;
  const outermost = graph.callersOf(main).length === 0 ? main : undefined;
  const others = draft.functions.filter(({ routine }) => routine !== outermost);
  Object.assign(draft, { waiting, never: findNever(others, graph), outermost });
}
