import { reversePostorder } from "@ungoto/base";
import {
  actionOf,
  calleeOf,
  callFlowOf,
  evaluatedBy,
  writtenBy,
  type Action,
  type ActionOf,
  type CallFlow,
  type Operation,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { afterChecks, checksOf, type Check } from "./checks.ts";
import { counterCeilings } from "./counters/ceilings.ts";
import { evaluate } from "./evaluate.ts";
import { feedingBack } from "./feedback.ts";
import { joinsFor, visitsFor } from "./limits.ts";
import { split, type Possible } from "./refine.ts";
import { Replay } from "./replay.ts";
import { combine, type Layout, type Mask, type Store } from "./store.ts";
import { subroutinesOf, type Subroutine } from "./subroutines.ts";
import { afterAction, afterInput, afterSelect } from "./transfer.ts";
import { includes, join, meet, type Contents, type Value } from "./value.ts";
import { Given, joinWidely } from "./widen.ts";
import { Worklist } from "./worklist.ts";
import type { World } from "./world.ts";

/** What the analysis found at one step. */
export interface Finding {
  operation: Operation;
  before: Possible;
  /** For each successor, whether control can go there. */
  taken: boolean[];
}

export interface Solution {
  findings: Map<Step, Finding>;
  /** False if the budget ran out, and so nothing is known of any variable. */
  complete: boolean;
}

interface Node extends Finding {
  step: Step;
  order: number;
  next: Node[];
  waysIn: number;
  visits: number;
  checks: Check[];
  given: Given | undefined;
  replay: Replay | undefined;
  callee: Node | undefined;
  /** For a call, the exit that it waits for; for a return, those that it feeds. */
  exits: Exit[];
}

interface Exit {
  changes: Mask;
  calls: Node[];
  store: Possible;
}

/** Tests alone can make bounds creep, so past this many visits a meeting of paths widens too. */
const RESTLESS = 250;
const MOST_ROUNDS = 3;

/** `counts` asks for bounds on counters that no test bounds. */
export function solve(program: Program, world: World, counts: boolean): Solution {
  const flow = callFlowOf(program);
  const solver = new Solver(program, flow, world);
  let best: Map<Step, Finding> | undefined;
  for (let round = 1; solver.run(); round++) {
    best = solver.findings();
    if (round === MOST_ROUNDS) break;
    if (!solver.narrow(counts ? counterCeilings(program, flow, best, world) : undefined)) break;
  }
  return { findings: best ?? solver.plainFindings(), complete: best !== undefined };
}

class Solver {
  private readonly world: World;
  private readonly nodes: Node[];
  private readonly exits = new Map<Subroutine, Exit>();
  private readonly worklist: Worklist;
  private readonly budget: number;
  private visits = 0;
  private joinsLeft: number;
  /** Variables that each call has afresh, and those that an error in a DEF FN can leave changed. */
  private readonly locals: Mask;
  private readonly parameters: Mask;

  constructor(program: Program, flow: CallFlow, world: World) {
    this.world = world;
    // A subroutine then comes before the step that it returns to.
    const steps = reversePostorder(program.entry, (step) => flow.into(step).toReversed());
    const feedback = feedingBack(steps.flatMap((step) => assignmentAt(step) ?? []));
    const nodes = new Map(
      steps.map((step, order) => [step, nodeFor(step, order, feedback, world.layout)]),
    );
    const subroutines = subroutinesOf(flow, world);
    for (const subroutine of new Set(subroutines.values())) {
      const exit: Exit = { changes: subroutine.changes, calls: [], store: undefined };
      this.exits.set(subroutine, exit);
      for (const step of subroutine.returns) nodes.get(step)?.exits.push(exit);
    }
    for (const [step, node] of nodes) {
      node.next = flow.across(step).map((next) => nodes.get(next) as Node);
      for (const next of node.next) next.waysIn++;
      const callee = calleeOf(step);
      if (!callee) continue;
      node.callee = nodes.get(callee) as Node;
      node.callee.waysIn++;
      const exit = this.exits.get(subroutines.get(callee) as Subroutine);
      exit?.calls.push(node);
      if (exit) node.exits.push(exit);
    }
    this.nodes = [...nodes.values()];
    this.nodes[0].waysIn++;
    this.worklist = new Worklist(steps.length);
    this.budget = visitsFor(steps.length);
    this.joinsLeft = joinsFor(steps.length);
    const isLocal = ({ perCall, role }: Variable): boolean => perCall === true && role !== "bound";
    this.locals = world.layout.maskOf([...world.variables].filter(isLocal));
    this.parameters = world.layout.maskOf(
      program.functions.flatMap(({ definitions }) => definitions.flatMap((it) => it.parameters)),
    );
  }

  /** Whether it settled within the budget. */
  run(): boolean {
    this.reach(this.nodes[0], this.world.powerOn);
    for (let order; (order = this.worklist.take()) !== undefined; this.visits++) {
      if (this.visits > this.budget || this.joinsLeft < 0) return false;
      this.visit(this.nodes[order]);
    }
    return true;
  }

  findings(): Map<Step, Finding> {
    return new Map(
      this.nodes.map(({ step, before, taken }) => [
        step,
        { operation: step.operation, before, taken },
      ]),
    );
  }

  plainFindings(): Map<Step, Finding> {
    const before = this.world.unknown;
    return new Map(
      this.nodes.map((it) => [
        it.step,
        { operation: it.operation, before, taken: it.next.map(() => true) },
      ]),
    );
  }

  /** Prepares a round with each assignment held to what it was seen to give, if that can help. */
  narrow(counted?: Map<Step, Value>): boolean {
    let isNarrower = false;
    for (const node of this.nodes) {
      const assignment = assignmentAt(node.step);
      const { given, before } = node;
      const passed = given && before && afterChecks(node.checks, before, this.world);
      const seen = passed && assignment && evaluate(assignment.value, passed, this.world);
      const bound = counted?.get(node.step);
      const ceiling = (seen && bound && meet(seen, bound)) ?? seen;
      if (ceiling && given?.value && !includes(ceiling, given.value)) isNarrower = true;
      given?.restart(ceiling);
      node.replay?.remember(undefined, []);
      node.before = undefined;
      node.visits = 0;
      node.taken = [];
    }
    for (const exit of this.exits.values()) exit.store = undefined;
    return isNarrower && this.visits < this.budget / 3;
  }

  private readonly join = (first: Contents, second: Contents): Contents => {
    this.joinsLeft--;
    return join(first, second);
  };

  private reach(node: Node, store: Store): void {
    const { before } = node;
    const joined =
      before && node.waysIn > 1
        ? combine(before, store, node.visits > RESTLESS ? joinWidely : this.join)
        : store;
    if (joined === before) return;
    node.before = joined;
    this.worklist.add(node.order);
  }

  private follow(node: Node, index: number, store: Possible): void {
    if (!store || index >= node.next.length) return;
    node.taken[index] = true;
    this.reach(node.next[index], store);
  }

  private visit(node: Node): void {
    const { world } = this;
    const { operation } = node.step;
    const before = node.before as Store;
    const { replay } = node;
    node.visits++;
    if (replay?.stands(before)) {
      for (let index = 0; index < node.next.length; index++) {
        this.follow(node, index, replay.carry(before, index));
      }
    } else if (replay) {
      const stores = this.work(node, before);
      replay.remember(before, stores);
      for (let index = 0; index < stores.length; index++) this.follow(node, index, stores[index]);
    } else if (operation.kind === "call") {
      this.reach(node.callee as Node, combine(before, world.powerOn, join, this.locals));
      for (const exit of node.exits) this.comeBack(node, exit);
    } else if (operation.kind === "return") {
      for (const exit of node.exits) this.leave(exit, before);
    } else {
      this.follow(
        node,
        0,
        operation.kind === "clear" && !operation.expanded ? world.powerOn : before,
      );
    }
    if (operation.kind === "attempt") {
      const { action } = operation;
      const during = action.kind === "input" ? afterInput(action, before, world) : before;
      this.follow(node, 1, combine(during, world.unknown, join, this.parameters));
    }
  }

  /** The stores after a step that evaluates something, if it raises no error. */
  private work({ step, checks, given }: Node, before: Store): Possible[] {
    const { world } = this;
    const { operation } = step;
    const store = afterChecks(checks, before, world);
    if (!store) return [];
    if (operation.kind === "branch") return split(operation.condition, store, world);
    if (operation.kind === "select") return afterSelect(operation, store, world);
    const widen = (value: Value): Value =>
      (given as Given).add(value, world, this.visits > this.budget / 2);
    return [afterAction(actionOf(operation) as Action, store, world, widen)];
  }

  private leave(exit: Exit, store: Store): void {
    const joined = exit.store ? combine(exit.store, store, join, exit.changes) : store;
    if (joined === exit.store) return;
    exit.store = joined;
    this.visits += exit.calls.length;
    for (const call of exit.calls) this.comeBack(call, exit);
  }

  /** What the subroutine cannot change is as it was at this call, whatever other callers hold. */
  private comeBack(call: Node, { store, changes }: Exit): void {
    if (!call.before || !store) return;
    const after = combine(call.before, store, (_, returned) => returned, changes);
    this.follow(call, 0, after);
  }
}

function assignmentAt({ operation }: Step): ActionOf<"assign"> | undefined {
  const action = actionOf(operation);
  return action?.kind === "assign" ? action : undefined;
}

function nodeFor(
  step: Step,
  order: number,
  feedback: Set<ActionOf<"assign">>,
  layout: Layout,
): Node {
  const { operation } = step;
  const assignment = assignmentAt(step);
  const checks = checksOf(operation);
  const action = actionOf(operation);
  const isIdle = action
    ? checks.length + writtenBy(action).length === 0
    : evaluatedBy(operation).length === 0;
  return {
    step,
    operation,
    order,
    next: [],
    waysIn: 0,
    visits: 0,
    checks,
    replay: isIdle ? undefined : new Replay(operation, layout),
    given: assignment && new Given(assignment, feedback.has(assignment)),
    callee: undefined,
    exits: [],
    before: undefined,
    taken: [],
  };
}
