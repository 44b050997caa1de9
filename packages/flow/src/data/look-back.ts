import { append, IdSet, type Groups } from "@ungoto/base";
import { calleeOf, callFlowOf, type CallFlow, type Program, type Step } from "@ungoto/lower/ir";

export interface Search {
  /** The steps that do the thing looked for. A subroutine with none is stepped over. */
  doers: readonly Step[];
  /** Told of each doer or `clear` that comes just before the step `to`. Gives whether to look past it. */
  meet?(from: Step, to: number): boolean;
  /** Here the id of every other step that is passed is joined to that of the step after it. */
  passed?: Groups;
}

/** A search for each variable would be quadratic in a long program that has thousands. */
const VISITS_PER_STEP = 3;
const SPARE_VISITS = 1_500_000;

// A step's marks. The first two last, and the others are for one search.
const CALL = 1;
const CLEAR = 2;
const DOER = 4;
const FOUND = 8;
/** It was come to in a way that may lead back out to any caller. */
const FREE = 16;
/** It was come to by a RETURN. */
const HELD = 32;

/** Searches backwards through a program, pairing each RETURN with the GOSUB that it answers. */
export class LookBack {
  readonly flow: CallFlow;
  private readonly steps: Step[];
  private readonly marks: Uint8Array;
  private readonly returns = new Map<Step, Step[]>();
  private readonly body = new IdSet<Step>(0);
  private budget: number;

  // The state of one search.
  private search: Search = { doers: [] };
  private found: Step[] = [];
  /** Each id that it has come to, and whether as `FREE` or `HELD`. */
  private readonly ids: Int32Array;
  private readonly ways: Uint8Array;
  private count = 0;
  /** The steps from which a subroutine can go on to a doer, once a GOSUB has been met. */
  private readonly leading = new IdSet<Step>(0);
  private knowsLeading = false;
  /** By callee, the GOSUBs that are come to if the search gets through it. */
  private readonly waiting = new Map<number, { call: number; way: number }[]>();

  constructor(program: Program) {
    const { length } = (this.steps = program.steps);
    this.flow = callFlowOf(program);
    this.budget = this.flow.steps.length * VISITS_PER_STEP + SPARE_VISITS;
    this.marks = new Uint8Array(length);
    this.ids = new Int32Array(2 * length);
    this.ways = new Uint8Array(2 * length);
    for (let id = 0; id < length; id++) {
      const { kind } = this.steps[id].operation;
      this.marks[id] = kind === "call" ? CALL : kind === "clear" ? CLEAR : 0;
    }
  }

  /** Once it is, a pass that can do without a search should. */
  get isSpent(): boolean {
    return this.budget < 0;
  }

  /** Counts the steps of a search against the budget. */
  charged(searched: IdSet<Step>): Step[] {
    this.budget -= searched.size;
    return searched.items;
  }

  /** The doers, and the `clear` steps, that can be the last to run before one of `starts`. */
  latest(starts: readonly Step[], search: Search): Step[] {
    const { marks, ids } = this;
    this.search = search;
    this.found = [];
    for (const { id } of search.doers) marks[id] |= DOER;
    for (const { id } of starts) this.comeTo(id, FREE);
    this.run();
    this.budget -= this.count;

    while (this.count > 0) marks[ids[--this.count]] &= CALL | CLEAR;
    for (const { id } of search.doers) marks[id] &= CALL | CLEAR;
    for (const { id } of this.found) marks[id] &= CALL | CLEAR;
    if (this.waiting.size > 0) this.waiting.clear();
    this.knowsLeading = false;
    return this.found;
  }

  private run(): void {
    const { marks, ids, ways, waiting } = this;
    const { backward, callersBackward: callers } = this.flow;
    for (let done = 0; done < this.count; done++) {
      const id = ids[done];
      const way = ways[done];
      for (let edge = backward.starts[id]; edge < backward.starts[id + 1]; edge++) {
        const from = backward.targets[edge];
        if (marks[from] & CALL) this.backOverCall(from, id, way);
        else this.arrive(from, id, way);
      }
      if (callers.starts[id] === callers.starts[id + 1]) continue;
      if (way === HELD) {
        for (const { call, way } of waiting.get(id) ?? []) this.arrive(call, id, way);
        continue;
      }
      for (let edge = callers.starts[id]; edge < callers.starts[id + 1]; edge++) {
        this.arrive(callers.targets[edge], id, FREE);
      }
    }
  }

  private backOverCall(call: number, to: number, way: number): void {
    const callee = calleeOf(this.steps[call]) as Step;
    if (!this.leadsToDoer(callee)) return this.arrive(call, to, way);
    for (const exit of this.returnsOf(callee)) this.arrive(exit.id, to, HELD);
    if (this.marks[callee.id] & HELD) this.arrive(call, callee.id, way);
    else append(this.waiting, callee.id, { call, way });
  }

  private arrive(from: number, to: number, way: number): void {
    const { marks, search } = this;
    if (marks[from] & (DOER | CLEAR)) {
      if (!(marks[from] & FOUND)) this.found.push(this.steps[from]);
      marks[from] |= FOUND;
      if (!search.meet?.(this.steps[from], to)) return;
    } else search.passed?.join(from, to);
    this.comeTo(from, way);
  }

  private comeTo(id: number, way: number): void {
    if (this.marks[id] & way) return;
    this.marks[id] |= way;
    this.ids[this.count] = id;
    this.ways[this.count++] = way;
  }

  private readonly isReturning = (step: Step): boolean => this.flow.returning.has(step);

  private leadsToDoer(callee: Step): boolean {
    if (!this.knowsLeading) {
      this.leading.clear().addAll(this.search.doers.filter(this.isReturning));
      this.charged(this.flow.spreadBack(this.leading, "into", this.isReturning));
      this.knowsLeading = true;
    }
    return this.leading.has(callee);
  }

  private returnsOf(entry: Step): Step[] {
    let exits = this.returns.get(entry);
    if (!exits) {
      const body = this.body.clear().addAll([entry]).spread(this.flow.across, this.isReturning);
      exits = this.charged(body).filter(({ operation }) => operation.kind === "return");
      this.returns.set(entry, exits);
    }
    return exits;
  }
}
