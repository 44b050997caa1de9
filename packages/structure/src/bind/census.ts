import type { Routine, Variable } from "@ungoto/flow/expression";
import { reach } from "@ungoto/flow/graph/search";
import { alg, Graph } from "@dagrejs/graphlib";
import { forEachStatement, type StructuredFunction } from "../tree.ts";
import { accessesOf } from "./accesses.ts";

/** Which functions use each variable, and which call each function. */
export class Census {
  readonly users = new Map<Variable, Set<StructuredFunction>>();
  private readonly writers = new Map<Variable, Set<Routine>>();
  private readonly callers = new Map<Routine, Set<Routine>>();
  /** Functions that are called somewhere other than as a statement of their own. */
  private readonly nested = new Set<Routine>();

  private readonly functions: Map<Routine, StructuredFunction>;

  constructor(functions: StructuredFunction[]) {
    this.functions = new Map(functions.map((each) => [each.routine, each]));
    for (const user of functions) {
      forEachStatement(user.body, (statement) => {
        for (const { reads, replaces, calls } of accessesOf(statement)) {
          for (const variable of [...reads, ...replaces]) add(this.users, variable, user);
          for (const variable of replaces) add(this.writers, variable, user.routine);
          for (const callee of calls) add(this.callers, callee, user.routine);
          if (statement.kind !== "act") for (const callee of calls) this.nested.add(callee);
        }
      });
    }
  }

  functionOf(routine: Routine): StructuredFunction | undefined {
    return this.functions.get(routine);
  }

  callersOf(callee: Routine): Routine[] {
    return [...(this.callers.get(callee) ?? [])];
  }

  /** The functions in the course of which the variable can change. */
  changing(variable: Variable): Set<Routine> {
    return reach(this.writers.get(variable) ?? [], (callee) => this.callersOf(callee));
  }

  canGiveResult(routine: Routine): boolean {
    return routine.kind !== "main" && routine.result === "void" && !this.nested.has(routine);
  }

  /** A few functions, callers first; nothing if some call each other in a ring. */
  callersFirst(functions: StructuredFunction[]): StructuredFunction[] | undefined {
    const calls = new Graph();
    functions.forEach(({ routine }, callee) => {
      calls.setNode(String(callee));
      functions.forEach((other, caller) => {
        if (this.callers.get(routine)?.has(other.routine))
          calls.setEdge(String(caller), String(callee));
      });
    });
    return alg.isAcyclic(calls) ? alg.topsort(calls).map((id) => functions[Number(id)]) : undefined;
  }
}

function add<Key, Item>(sets: Map<Key, Set<Item>>, key: Key, item: Item): void {
  sets.set(key, (sets.get(key) ?? new Set<Item>()).add(item));
}
