import {
  actionOf,
  variableOf,
  type Definition,
  type Program,
  type SourceStatement,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { Facts } from "./facts.ts";
import { storesInBodies } from "./function-bodies.ts";
import { Plan } from "./plan.ts";
import type { Findings, Round } from "./round.ts";
import { solve } from "./solve.ts";
import type { Possible, Store } from "./store.ts";
import { afterInput, typedIn } from "./transfer.ts";
import { join, type Value } from "./value.ts";
import type { World } from "./world.ts";

/**
 * For a `reader`, a program is taken as its author meant it: no draw is rounded past its range,
 * and a counter has only the bounds that tests give it.
 */
export type Purpose = "proofs" | "reader";

/** The program's loops must have been paired. */
export function analyseValues(program: Program, purpose: Purpose = "proofs"): Values {
  return new Values(new Plan(program), purpose, []);
}

/**
 * What the program's variables can hold, and where control can go. Every answer covers all that
 * can happen, and may cover more. Steps are known by their ids, so it answers for a copy too.
 */
export class Values {
  /** False if the budget ran out, so that nothing is known of any variable. */
  readonly complete: boolean;
  /** What holds whatever the variables are. */
  readonly anywhere: Facts;
  private readonly plan: Plan;
  private readonly purpose: Purpose;
  private readonly common: Round[];
  readonly world: World;
  private readonly findings: Findings;
  private bodies: Map<SourceStatement, Store> | undefined;
  private given: Map<Variable, Value> | undefined;

  constructor(plan: Plan, purpose: Purpose, common: Round[]) {
    this.plan = plan;
    this.purpose = purpose;
    this.common = common;
    this.world = { ...plan.world, isIdeal: purpose === "reader" };
    const round = solve(plan, this.world, common);
    this.complete = round !== undefined;
    this.findings = round ?? plainFindings(plan);
    this.anywhere = new Facts(plan.world.unknown, this.world);
  }

  /** The same program's values for a purpose, sharing all work that cannot differ. Ask before changing it. */
  for(purpose: Purpose): Values {
    return purpose === this.purpose ? this : new Values(this.plan, purpose, this.common);
  }

  /** The values once a few steps have been changed or added. What the others do is known already. */
  afterChanges(program: Program): Values {
    return new Values(new Plan(program, this.plan), this.purpose, []);
  }

  readonly isReachable = (step: Step): boolean => this.findings.before[step.id] !== undefined;

  /** Whether control can go to `step.next[index]`. */
  canTake({ id }: Step, index: number): boolean {
    const { starts } = this.plan.edges;
    return starts[id] + index < starts[id + 1] && this.findings.taken[starts[id] + index] === 1;
  }

  /** What holds on reaching a step; undefined if it is never reached. */
  before(step: Step): Facts | undefined {
    return this.factsOf(this.findings.before[step.id]);
  }

  /** What holds while its expressions are evaluated. Only an INPUT makes that differ. */
  at(step: Step): Facts | undefined {
    return this.factsOf(this.storeAt(step.id));
  }

  /** What holds in the body of a DEF FN; undefined if it is never called. */
  inside({ origin }: Definition): Facts | undefined {
    this.bodies ??= storesInBodies(this.plan, (id) => this.storeAt(id), this.world);
    return this.factsOf(this.bodies.get(origin));
  }

  /** All that is ever stored in a variable or an array, power-on aside; undefined if nothing is. */
  givenTo(variable: Variable): Value | undefined {
    return (this.given ??= this.everythingGiven()).get(variable);
  }

  private factsOf(store: Possible): Facts | undefined {
    return store && new Facts(store, this.world);
  }

  private storeAt(id: number): Possible {
    const before = this.findings.before[id];
    const action = before && this.world.writes[id].length > 0 && actionOf(this.plan.operations[id]);
    if (!action || action.kind !== "input") return before;
    return afterInput(new Facts(before as Store, this.world), action).store;
  }

  private everythingGiven(): Map<Variable, Value> {
    const { plan, world, findings } = this;
    const given = new Map<Variable, Value>();
    const give = (variable: Variable, value: Value): void => {
      given.set(variable, join(given.get(variable) ?? value, value));
    };
    for (const id of plan.order) {
      const action = actionOf(plan.operations[id]);
      const before = this.factsOf(findings.before[id]);
      if (!before) continue;
      if (action?.kind === "input") {
        for (const field of action.fields) give(variableOf(field.target), typedIn(field, world));
      } else if (action?.kind === "assign" && findings.taken[plan.edges.starts[id]] === 1) {
        const { target, value } = action;
        const items = value.kind === "newArray" ? (value.contents ?? []) : [value];
        for (const item of items) give(variableOf(target), before.valueOf(item));
      }
    }
    return given;
  }
}

/** All that can be said without any search. */
function plainFindings({ order, edges, operations, world }: Plan): Findings {
  const before = new Array<Possible>(edges.size).fill(undefined);
  const taken = new Uint8Array(edges.targets.length).fill(1);
  for (const id of order) {
    before[id] = world.unknown;
    if (operations[id].kind === "call") taken[edges.starts[id + 1] - 1] = 0;
  }
  return { before, taken };
}
