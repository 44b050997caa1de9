import { alg, Graph } from "@dagrejs/graphlib";
import { cyclesIn, reach } from "@ungoto/base";
import type { Routine, Variable } from "@ungoto/lower/ir";
import { forEachStatement, type StructuredFunction } from "../tree.ts";
import { accessesOf } from "./accesses.ts";

/** Each variable's plan goes through all of its users, which for long ones is quadratic. */
const VISITS_PER_STATEMENT = 20;
const SPARE_VISITS = 1_000_000;
const SHORT_VISIT = 300;

/** Which functions use each variable, and which call each function. */
export class Census {
  readonly users = new Map<Variable, Set<StructuredFunction>>();
  private readonly writers = new Map<Variable, Set<Routine>>();
  private readonly callers = new Map<Routine, Set<Routine>>();
  /** Functions that are called somewhere other than as a statement of their own. */
  private readonly nested = new Set<Routine>();
  private readonly functions: Map<Routine, StructuredFunction>;
  private readonly sizes = new Map<StructuredFunction, number>();
  private readonly recursive: Set<Routine>;
  private budget = SPARE_VISITS;

  constructor(functions: StructuredFunction[]) {
    this.functions = new Map(functions.map((each) => [each.routine, each]));
    for (const user of functions) {
      forEachStatement(user.body, (statement) => {
        this.sizes.set(user, (this.sizes.get(user) ?? 0) + 1);
        this.budget += VISITS_PER_STATEMENT;
        for (const { reads, replaces, calls } of accessesOf(statement)) {
          for (const variable of [...reads, ...replaces]) add(this.users, variable, user);
          for (const variable of replaces) add(this.writers, variable, user.routine);
          for (const callee of calls) add(this.callers, callee, user.routine);
          if (statement.kind !== "act") for (const callee of calls) this.nested.add(callee);
        }
      });
    }
    const rings = cyclesIn(new Set(this.functions.keys()), (callee) => this.callersOf(callee));
    this.recursive = new Set(rings.flatMap((ring) => [...ring]));
  }

  /** Whether to plan for the variable. If not, it is one that can safely be shared. */
  affords(variable: Variable, users: StructuredFunction[]): boolean {
    const visits = users.reduce((sum, user) => sum + (this.sizes.get(user) ?? 0), 0);
    const isCheap = visits <= SHORT_VISIT && (variable.perCall || users.length === 1);
    if (isCheap || users.some(({ routine }) => this.recursive.has(routine))) return true;
    this.budget -= visits;
    return this.budget > 0;
  }

  functionOf(routine: Routine): StructuredFunction | undefined {
    return this.functions.get(routine);
  }

  callersOf(callee: Routine): Routine[] {
    return [...(this.callers.get(callee) ?? [])];
  }

  /** The functions in the course of which the variable can change. A passage is no new call. */
  changing(variable: Variable): Set<Routine> {
    const counts = ({ kind }: Routine): boolean => !variable.perCall || kind === "passage";
    const writers = [...(this.writers.get(variable) ?? [])].filter(counts);
    const changing = reach(writers, (callee) => this.callersOf(callee).filter(counts));
    this.budget -= changing.size;
    return changing;
  }

  isRecursive(routine: Routine): boolean {
    return this.recursive.has(routine);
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
