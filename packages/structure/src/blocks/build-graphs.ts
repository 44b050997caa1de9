import { CallGraph, IdSet } from "@ungoto/base";
import { findRoutines, type Part, type Routines } from "@ungoto/flow";
import {
  calleeOf,
  numberLiteral,
  reference,
  type Program,
  type Routine,
  type SourceStatement,
  type Step,
} from "@ungoto/lower/ir";
import { branch, controlVariable, goto, newBlock, NONE, selection, stop } from "./block.ts";
import type { Block, Graph, Item } from "./graph.ts";
import { Outcomes, wordsFor } from "./outcomes.ts";
import { StrayReturns } from "./stray-returns.ts";

/** A way out of a function: back to the main routine at a step, or by RETURN. */
type Way = Step | "return";

interface Plan {
  routine: Routine;
  ways: Way[];
  outcomes: Outcomes;
}

/** What the graphs of all functions are built from. */
interface Ground {
  routines: Routines;
  plans: Map<Part, Plan>;
  strays: StrayReturns;
  /** By id, how many jumps and calls lead to each step. */
  arrivals: Int32Array;
}

/** One graph for each function, the main routine's first. */
export function* buildGraphs(program: Program): Iterable<Graph> {
  const routines = findRoutines(program);
  const { jumps } = routines;
  const arrivals = new Int32Array(program.steps.length);
  const arrive = (to?: Step): unknown => to && arrivals[to.id]++;
  arrive(program.entry);
  jumps.reachable.items.forEach((step) => {
    jumps.next(step).forEach(arrive);
    arrive(jumps.callee(step));
  });
  const plans = planFunctions(routines);
  // The main routine is built first, and tells the others which of their RETURNs it must know of.
  const ground = { routines, plans, strays: new StrayReturns(program, jumps), arrivals };
  for (const part of plans.keys()) yield buildGraph(part, ground);
}

function planFunctions({ jumps, main, holds, isEscape, partAt }: Routines): Map<Part, Plan> {
  const ways = new Map<Part, Set<Way>>();
  const tails = new Map<Part, Set<Part>>();
  const names = new Map<Part, SourceStatement>();
  const steps = new IdSet<Step>(0);
  const calls = new CallGraph([main], (part) => {
    const own = new Set<Way>();
    const onward = new Set<Part>();
    const callees: Part[] = [];
    ways.set(part, own);
    tails.set(part, onward);
    steps.clear().addAll(part === main ? [] : part.entries);
    for (const from of part === main ? jumps.reachable.items : []) {
      if (holds(main, from)) steps.add(from);
      for (const to of jumps.next(from))
        if (isEscape(from, to) && !holds(main, to)) callees.push(partAt(to));
    }
    for (const from of steps.items) {
      if (from.operation.kind === "return") own.add("return");
      const callee = jumps.callee(from);
      if (callee && callee.next.length > 0) {
        const called = partAt(callee);
        callees.push(called);
        if (!names.has(called)) names.set(called, (calleeOf(from) as Step).origin);
      }
      for (const to of jumps.next(from)) {
        if (isEscape(from, to)) own.add(to);
        else if (holds(part, to)) steps.add(to);
        else {
          callees.push(partAt(to));
          onward.add(partAt(to));
        }
      }
    }
    return callees;
  });
  calls.settle((part) => {
    const known = ways.get(part) as Set<Way>;
    const { size } = known;
    for (const callee of part === main ? [] : calls.calleesOf(part)) {
      const isTail = tails.get(part)?.has(callee);
      for (const way of ways.get(callee) ?? []) if (isTail || way !== "return") known.add(way);
    }
    return known.size > size;
  });
  const plans = new Map<Part, Plan>();
  for (const [part, found] of ways) {
    const kind = part === main ? "main" : names.has(part) ? "subroutine" : "passage";
    plans.set(part, planFunction(part, kind, names.get(part), part === main ? [] : [...found]));
  }
  return plans;
}

function planFunction(
  { entries }: Part,
  kind: Routine["kind"],
  target: SourceStatement | undefined,
  ways: Way[],
): Plan {
  const origins = entries.map(({ origin }) => origin);
  const parameters =
    entries.length > 1 ? [controlVariable("startAt", undefined, wordsFor(origins))] : [];
  const origin = entries.length > 1 ? origins[0] : (target ?? origins[0]);
  const routine: Routine = { kind, origin, parameters, result: "void" };
  const placeOf = (way: Way): SourceStatement | undefined =>
    way === "return" ? undefined : way.origin;
  const rank = (way: Way): number => placeOf(way)?.index ?? Number.MAX_SAFE_INTEGER;
  ways.sort((first, second) => rank(first) - rank(second));
  return { routine, ways, outcomes: new Outcomes(routine, ways.map(placeOf)) };
}

function buildGraph(part: Part, { routines, plans, strays, arrivals }: Ground): Graph {
  const { jumps } = routines;
  const { routine, ways, outcomes } = plans.get(part) as Plan;
  const isMain = part === routines.main;
  const blocks = new Map<Step, Block>();
  const tailCalls = new Map<Step, Block>();
  const exits = new Map<Way, Block>();

  function blockAt(step: Step): Block {
    let block = blocks.get(step);
    if (!block) blocks.set(step, (block = newBlock(NONE, goto(step.origin), NONE)));
    return block;
  }

  function leave(way: Way, origin: SourceStatement): Block {
    if (isMain) return way === "return" ? strays.failure(origin) : arrive(way);
    const exit = exits.get(way) ?? outcomes.leave(ways.indexOf(way), origin);
    exits.set(way, exit);
    return exit;
  }

  function call(entry: Step, origin: SourceStatement, onReturn: () => Block): Block {
    const callee = routines.partAt(entry);
    const plan = plans.get(callee) as Plan;
    const args = plan.routine.parameters.map(
      ({ words = [] }) => words[callee.entries.indexOf(entry)],
    );
    const next = plan.ways.map((way) => (way === "return" ? onReturn() : leave(way, origin)));
    return plan.outcomes.call(args, next, origin);
  }

  function arrive(to: Step): Block {
    if (routines.holds(part, to)) return to.operation.kind === "return" ? back(to) : blockAt(to);
    let block = tailCalls.get(to);
    if (!block) {
      block = newBlock(NONE, goto(to.origin), NONE);
      tailCalls.set(to, block);
      block.next = [
        call(to, to.origin, () => (isMain ? strays.after(to) : leave("return", to.origin))),
      ];
    }
    return block;
  }

  function back(step: Step): Block {
    const exit = leave("return", step.origin);
    return isMain ? exit : strays.noting(step, exit);
  }

  function runsOn(from: Step, to: Step): boolean {
    const isPlain = to.operation.kind === "act" && !to.operation.advances && arrivals[to.id] === 1;
    return isPlain && routines.holds(part, to) && !routines.isEscape(from, to);
  }

  function fill(block: Block, step: Step): void {
    const { operation, origin } = step;
    const next = jumps.next(step);
    if (operation.kind === "act") {
      const item = { action: operation.action, advances: operation.advances, origin, step };
      if (block.items.length > 0) (block.items as Item[]).push(item);
      else block.items = [item];
      // A straight run of actions shares one block from the start.
      if (!operation.advances && runsOn(step, next[0])) return void blocks.set(next[0], block);
      if (block.items.length > 1) block.exit = goto(origin);
    }
    block.next = next.map((to) => (routines.isEscape(step, to) ? leave(to, origin) : arrive(to)));
    switch (operation.kind) {
      case "skip":
        block.heads = operation.heads;
        break;
      case "branch":
        block.exit = branch(operation.condition, origin, [step], operation.repeats);
        break;
      case "select":
        block.exit = selection(operation.value, operation.cases.map(numberLiteral), origin, [step]);
        break;
      case "attempt": {
        const items = [{ action: operation.action, origin, step }];
        block.exit = { kind: "attempt", items, caught: operation.caught, origin, steps: [] };
        break;
      }
      case "call": {
        const callee = jumps.callee(step);
        const [after] = block.next;
        if (callee && callee.next.length > 0) block.next = [call(callee, origin, () => after)];
        break;
      }
      case "end":
      case "restart":
      case "fail":
        block.exit = stop({ ...operation, origin }).exit;
        break;
    }
  }

  const { origin } = routine;
  const entry = newBlock(NONE, goto(origin), part.entries.map(arrive));
  const [startAt] = routine.parameters;
  if (startAt?.words) entry.exit = selection(reference(startAt), startAt.words, origin);
  blocks.forEach(fill);
  return { routine, entry };
}
