import { reversePostorder } from "@ungoto/base";
import {
  calleeOf,
  callFlowOf,
  canOverflow,
  type CallFlow,
  type Loop,
  type OperationOf,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { budgetFor, type Budget } from "./budget.ts";
import { dropsLoops, isAmbiguous } from "./explicit-stack.ts";
import { Flags, flagsNear, type Setting } from "./flags.ts";
import { OpenLoops } from "./open-loops.ts";
import type { LoopTrace } from "./pairing.ts";

interface State {
  open: OpenLoops;
  setting: Setting;
}

const FLAGS_TRIED = 6;
const FLAGS_KEPT = 3;
/** In a longer program, tracing again for each flag would take too long. */
const MOST_STEPS = 10_000;

/** Those of these NEXTs that may find their loop not open. */
export function missingNexts(program: Program, nexts: Step[]): Step[] {
  const searching = nexts.filter(({ operation }) => operation.kind === "next" && !operation.own);
  const trace = searching.length > 0 ? traceLoops(program, budgetFor(program)) : undefined;
  return searching.filter(
    (step) =>
      !trace || trace.before.get(step)?.searchBy(step.operation as OperationOf<"next">).canMiss,
  );
}

/**
 * Follows the machine's stack of loops through the program, one GOSUB level at a time. Gives nothing
 * if the budget runs out.
 */
export function traceLoops(program: Program, budget: Budget): LoopTrace | undefined {
  const flow = callFlowOf(program);
  let best = traceWith(program, flow, new Flags([], flow), budget);
  if (!best) return undefined;
  const doubts = doubtsIn(best);
  if (doubts.length === 0 || flow.reachable.size > MOST_STEPS) return best;
  const kept: Variable[] = [];
  for (const flag of flagsNear(doubts, flow).slice(0, FLAGS_TRIED)) {
    if (kept.length === FLAGS_KEPT || doubtsIn(best).length === 0) break;
    const trace = traceWith(program, flow, new Flags([...kept, flag], flow), budget);
    if (!trace) break;
    if (doubtsIn(trace).length >= doubtsIn(best).length) continue;
    best = trace;
    kept.push(flag);
  }
  return best;
}

/** The NEXTs that can have more than one outcome. */
function doubtsIn({ before }: LoopTrace): Step[] {
  return [...before].flatMap(([step, open]) => {
    const { operation } = step;
    const search = operation.kind === "next" && open.searchBy(operation);
    return search && isAmbiguous(search) ? step : [];
  });
}

function traceWith(
  program: Program,
  flow: CallFlow,
  flags: Flags,
  budget: Budget,
): LoopTrace | undefined {
  const openers = new Map<Loop, Step>();
  for (const step of program.steps) {
    if (step.operation.kind === "for") openers.set(step.operation.loop, step);
  }

  function intoLoop(loop: Loop, inside: OpenLoops): [Step, OpenLoops][] {
    const [body, skipped] = (openers.get(loop) as Step).next;
    const edges: [Step, OpenLoops][] = [[body, inside]];
    return skipped ? [...edges, [skipped, inside.close(loop)]] : edges;
  }

  function stacksAfter(step: Step, open: OpenLoops): [Step, OpenLoops][] {
    const { operation } = step;
    if (operation.kind === "for") return intoLoop(operation.loop, open.open(operation.loop));
    if (operation.kind === "next") {
      const [exit, trap, overflow = trap] = step.next;
      const { found, canMiss } = open.searchBy(operation);
      const edges = found.flatMap((loop) => {
        const inside = operation.own ? open.open(loop) : open.resume(loop);
        const ways = intoLoop(loop, inside);
        if (ways.length === 1) ways.push([exit, open.close(loop)]);
        if (trap && canOverflow(loop)) ways.push([overflow, inside]);
        return ways;
      });
      return trap && canMiss ? [...edges, [trap, open]] : edges;
    }
    const after = dropsLoops(step) ? OpenLoops.none : open;
    return flow.across(step).map((next): [Step, OpenLoops] => [next, after]);
  }

  const fresh: State = { open: OpenLoops.none, setting: flags.unknown };
  const states = new Map([[program.entry, new Map([["", fresh]])]]);

  function statesAfter(step: Step): [Step, State][] {
    const edges = [...(states.get(step)?.values() ?? [])].flatMap((state) =>
      stacksAfter(step, state.open).flatMap(([next, open], way): [Step, State][] => {
        const setting = flags.after(step, way, state.setting);
        return setting ? [[next, { open, setting }]] : [];
      }),
    );
    const callee = calleeOf(step);
    return callee && states.has(step) ? [...edges, [callee, fresh]] : edges;
  }

  // A block's NEXT leads into its body even if nothing leads to its FOR.
  const order = reversePostorder(program.entry, (step) => {
    const own = step.operation.kind === "next" && step.operation.own;
    return own ? [...flow.into(step), ...(openers.get(own) as Step).next] : flow.into(step);
  });
  const pending = new Set([program.entry]);
  while (pending.size > 0) {
    for (const step of order) {
      if (!pending.delete(step)) continue;
      for (const [next, { open, setting }] of statesAfter(step)) {
        const known = states.get(next) ?? new Map<string, State>();
        const key = setting.join();
        const joined = open.join(known.get(key)?.open);
        budget.left -= open.size + joined.size;
        if (budget.left < 0) return undefined;
        if (joined === known.get(key)?.open) continue;
        states.set(next, known.set(key, { open: joined, setting }));
        pending.add(next);
      }
    }
  }

  const before = new Map<Step, OpenLoops>();
  for (const [step, known] of states) {
    for (const { open } of known.values()) before.set(step, open.join(before.get(step)));
  }
  return { before, edgesFrom: (step) => statesAfter(step).map(([next, { open }]) => [next, open]) };
}
