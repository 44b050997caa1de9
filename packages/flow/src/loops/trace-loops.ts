import { calleeOf, type CallFlow } from "../graph/calls.ts";
import { reversePostorder } from "../graph/search.ts";
import type { Loop, Program, Step } from "../program.ts";
import { OpenLoops } from "./open-loops.ts";

export interface LoopTrace {
  /** The loops open on reaching each step; an unreachable step has no entry. */
  before: Map<Step, OpenLoops>;
  /** Where a step leads, and with what open. */
  edgesFrom(step: Step): [Step, OpenLoops][];
}

/** Follows the machine's stack of loops through the program, one GOSUB level at a time. */
export function traceLoops(program: Program, flow: CallFlow): LoopTrace {
  const openers = new Map<Loop, Step>();
  for (const step of program.steps) {
    if (step.operation.kind === "for") openers.set(step.operation.loop, step);
  }
  const before = new Map([[program.entry, OpenLoops.none]]);

  function intoLoop(loop: Loop, inside: OpenLoops): [Step, OpenLoops][] {
    const [body, skipped] = (openers.get(loop) as Step).next;
    const edges: [Step, OpenLoops][] = [[body, inside]];
    return skipped ? [...edges, [skipped, inside.close(loop)]] : edges;
  }

  function edgesFrom(step: Step): [Step, OpenLoops][] {
    const { operation } = step;
    const open = before.get(step);
    if (!open) return [];
    if (operation.kind === "for") return intoLoop(operation.loop, open.open(operation.loop));
    if (operation.kind === "next") {
      return open.search(operation.key, operation.innermostOnly).found.flatMap((loop) => {
        const edges = intoLoop(loop, open.resume(loop));
        return edges.length > 1 ? edges : [...edges, [step.next[0], open.close(loop)]];
      });
    }
    const after = operation.kind === "clear" ? OpenLoops.none : open;
    const edges = flow.across(step).map((next): [Step, OpenLoops] => [next, after]);
    const callee = calleeOf(step);
    return callee ? [...edges, [callee, OpenLoops.none]] : edges;
  }

  const order = reversePostorder(program.entry, flow.into);
  const pending = new Set([program.entry]);
  while (pending.size > 0) {
    for (const step of order) {
      if (!pending.delete(step)) continue;
      for (const [next, open] of edgesFrom(step)) {
        const joined = open.join(before.get(next));
        if (joined === before.get(next)) continue;
        before.set(next, joined);
        pending.add(next);
      }
    }
  }
  return { before, edgesFrom };
}
