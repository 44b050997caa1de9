import { Edges, reversePostorder } from "@ungoto/base";
import {
  actionOf,
  callFlowOf,
  type ActionOf,
  type CallFlow,
  type Expression,
  type Operation,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { amountsOf } from "./counters/stepping.ts";
import { feedingBack } from "./feedback.ts";
import { Outcomes } from "./outcomes.ts";
import type { Mask } from "./store.ts";
import { subroutinesOf, type Subroutines } from "./subroutines.ts";
import { worldOf, type World } from "./world.ts";

/** All that the analyses of one program have in common. Its tables go by the steps' ids. */
export class Plan {
  readonly world: World;
  readonly flow: CallFlow;
  readonly steps: Step[];
  /** As they were, whatever passes have done since. */
  readonly operations: Operation[];
  /** The reachable steps, each subroutine before the step that it returns to. */
  readonly order: Int32Array;
  readonly ranks: Int32Array;
  /** A step's successors without entering a GOSUB, and then a call's callee. */
  readonly edges: Edges;
  readonly waysIn: Int32Array;
  readonly subroutines: Subroutines;
  readonly outcomes: Outcomes;
  /** Variables that each call has afresh. */
  readonly locals: Mask;
  /** Those of DEF FNs, which an error in one can leave changed. */
  readonly parameters: Set<Variable>;
  readonly parameterMask: Mask;
  private amounts: Map<number, Expression[]> | undefined;
  private feedback: Uint8Array | undefined;

  /** `earlier` is the plan from before a few steps were changed. It is used up. */
  constructor(program: Program, earlier?: Plan) {
    const { steps, entry, functions } = program;
    const world = (this.world = worldOf(program, earlier?.world.layout));
    const flow = (this.flow = callFlowOf(program));
    this.steps = steps;
    this.operations = steps.map((step) => step.operation);
    this.outcomes = earlier?.outcomes ?? new Outcomes();
    this.outcomes.keepFor(this.operations);

    const order = reversePostorder(entry, (step) => {
      const next = flow.into(step);
      return next.length > 1 ? next.toReversed() : next;
    });
    this.order = new Int32Array(order.length);
    this.ranks = new Int32Array(steps.length);
    for (let rank = 0; rank < order.length; rank++) {
      this.ranks[(this.order[rank] = order[rank].id)] = rank;
    }
    this.edges = Edges.of(steps.length, (id, targets) => {
      if (!flow.reachable.has(steps[id])) return;
      const next = flow.across(steps[id]);
      for (let way = 0; way < next.length; way++) targets.push(next[way].id);
      const operation = this.operations[id];
      if (operation.kind === "call") targets.push(operation.callee.id);
    });
    const { targets } = this.edges;
    this.waysIn = new Int32Array(steps.length);
    this.waysIn[entry.id]++;
    for (let edge = 0; edge < targets.length; edge++) this.waysIn[targets[edge]]++;
    this.subroutines = subroutinesOf(flow, world);

    const maskOf = (variables: Variable[]): Mask =>
      world.layout.maskOf(variables.map((it) => world.layout.slots.get(it) as number));
    this.locals = maskOf(world.variables.filter((it) => it.perCall && it.role !== "bound"));
    this.parameters = new Set(
      functions.flatMap((it) => it.definitions).flatMap((it) => it.parameters),
    );
    this.parameterMask = maskOf([...this.parameters]);
  }

  /** The assignment that a step makes or attempts. */
  assignmentTried(id: number): ActionOf<"assign"> | undefined {
    const action = actionOf(this.operations[id]);
    return action?.kind === "assign" ? action : undefined;
  }

  /** In order, the assignments that only add to their own variable, and what they add. */
  get steppers(): Map<number, Expression[]> {
    if (this.amounts) return this.amounts;
    this.amounts = new Map();
    for (const id of this.order) {
      const assignment = this.assignmentTried(id);
      const amounts = assignment && amountsOf(assignment);
      if (amounts) this.amounts.set(id, amounts);
    }
    return this.amounts;
  }

  /** Whether an assignment can work on its own results, and so give ever new values. */
  feedsBack(id: number): boolean {
    this.feedback ??= feedingBack(this.order, (step) => this.assignmentTried(step), this.world);
    return this.feedback[id] === 1;
  }
}
