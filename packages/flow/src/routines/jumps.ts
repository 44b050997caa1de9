import { predecessorsIn, reach, type IdSet } from "@ungoto/base";
import {
  calleeOf,
  callFlowOf,
  stopsOrWaits,
  type CallFlow,
  type Program,
  type Step,
} from "@ungoto/lower/ir";

/** The flow of a program with GOTOs and REMs passed over. */
export interface Jumps {
  /** Successors. A GOSUB that never comes back is a plain jump, unless it is a runaway. */
  next(step: Step): Step[];
  /** Where a GOSUB that can come back starts work. */
  callee(step: Step): Step | undefined;
  both(step: Step): Step[];
  returning: IdSet<Step>;
  /** Steps that can only go on calling each other, until the machine runs out of memory. */
  runaways: Set<Step>;
  reachable: Set<Step>;
}

export function jumpsOf(program: Program): Jumps {
  const flow = callFlowOf(program);
  const { returning } = flow;
  const runaways = findRunaways(flow);
  const isCalled = (callee: Step): boolean => returning.has(callee) || runaways.has(callee);
  const landings = new Map<Step, Step>();

  function passesTo(step: Step): Step | undefined {
    const { operation } = step;
    if (operation.kind === "skip") return operation.heads ? undefined : step.next[0];
    const callee = calleeOf(step);
    return callee && !isCalled(callee) ? callee : undefined;
  }

  function landing(start: Step): Step {
    const passed = new Set<Step>();
    let step = start;
    while (!landings.has(step) && !passed.has(step)) {
      const onward = passesTo(step);
      if (!onward) break;
      passed.add(step);
      step = onward;
    }
    const end = landings.get(step) ?? step;
    for (const each of passed) landings.set(each, end);
    return end;
  }

  // Only a step in a ring of GOTOs is both landed on and passed over.
  const next = (step: Step): Step[] => (passesTo(step) ? [step] : flow.across(step).map(landing));
  const callee = (step: Step): Step | undefined => {
    const target = calleeOf(step);
    return target && isCalled(target) ? landing(target) : undefined;
  };
  const both = (step: Step): Step[] => {
    const target = callee(step);
    return target ? [target, ...next(step)] : next(step);
  };
  return { next, callee, both, returning, runaways, reachable: reach([program.entry], both) };
}

function findRunaways({ reachable, into }: CallFlow): Set<Step> {
  const free = reach([...reachable].filter(stopsOrWaits), predecessorsIn(reachable, into));
  return new Set([...reachable].filter((step) => !free.has(step)));
}
