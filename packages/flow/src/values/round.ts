import { Worklist } from "@ungoto/base";
import { actionOf, type OperationOf } from "@ungoto/lower/ir";
import { joinsFor, valuesFor, visitsFor } from "./limits.ts";
import type { Plan } from "./plan.ts";
import type { Possible, Store } from "./store.ts";
import type { Subroutine } from "./subroutines.ts";
import { withElement, type Arrays, type Value } from "./value.ts";
import { Given, joinWidely } from "./widen.ts";
import type { World } from "./world.ts";

/** Tests alone can make bounds creep, so past this many visits a meeting of paths widens too. */
const RESTLESS = 250;

/** What a round found, by the steps' ids. */
export interface Findings {
  before: Possible[];
  /** For each of the plan's edges to a successor, 1 if control can go there. */
  taken: Uint8Array;
}

/** One search for the stores that hold at every step. Widening makes its order matter. */
export class Round implements Findings {
  readonly before: Possible[];
  readonly taken: Uint8Array;
  readonly given: Given;
  /** For each step that works, its latest outcome. */
  readonly rows: Int32Array;
  /** Whether it would come out otherwise with ideal draws than with real ones. */
  dependsOnDraws = false;
  private readonly plan: Plan;
  private readonly world: World;
  private readonly budget: number;
  /** These go on from the round before. */
  private visits: number;
  private joinsLeft: number;
  private readonly poolLimit: number;
  private readonly worklist: Worklist;
  private readonly visitsTo: Int32Array;
  /** For each assignment, what it now leaves in its slot. */
  private readonly stored: Int32Array;
  /** For each edge to where paths meet, what was last sent along it. */
  private sent: Possible[];
  private readonly exits = new Map<Subroutine, Store>();

  constructor(plan: Plan, world: World, given: Given, last?: Round) {
    const { size, targets } = plan.edges;
    this.plan = plan;
    this.world = world;
    this.given = given;
    this.before = new Array<Possible>(size).fill(undefined);
    this.taken = new Uint8Array(targets.length);
    this.rows = new Int32Array(size);
    this.budget = visitsFor(plan.order.length);
    this.visits = last?.visits ?? 0;
    this.joinsLeft = last?.joinsLeft ?? joinsFor(plan.order.length);
    this.poolLimit = last?.poolLimit ?? world.layout.pool.size + valuesFor(plan.order.length);
    this.worklist = new Worklist(plan.order.length);
    this.visitsTo = new Int32Array(size);
    this.stored = new Int32Array(size);
    this.sent = new Array<Possible>(targets.length).fill(undefined);
  }

  get affordsAnother(): boolean {
    return this.visits < this.budget / 3;
  }

  /** Whether it settled within the budget. */
  run(): boolean {
    const { order } = this.plan;
    this.before[order[0]] = this.world.powerOn;
    this.worklist.add(0);
    for (let rank; (rank = this.worklist.take()) !== undefined; this.visits++) {
      if (this.visits > this.budget || this.joinsLeft < 0) return false;
      if (this.world.layout.pool.size > this.poolLimit) return false;
      this.visit(order[rank]);
    }
    this.sent = [];
    return true;
  }

  private readonly join = (first: number, second: number): number => {
    this.joinsLeft--;
    return this.world.layout.pool.join(first, second);
  };

  private readonly joinWidely = (first: number, second: number): number => {
    const { pool } = this.world.layout;
    return pool.idOf(joinWidely(pool.at(first), pool.at(second)));
  };

  private send(edge: number, store: Store): void {
    const { plan } = this;
    const id = plan.edges.targets[edge];
    const known = this.before[id];
    let joined = store;
    if (plan.waysIn[id] > 1) {
      const merge = this.visitsTo[id] > RESTLESS ? this.joinWidely : this.join;
      if (known)
        joined = this.world.layout.combine(known, store, merge, undefined, this.sent[edge]);
      this.sent[edge] = store;
    }
    if (joined === known) return;
    this.before[id] = joined;
    this.worklist.add(plan.ranks[id]);
  }

  private follow(id: number, way: number, store: Possible): void {
    const { starts } = this.plan.edges;
    const edge = starts[id] + way;
    if (!store || edge >= starts[id + 1]) return;
    this.taken[edge] = 1;
    this.send(edge, store);
  }

  private visit(first: number): void {
    const { plan, world } = this;
    const { layout } = world;
    const { starts, targets } = plan.edges;
    let id = first;
    let before = this.before[id] as Store;
    this.visitsTo[id]++;
    // A straight run is taken as one: the worklist would hand out its steps in turn.
    for (; plan.kinds[id] === "act" || plan.kinds[id] === "skip"; this.visits++) {
      const after = this.afterAction(id, before);
      const next = targets[starts[id]];
      if (!after || plan.waysIn[next] > 1 || this.before[next] === after)
        return this.follow(id, 0, after);
      this.taken[starts[id]] = 1;
      this.before[(id = next)] = before = after;
    }
    const kind = plan.kinds[id];
    if (kind === "branch" || kind === "select") {
      const row = this.findRow(id, before);
      for (let way = 0; starts[id] + way < starts[id + 1]; way++) {
        this.follow(id, way, plan.outcomes.after(row, id, way, before, world));
      }
    } else if (kind === "call") {
      this.send(
        starts[id + 1] - 1,
        layout.combine(before, world.powerOn, layout.pool.join, plan.locals),
      );
      plan.subroutines.get(id)?.forEach((subroutine) => this.comeBack(id, subroutine));
    } else if (kind === "return") {
      plan.subroutines.get(id)?.forEach((subroutine) => this.leave(subroutine, before));
    } else if (kind === "attempt") {
      const after = this.afterAction(id, before);
      const during = actionOf(plan.operations[id])?.kind === "input" ? (after as Store) : before;
      this.follow(id, 0, after);
      this.follow(
        id,
        1,
        layout.combine(during, world.unknown, layout.pool.join, plan.parameterMask),
      );
    } else {
      const resets = kind === "clear" && !(plan.operations[id] as OperationOf<"clear">).expanded;
      this.follow(id, 0, resets ? world.powerOn : before);
    }
  }

  private findRow(id: number, before: Store): number {
    const { outcomes } = this.plan;
    const row = outcomes.find(id, before, this.rows[id], this.world);
    if (row === this.rows[id]) return row;
    this.dependsOnDraws ||= outcomes.dependsOnDraws(row);
    outcomes.eachLandmark(row, this.given.noteLandmark);
    return (this.rows[id] = row);
  }

  private afterAction(id: number, before: Store): Possible {
    const { plan, world } = this;
    const { layout } = world;
    if (world.writes[id].length === 0 && world.checks[id] === 0) return before;
    const last = this.rows[id];
    const row = this.findRow(id, before);
    const passed = plan.outcomes.after(row, id, 0, before, world);
    const value = plan.outcomes.valueIn(row);
    if (!passed || value === 0) return passed;
    const slot = world.writes[id][0];
    const old = layout.at(passed, slot);
    if (row !== last) {
      const { pool } = layout;
      const all = this.given.add(id, value, this.visits > this.budget / 2);
      this.stored[id] = world.variables[slot].isArray
        ? pool.idOf(withElement(pool.at(old) as Arrays, pool.at(all) as Value))
        : all;
    }
    return old === this.stored[id] ? passed : layout.put(passed, slot, this.stored[id]);
  }

  private leave(subroutine: Subroutine, store: Store): void {
    const { layout } = this.world;
    const known = this.exits.get(subroutine);
    const joined = known
      ? layout.combine(known, store, layout.pool.join, subroutine.changes)
      : store;
    if (joined === known) return;
    this.exits.set(subroutine, joined);
    this.visits += subroutine.calls.length;
    for (const call of subroutine.calls) this.comeBack(call, subroutine);
  }

  /** What the subroutine cannot change is as it was at this call, whatever other callers hold. */
  private comeBack(call: number, subroutine: Subroutine): void {
    const before = this.before[call];
    const exit = this.exits.get(subroutine);
    if (before && exit)
      this.follow(call, 0, this.world.layout.combine(before, exit, returned, subroutine.changes));
  }
}

function returned(_: number, id: number): number {
  return id;
}
