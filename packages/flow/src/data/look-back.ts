import { append, predecessorsIn, reach, type IdSet } from "@ungoto/base";
import { calleeOf, callFlowOf, type Program, type Step } from "@ungoto/lower/ir";

export interface Search {
  /** The steps that do the thing looked for. A subroutine with none is stepped over. */
  doers: ReadonlySet<Step>;
  /** Whether to look past a doer. */
  seesThrough?(doer: Step): boolean;
  /** Told of each step `from` that the search passes or meets just before `to`. */
  link?(from: Step, to: Step): void;
}

/** A search for each variable would be quadratic in a long program that has thousands. */
const VISITS_PER_STEP = 3;
const SPARE_VISITS = 1_500_000;

/** Searches backwards through a program, pairing each RETURN with the GOSUB that it answers. */
export class LookBack {
  readonly steps: Step[];
  private readonly returning: IdSet<Step>;
  private readonly before: (step: Step) => Step[];
  private readonly callers = new Map<Step, Step[]>();
  private readonly returns = new Map<Step, Step[]>();
  private readonly across: (step: Step) => Step[];
  private budget: number;

  constructor(program: Program) {
    const flow = callFlowOf(program);
    this.steps = program.steps.filter((step) => flow.reachable.has(step));
    this.budget = this.steps.length * VISITS_PER_STEP + SPARE_VISITS;
    this.returning = flow.returning;
    this.across = flow.across;
    this.before = predecessorsIn(this.steps, flow.across);
    for (const step of this.steps) {
      const callee = calleeOf(step);
      if (callee) append(this.callers, callee, step);
    }
  }

  /** Once it is, a pass that can do without a search should. */
  get isSpent(): boolean {
    return this.budget < 0;
  }

  /** Counts the steps of a search against the budget. */
  charged(searched: Set<Step>): Set<Step> {
    this.budget -= searched.size;
    return searched;
  }

  predecessors(step: Step): Step[] {
    return [...this.before(step), ...(this.callers.get(step) ?? [])];
  }

  /** The doers, and the `clear` steps, that can be the last to run before one of `starts`. */
  latest(starts: Iterable<Step>, { doers, seesThrough, link }: Search): Set<Step> {
    let leading: Set<Step> | undefined;
    const leadsToDoer = (callee: Step): boolean =>
      (leading ??= this.charged(
        reach(
          [...doers].filter((step) => this.returning.has(step)),
          (step) => this.predecessors(step).filter((from) => this.returning.has(from)),
        ),
      )).has(callee);
    const found = new Set<Step>();
    // `free` steps may lead back out to any caller; `held` ones were entered by a RETURN.
    const [free, held] = [new Set(starts), new Set<Step>()];
    const pending = [...free].map((step): [Step, Set<Step>] => [step, free]);
    const waiting = new Map<Step, [Step, Set<Step>][]>();
    const arrive = (from: Step, to: Step, seen: Set<Step>): void => {
      link?.(from, to);
      const isDoer = doers.has(from);
      if (isDoer || from.operation.kind === "clear") {
        found.add(from);
        if (!isDoer || !seesThrough?.(from)) return;
      }
      if (seen.has(from)) return;
      seen.add(from);
      pending.push([from, seen]);
    };
    for (const [step, seen] of pending) {
      for (const from of this.before(step)) {
        const callee = calleeOf(from);
        if (!callee || !leadsToDoer(callee)) {
          arrive(from, step, seen);
          continue;
        }
        for (const exit of this.returnsOf(callee)) arrive(exit, step, held);
        if (held.has(callee)) arrive(from, callee, seen);
        else append(waiting, callee, [from, seen]);
      }
      if (seen === free) for (const call of this.callers.get(step) ?? []) arrive(call, step, free);
      else for (const [call, mode] of waiting.get(step) ?? []) arrive(call, step, mode);
    }
    this.budget -= pending.length;
    return found;
  }

  private returnsOf(entry: Step): Step[] {
    let exits = this.returns.get(entry);
    if (!exits) {
      const body = reach([entry], (step) =>
        this.across(step).filter((to) => this.returning.has(to)),
      );
      exits = [...this.charged(body)].filter(({ operation }) => operation.kind === "return");
      this.returns.set(entry, exits);
    }
    return exits;
  }
}
