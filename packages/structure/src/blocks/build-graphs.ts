import { append, reach } from "@ungoto/base";
import { findRoutines, type Part, type Routines } from "@ungoto/flow/routines/find-routines";
import {
  calleeOf,
  numberLiteral,
  reference,
  type Program,
  type Routine,
  type SourceStatement,
  type Step,
} from "@ungoto/lower/ir";
import {
  branch,
  codesFor,
  controlVariable,
  goto,
  listLines,
  newBlock,
  NONE,
  selection,
  stop,
} from "./block.ts";
import type { Block, Graph } from "./graph.ts";
import { Outcomes } from "./outcomes.ts";
import { StrayReturns } from "./stray-returns.ts";

/** A way out of a function: back to the main routine at a step, or by RETURN. */
type Way = Step | "return";

interface Plan {
  routine: Routine;
  ways: Way[];
  outcomes: Outcomes;
}

/** One graph for each function, the main routine's first. */
export function* buildGraphs(program: Program): Iterable<Graph> {
  const routines = findRoutines(program);
  const plans = planFunctions(routines);
  // The main routine is built first, and tells the others which of their RETURNs it must know of.
  const strays = new StrayReturns(program, routines.jumps);
  for (const part of plans.keys()) yield buildGraph(strays, routines, plans, part);
}

function planFunctions(routines: Routines): Map<Part, Plan> {
  const { jumps, main } = routines;
  const ways = new Map<Part, Set<Way>>([[main, new Set()]]);
  const callers = new Map<Part, { caller: Part; isTail: boolean }[]>();
  const names = new Map<Part, SourceStatement>();
  const enter = (step: Step, caller: Part, isTail: boolean): Part => {
    const part = routines.partAt(step);
    if (!ways.has(part)) ways.set(part, new Set());
    append(callers, part, { caller, isTail });
    return part;
  };
  for (const from of jumps.reachable) {
    for (const to of jumps.next(from)) {
      if (routines.isEscape(from, to) && !routines.holds(main, to)) enter(to, main, true);
    }
  }
  for (const [part, own] of ways) {
    const stays = (from: Step, to: Step): boolean =>
      routines.holds(part, to) && (part === main || !routines.isEscape(from, to));
    const starts =
      part === main ? [...jumps.reachable].filter((s) => routines.holds(main, s)) : part.entries;
    for (const from of reach(starts, (step) => jumps.next(step).filter((to) => stays(step, to)))) {
      if (from.operation.kind === "return") own.add("return");
      const callee = jumps.callee(from);
      if (callee && callee.next.length > 0) {
        const called = enter(callee, part, false);
        if (!names.has(called)) names.set(called, (calleeOf(from) as Step).origin);
      }
      for (const to of jumps.next(from).filter((next) => !stays(from, next))) {
        if (routines.isEscape(from, to)) own.add(to);
        else enter(to, part, true);
      }
    }
  }
  const pending = new Set(ways.keys());
  for (const part of pending) {
    pending.delete(part);
    for (const { caller, isTail } of callers.get(part) ?? []) {
      const known = ways.get(caller) as Set<Way>;
      const size = known.size;
      for (const way of ways.get(part) ?? []) if (isTail || way !== "return") known.add(way);
      if (known.size > size) pending.add(caller);
    }
  }
  return new Map(
    [...ways].map(([part, found]) => {
      const kind = part === main ? "main" : names.has(part) ? "subroutine" : "passage";
      return [part, planFunction(part, kind, names.get(part), part === main ? [] : [...found])];
    }),
  );
}

function planFunction(
  { entries }: Part,
  kind: Routine["kind"],
  target: SourceStatement | undefined,
  ways: Way[],
): Plan {
  const origins = entries.map(({ origin }) => origin);
  const note = `The line to start at: ${listLines(origins, "or")}.`;
  const parameters = entries.length > 1 ? [controlVariable("startAt", "number", note)] : [];
  const origin = entries.length > 1 ? origins[0] : (target ?? origins[0]);
  const routine: Routine = { kind, origin, parameters, result: "void" };
  const placeOf = (way: Way): SourceStatement | undefined =>
    way === "return" ? undefined : way.origin;
  const rank = (way: Way): number => placeOf(way)?.index ?? Number.MAX_SAFE_INTEGER;
  ways.sort((first, second) => rank(first) - rank(second));
  return { routine, ways, outcomes: new Outcomes(routine, ways.map(placeOf)) };
}

function buildGraph(
  strays: StrayReturns,
  routines: Routines,
  plans: Map<Part, Plan>,
  part: Part,
): Graph {
  const { jumps } = routines;
  const { routine, ways, outcomes } = plans.get(part) as Plan;
  const isMain = part === routines.main;
  const blocks = new Map<Step, Block>();
  const tailCalls = new Map<Step, Block>();
  const exits = new Map<Way, Block>();
  const entryCodes = ({ entries }: Part): number[] => codesFor(entries.map((e) => e.origin));

  function blockAt(step: Step): Block {
    const { origin } = step;
    const block = blocks.get(step) ?? newBlock(NONE, goto(origin), NONE);
    blocks.set(step, block);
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
    const code = entryCodes(callee)[callee.entries.indexOf(entry)];
    const next = plan.ways.map((way) => (way === "return" ? onReturn() : leave(way, origin)));
    return plan.outcomes.call(callee.entries.length > 1 ? [numberLiteral(code)] : [], next, origin);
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

  function fill(step: Step, block: Block): void {
    const { operation, origin } = step;
    block.next = jumps
      .next(step)
      .map((to) => (routines.isEscape(step, to) ? leave(to, origin) : arrive(to)));
    switch (operation.kind) {
      case "act":
        block.items = [{ action: operation.action, advances: operation.advances, origin, step }];
        break;
      case "skip":
        block.heads = operation.heads;
        break;
      case "branch":
        block.exit = branch(operation.condition, origin, [step], operation.repeats);
        break;
      case "select":
        block.exit = selection(operation.value, operation.cases, origin, [step]);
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
  if (part.entries.length > 1) {
    entry.exit = selection(reference(routine.parameters[0]), entryCodes(part), origin);
  }
  for (const [step, block] of blocks) fill(step, block);
  return { routine, entry };
}
