import { predecessorsIn, reach } from "@ungoto/base";
import {
  assignmentAt,
  calleeOf,
  constantOf,
  HOLDS,
  variableOf,
  writtenAt,
  type CallFlow,
  type Expression,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";

/** The value of each flag in turn, where it is known. */
export type Setting = readonly (number | undefined)[];

/** How many steps back from a NEXT to look for a test that guards it. */
const NEARBY = 40;

/**
 * Follows a few variables that are set to constants and tested. Listings often run a loop's body
 * as a passage of its own, with such a flag to steer clear of the NEXT.
 */
export class Flags {
  readonly unknown: Setting;
  private readonly variables: Variable[];
  /** For each flag, the steps from which a subroutine can go on to change it. */
  private readonly changers: Set<Step>[];

  constructor(variables: Variable[], flow: CallFlow) {
    const before = variables.length > 0 ? predecessorsIn(flow.returning, flow.into) : () => [];
    this.variables = variables;
    this.unknown = variables.map(() => undefined);
    this.changers = variables.map((variable) =>
      reach(
        [...flow.returning].filter((step) => writtenAt(step).includes(variable)),
        before,
      ),
    );
  }

  /** The setting after a step, on the way to its successor number `way`; nothing if impossible. */
  after(step: Step, way: number, setting: Setting): Setting | undefined {
    if (setting.length === 0) return setting;
    const { operation } = step;
    const test = operation.kind === "branch" ? testOf(operation.condition) : undefined;
    const known = test && setting[this.variables.indexOf(test.variable)];
    if (test && known !== undefined && test.holds(known) !== (way === 0)) return undefined;
    const callee = calleeOf(step);
    return this.variables.map((variable, at) => {
      if (operation.kind === "clear") return 0;
      if (callee && this.changers[at].has(callee)) return undefined;
      return writtenAt(step).includes(variable) ? constantStoredAt(step) : setting[at];
    });
  }
}

/** Variables tested against constants shortly before one of `nexts`, nearest first. */
export function flagsNear(nexts: Step[], flow: CallFlow): Variable[] {
  const before = predecessorsIn(flow.reachable, flow.across);
  const set = new Set<Variable>();
  const counters = new Set<Variable>();
  for (const step of flow.reachable) {
    const { operation } = step;
    if (constantStoredAt(step) !== undefined) set.add(writtenAt(step)[0]);
    if (operation.kind === "for" && operation.loop.advance) {
      counters.add(variableOf(operation.loop.advance.target));
    }
  }
  const near = nexts.flatMap((next) => {
    let count = 0;
    return [...reach([next], (step) => (count++ < NEARBY ? before(step) : []))];
  });
  const tested = near.flatMap(({ operation }) =>
    operation.kind === "branch" ? (testOf(operation.condition)?.variable ?? []) : [],
  );
  return [...new Set(tested)].filter((variable) => set.has(variable) && !counters.has(variable));
}

function constantStoredAt(step: Step): number | undefined {
  const action = assignmentAt(step);
  return action && constantOf(action.value);
}

/** What a comparison of a variable with a constant asks. */
export function testOf(
  condition: Expression,
): { variable: Variable; holds(value: number): boolean } | undefined {
  if (condition.kind !== "compare" || condition.left.kind !== "variable") return undefined;
  const right = constantOf(condition.right);
  if (right === undefined) return undefined;
  return {
    variable: condition.left.variable,
    holds: (value) => HOLDS[condition.operator](value, right),
  };
}
