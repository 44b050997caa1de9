import { IdSet } from "@ungoto/base";
import {
  calleeOf,
  callFlowOf,
  stopsOrWaits,
  type CallFlow,
  type Program,
  type Step,
} from "@ungoto/lower/ir";

/** The flow of a program with GOTOs and REMs passed over. */
export class Jumps {
  readonly returning: IdSet<Step>;
  readonly reachable: IdSet<Step>;
  private readonly flow: CallFlow;
  private readonly landings: (Step | undefined)[];
  private readonly successors: (Step[] | undefined)[];
  private readonly passed = new IdSet<Step>(0);
  /** The steps that can go on to stop or to wait. */
  private free: IdSet<Step> | undefined;

  constructor(program: Program) {
    const { length } = program.steps;
    this.flow = callFlowOf(program);
    this.returning = this.flow.returning;
    this.landings = new Array<Step | undefined>(length).fill(undefined);
    this.successors = new Array<Step[] | undefined>(length).fill(undefined);
    this.reachable = new IdSet(length, [program.entry]).spread(this.both);
  }

  /** Successors. A GOSUB that never comes back is a plain jump, unless it is a runaway. */
  readonly next = (step: Step): Step[] => (this.successors[step.id] ??= this.findNext(step));

  /** Where a GOSUB that can come back starts work. */
  readonly callee = (step: Step): Step | undefined => {
    const target = calleeOf(step);
    return target && this.isCalled(target) ? this.landing(target) : undefined;
  };

  readonly both = (step: Step): Step[] => {
    const target = this.callee(step);
    return target ? [target, ...this.next(step)] : this.next(step);
  };

  /** Whether it can only go on calling, until the machine runs out of memory. */
  isRunaway(step: Step): boolean {
    const { flow } = this;
    this.free ??= flow.spreadBack(new IdSet(0, flow.steps.filter(stopsOrWaits)), "into");
    return !this.free.has(step);
  }

  private isCalled(callee: Step): boolean {
    return this.returning.has(callee) || this.isRunaway(callee);
  }

  private findNext(step: Step): Step[] {
    // Only a step in a ring of GOTOs is both landed on and passed over.
    if (this.passesTo(step)) return [step];
    const next = this.flow.across(step);
    return next.some(this.passesTo) ? next.map(this.landing) : next;
  }

  private readonly passesTo = ({ operation, next }: Step): Step | undefined => {
    if (operation.kind === "skip") return operation.heads ? undefined : next[0];
    return operation.kind === "call" && !this.isCalled(operation.callee)
      ? operation.callee
      : undefined;
  };

  private readonly landing = (start: Step): Step => {
    const { landings, passed } = this;
    let step = start;
    for (let onward; !landings[step.id] && (onward = this.passesTo(step)) && passed.add(step);)
      step = onward;
    const end = landings[step.id] ?? step;
    for (const { id } of passed.items) landings[id] = end;
    passed.clear();
    return end;
  };
}
