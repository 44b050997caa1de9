import { reach } from "@ungoto/base";
import { acting, call, constant, evaluating } from "../build.ts";
import type { Context } from "../context.ts";
import { addStep, insertBefore, type Operation, type Step } from "../ir/program.ts";
import { findEventSites } from "./event-sites.ts";

/** Calls the subroutine of an event that is due, wherever the program should notice one. */
export function expandEvents(context: Context): void {
  const { program, events, farReturns } = context;
  const rules = context.dialect.events;
  if (!rules || events.size === 0) return;
  const cases = [...events.keys()].slice(0, -1);
  const entries = [...events.values()].map(({ entry }) => entry);
  const sites = findEventSites(context, rules, entries);
  if (sites.length === 0) return;

  const [{ origin }] = events.values();
  const choose = (ways: Step[]): Step => {
    const select: Operation = { kind: "select", value: call(rules.line), cases };
    return ways.length === 1 ? ways[0] : addStep(program, select, ways, origin);
  };
  /** For each subroutine, a call after which its event may happen again. */
  const serving = (after: Step, callees: Step[], at = origin): Step[] => {
    const release = addStep(program, acting(evaluating(rules.release)), [after], at);
    return callees.map((callee) =>
      addStep(program, { kind: "call", callee, tidies: true }, [release], at),
    );
  };
  // RETURN to a line must come out where the program was interrupted, so it allows no call between.
  const own = reach(entries, ({ next }) => next);
  const isDirect = farReturns.some(({ step }) => own.has(step));
  const back = isDirect ? undefined : addStep(program, { kind: "return" }, [], origin);
  const callee = choose(back ? serving(back, entries) : entries);

  for (const { step, way, when } of sites) {
    const condition = call(rules.take, ...(when ? [constant(when)] : []));
    const branch: Operation = { kind: "branch", condition };
    const after = way === undefined ? insertBefore(program, step, branch) : step.next[way];
    const [service] = isDirect
      ? serving(after, [callee], step.origin)
      : [addStep(program, { kind: "call", callee }, [after], step.origin)];
    if (way === undefined) step.next = [service, after];
    else step.next = step.next.with(way, addStep(program, branch, [service, after], step.origin));
  }
}
