import { append, IdSet } from "@ungoto/base";
import {
  addStep,
  calleeOf,
  type Loop,
  type OperationOf,
  type Program,
  type Step,
} from "@ungoto/lower/ir";
import { budgetFor } from "./budget.ts";
import { isAmbiguous, isForOrNext, type Search } from "./open-loops.ts";
import type { PairingState } from "./pairing.ts";
import { traceLoops, type LoopTrace } from "./trace-loops.ts";

const ROUNDS = 3;

/**
 * Gives each loop its own copy of a NEXT that several share, where the step before tells them
 * apart. Leaves the trace of what results.
 *
 *     10 FOR I=0 TO 5: IF A(I) THEN 30        10 FOR I=0 TO 5: IF A(I) THEN 30
 *     20 NEXT I: END                     =>   20 NEXT I: END
 *     30 FOR I=7 TO 9: GOTO 20                30 FOR I=7 TO 9: NEXT I: END
 */
export function splitSharedNexts(state: PairingState): void {
  const { program } = state;
  if (!program.steps.some(isForOrNext)) return;
  const budget = budgetFor(program);
  let trace = traceLoops(program, budget);
  for (let round = 0; trace && round < ROUNDS && split(program, trace); round++) {
    trace = traceLoops(program, budget);
  }
  state.trace = trace;
}

/** Returns whether it changed anything. */
function split(program: Program, trace: LoopTrace): boolean {
  if (trace.doubts.length === 0) return false;
  const doubts = new IdSet(program.steps.length, trace.doubts);
  const arrivals = new Map<Step, { from: Step; search: Search }[]>();
  for (const from of trace.steps) {
    trace.followFrom(from, (step, open) => {
      if (!doubts.has(step)) return;
      append(arrivals, step, {
        from,
        search: open.searchBy(step.operation as OperationOf<"next">),
      });
    });
  }
  let changed = false;
  for (const [step, ways] of arrivals) {
    const isPlain = ({ from, search }: (typeof ways)[number]): boolean =>
      !isAmbiguous(search) && from.next.includes(step) && calleeOf(from) !== step;
    const outcomes = new Set(ways.map(({ search }) => search.found[0]));
    if (outcomes.size < 2 || !ways.every(isPlain)) continue;
    const copies = new Map<Loop | undefined, Step>([[ways[0].search.found[0], step]]);
    for (const { from, search } of ways) {
      const [loop] = search.found;
      const copy = copies.get(loop) ?? addStep(program, step.operation, step.next, step.origin);
      copies.set(loop, copy);
      from.next = from.next.map((next) => (next === step ? copy : next));
    }
    changed = true;
  }
  return changed;
}
