import { Edges } from "@ungoto/base";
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
  readonly kinds: Operation["kind"][];
  /** The reachable steps, each subroutine before the step that it returns to. */
  readonly order: number[];
  readonly ranks: Int32Array;
  /** A step's successors without entering a GOSUB, and then a call's callee. */
  readonly edges: Edges;
  readonly waysIn: Int32Array;
  /** In order, the assignments that steps make or attempt. */
  readonly assignments = new Map<number, ActionOf<"assign">>();
  /** Those that only add to their own variable, and what they add. */
  readonly steppers = new Map<number, Expression[]>();
  readonly subroutines: Subroutines;
  readonly outcomes: Outcomes;
  /** Variables that each call has afresh. */
  readonly locals: Mask;
  /** Those of DEF FNs, which an error in one can leave changed. */
  readonly parameters: Set<Variable>;
  readonly parameterMask: Mask;
  private feedback: Set<number> | undefined;

  /** `earlier` is the plan from before a few steps were changed. It is used up. */
  constructor(program: Program, earlier?: Plan) {
    const { steps, entry, functions } = program;
    const world = (this.world = worldOf(program, earlier?.world.layout));
    const flow = (this.flow = callFlowOf(program));
    this.steps = steps;
    this.operations = steps.map((step) => step.operation);
    this.kinds = this.operations.map((operation) => operation.kind);
    this.outcomes = earlier?.outcomes ?? new Outcomes();
    this.outcomes.keepFor(this.operations);
    this.edges = Edges.of(steps.length, (id, targets) => {
      if (!flow.reachable.has(steps[id])) return;
      const next = flow.across(steps[id]);
      for (let way = 0; way < next.length; way++) targets.push(next[way].id);
      const operation = this.operations[id];
      if (operation.kind === "call") targets.push(operation.callee.id);
    });
    this.order = this.orderFrom(entry.id);
    this.ranks = new Int32Array(steps.length);
    this.order.forEach((id, rank) => {
      this.ranks[id] = rank;
      const action = world.writes[id].length > 0 ? actionOf(this.operations[id]) : undefined;
      if (action?.kind !== "assign") return;
      this.assignments.set(id, action);
      const amounts = world.reads[id].includes(world.writes[id][0]) && amountsOf(action);
      if (amounts) this.steppers.set(id, amounts);
    });
    this.waysIn = new Int32Array(steps.length);
    this.waysIn[entry.id]++;
    this.edges.targets.forEach((id) => this.waysIn[id]++);
    this.subroutines = subroutinesOf(flow, world);

    const definitions = functions.flatMap((callee) => callee.definitions);
    this.parameters = new Set(definitions.flatMap((definition) => definition.parameters));
    const maskOf = (test: (variable: Variable) => unknown): Mask =>
      world.layout.maskOf([...world.variables.keys()].filter((at) => test(world.variables[at])));
    this.locals = maskOf(({ perCall, role }) => perCall && role !== "bound");
    this.parameterMask = maskOf((variable) => this.parameters.has(variable));
  }

  feedsBack(id: number): boolean {
    return (this.feedback ??= feedingBack(this.assignments, this.world)).has(id);
  }

  /** Reverse postorder, with earlier successors first and a callee before them. */
  private orderFrom(entry: number): number[] {
    const { size, starts, targets } = this.edges;
    const searched = Edges.of(size, (id, onward) => {
      const isCall = this.kinds[id] === "call";
      for (let way = 0; way < starts[id + 1] - starts[id]; way++) {
        onward.push(targets[isCall ? starts[id] + way : starts[id + 1] - 1 - way]);
      }
    });
    return searched.postorder(entry).reverse();
  }
}
