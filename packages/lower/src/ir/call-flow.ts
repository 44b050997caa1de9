import { Edges, IdSet } from "@ungoto/base";
import { calleeOf, dropsGosubs } from "./calls.ts";
import type { Program, Step } from "./program.ts";

/** What a step does to the pending GOSUBs. */
const [KEEPS, CALLS, RETURNS, DROPS] = [0, 1, 2, 3];

function roleOf(step: Step): number {
  const { kind } = step.operation;
  return kind === "call" ? CALLS : kind === "return" ? RETURNS : dropsGosubs(step) ? DROPS : KEEPS;
}

/**
 * How control moves between steps, given which subroutines ever come back. `across` and `into`
 * follow a step's successors as they now are; all else stays as it was when this was made.
 */
export class CallFlow {
  /** The steps from which the pending GOSUB's RETURN can be reached. */
  readonly returning: IdSet<Step>;
  /** The steps that some path from the start reaches, nearest first. */
  readonly reachable: IdSet<Step>;
  /** The same, by rising id. */
  readonly steps: Step[];
  private readonly all: Step[];
  private readonly roles: Uint8Array;
  /** Every step's callee, if it has one, and then its successors. */
  private readonly edges: Edges;
  private acrossBack: Edges | undefined;
  private callsBack: Edges | undefined;

  constructor(program: Program) {
    const all = (this.all = program.steps);
    const roles = (this.roles = new Uint8Array(all.length));
    const returning = (this.returning = new IdSet(all.length));
    this.edges = Edges.of(all.length, (id, targets) => {
      const step = all[id];
      roles[id] = roleOf(step);
      if (roles[id] === RETURNS) returning.add(step);
      if (roles[id] === CALLS) targets.push((calleeOf(step) as Step).id);
      for (let at = 0; at < step.next.length; at++) targets.push(step.next[at].id);
    });
    if (returning.size > 0) this.spreadReturning();
    this.reachable = new IdSet(all.length, [program.entry]).spread(this.into);
    this.steps = all.filter((step) => this.reachable.has(step));
  }

  /** Successors without entering a GOSUB: a call leads to where it comes back, if it can. */
  readonly across = ({ operation, next }: Step): Step[] =>
    operation.kind === "call" && !this.returning.has(operation.callee) ? [] : next;

  /** The same, and a call also leads to its callee. */
  readonly into = (step: Step): Step[] =>
    step.operation.kind === "call" ? [step.operation.callee, ...this.across(step)] : step.next;

  /** The reachable steps that lead here by `across`, by rising id, once for each edge. */
  readonly before = (step: Step): Step[] => this.stepsOf(this.backward, step);

  /** The reachable GOSUBs that enter here, by rising id. */
  readonly callers = (step: Step): Step[] => this.stepsOf(this.callersBackward, step);

  /** `into` backwards: `before`, and then `callers`. */
  readonly predecessors = (step: Step): Step[] =>
    this.stepsOf(this.callersBackward, step, this.before(step));

  /** Adds the reachable steps that lead to those `found` through steps that it `allows`. */
  spreadBack(
    found: IdSet<Step>,
    by: "across" | "into",
    allows?: (step: Step) => boolean,
  ): IdSet<Step> {
    const addSources = ({ starts, targets }: Edges, id: number): void => {
      for (let edge = starts[id]; edge < starts[id + 1]; edge++) {
        const from = this.all[targets[edge]];
        if (!allows || allows(from)) found.add(from);
      }
    };
    const { backward } = this;
    const callers = by === "into" && this.callersBackward;
    for (let done = 0; done < found.size; done++) {
      addSources(backward, found.items[done].id);
      if (callers) addSources(callers, found.items[done].id);
    }
    return found;
  }

  /** `before` by ids, for a search that must allocate nothing. */
  get backward(): Edges {
    return (this.acrossBack ??= this.reversed((id, from, to, sources) => {
      const { targets } = this.edges;
      if (this.roles[id] === CALLS && !this.returning.has(this.all[targets[from++]])) return;
      while (from < to) sources.push(targets[from++]);
    }));
  }

  /** `callers` by ids. */
  get callersBackward(): Edges {
    return (this.callsBack ??= this.reversed((id, from, _, sources) => {
      if (this.roles[id] === CALLS) sources.push(this.edges.targets[from]);
    }));
  }

  /** Whether the program's steps still lead where they did. */
  holdsFor({ steps, entry }: Program): boolean {
    const { size, starts, targets } = this.edges;
    if (steps !== this.all || steps.length !== size || entry !== this.reachable.items[0])
      return false;
    for (let id = 0; id < size; id++) {
      const step = steps[id];
      let edge = starts[id];
      if (roleOf(step) !== this.roles[id]) return false;
      if (this.roles[id] === CALLS && calleeOf(step)?.id !== targets[edge++]) return false;
      if (step.next.length !== starts[id + 1] - edge) return false;
      for (let at = 0; at < step.next.length; at++) {
        if (step.next[at].id !== targets[edge + at]) return false;
      }
    }
    return true;
  }

  private spreadReturning(): void {
    const { all, roles, returning } = this;
    const { starts, targets: sources } = this.edges.reversed();
    const returns = (step: Step): boolean => returning.has(step);
    for (let done = 0; done < returning.size; done++) {
      const { id } = returning.items[done];
      for (let edge = starts[id]; edge < starts[id + 1]; edge++) {
        const from = all[sources[edge]];
        const role = roles[from.id];
        if (
          role === CALLS
            ? returns(calleeOf(from) as Step) && from.next.every(returns)
            : role !== DROPS
        ) {
          returning.add(from);
        }
      }
    }
  }

  private reversed(pick: (id: number, from: number, to: number, picked: number[]) => void): Edges {
    const { size, starts } = this.edges;
    return Edges.of(size, (id, picked) => {
      if (this.reachable.has(this.all[id])) pick(id, starts[id], starts[id + 1], picked);
    }).reversed();
  }

  private stepsOf({ size, starts, targets }: Edges, { id }: Step, steps: Step[] = []): Step[] {
    if (id >= size) return steps;
    for (let edge = starts[id]; edge < starts[id + 1]; edge++) steps.push(this.all[targets[edge]]);
    return steps;
  }
}

const flows = new WeakMap<Program, CallFlow>();

/** It is made again only if a pass has changed where steps lead, which is quick to check. */
export function callFlowOf(program: Program): CallFlow {
  let flow = flows.get(program);
  if (!flow?.holdsFor(program)) flows.set(program, (flow = new CallFlow(program)));
  return flow;
}
