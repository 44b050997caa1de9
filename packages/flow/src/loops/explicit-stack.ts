import { predecessorsIn, reach } from "@ungoto/base";
import {
  addStep,
  calleeOf,
  callFlowOf,
  dropsGosubs,
  evaluatedBy,
  insertBefore,
  IS_IN_SUBROUTINE,
  isProcedureCall,
  REQUIRE_ROOM,
  type Expression,
  type Loop,
  type Operation,
  type Step,
} from "@ungoto/lower/ir";
import type { Builtin, ValueType } from "@ungoto/syntax/builtin";
import type { Search } from "./open-loops.ts";
import type { LoopTrace, PairingState } from "./pairing.ts";

export function stackCall(name: string, result: ValueType, ...args: Expression[]): Expression {
  const builtin: Builtin = { name, result, effect: "writes", fails: false };
  return { kind: "builtin", builtin, args };
}

export function stackOperation(name: string, ...args: Expression[]): Operation {
  return {
    kind: "act",
    action: { kind: "evaluate", expression: stackCall(name, "void", ...args) },
  };
}

export function dropsLoops(step: Step): boolean {
  return (
    dropsGosubs(step) || (step.operation.kind === "skip" && step.operation.dropsLoops === true)
  );
}

export function isAmbiguous({ found, canMiss }: Search): boolean {
  return found.length + Number(canMiss) > 1;
}

/**
 * The loops that must be kept on a stack at run time: those that an ambiguous NEXT can find, and
 * those whose FOR or NEXT can drop one that is kept.
 */
export function loopsToTrack({ before }: LoopTrace): Set<Loop> {
  const tracked = new Set<Loop>();
  const implications: { dropped: Loop[]; needed: Loop[] }[] = [];
  for (const [{ operation }, open] of before) {
    if (operation.kind === "for") {
      const { found, above } = open.search(operation.loop.key);
      implications.push({ dropped: [...found, ...above], needed: [operation.loop] });
      implications.push({ dropped: above, needed: found });
    } else if (operation.kind === "next") {
      const search = open.searchBy(operation);
      implications.push({ dropped: search.above, needed: search.found });
      if (!isAmbiguous(search)) continue;
      const needed = operation.innermostOnly ? open.search(undefined).found : search.found;
      for (const loop of needed) tracked.add(loop);
    }
  }
  for (let size = 0; size !== tracked.size;) {
    size = tracked.size;
    for (const { dropped, needed } of implications) {
      if (dropped.some((loop) => tracked.has(loop))) for (const loop of needed) tracked.add(loop);
    }
  }
  return tracked;
}

function asksForGosub({ operation }: Step): boolean {
  const [value] = evaluatedBy(operation);
  return value?.kind === "builtin" && [IS_IN_SUBROUTINE, REQUIRE_ROOM].includes(value.builtin);
}

/** Puts on the stack each call that can lead to a user of it, or to a checked GOSUB or RETURN. */
export function guardStack({ program, stackUsers: loopUsers }: PairingState): void {
  const users = loopUsers.concat(program.steps.filter(asksForGosub));
  if (users.length === 0) return;
  const flow = callFlowOf(program);
  const forgets = loopUsers.length > 0 ? dropsLoops : dropsGosubs;
  const leading = reach(users, predecessorsIn(flow.reachable, flow.into));
  for (const step of flow.reachable) {
    const callee = calleeOf(step);
    if (callee && leading.has(callee)) {
      step.next = [addStep(program, stackOperation("leaveSubroutine"), step.next, step.origin)];
      const enter = isProcedureCall(step) ? "enterProcedure" : "enterSubroutine";
      insertBefore(program, step, stackOperation(enter));
    } else if (forgets(step) && step !== program.entry && leading.has(step)) {
      insertBefore(program, step, stackOperation("forgetLoops"));
    }
  }
}
