import type { Builtin } from "@ungoto/syntax/builtin";
import type { Expression } from "../expression.ts";
import { addStep, type Operation, type Program, type Step } from "../program.ts";
import type { SourceStatement } from "../source.ts";
import { evaluatedBy, somePart } from "../walk.ts";
import type { Context } from "./context.ts";
import { call } from "./values.ts";

/**
 * The machine looks for events after every statement. Converted code looks where a program waits
 * for them: before it reads a key with INKEY$, and in a GOTO that goes to itself.
 */
export function expandEvents(program: Program, context: Context): void {
  const { events, layout, steps, farReturns } = context;
  const rules = context.dialect.events;
  if (!rules || events.size === 0) return;
  const lines = [...events.keys()];
  const entries = lines.map((line) => steps.statement(layout.lineStarts.get(line) ?? 0)());
  const isPoll = (part: Expression): boolean =>
    part.kind === "builtin" && part.builtin.name === rules.poll;
  const waits = ({ operation, next, origin }: Step): boolean =>
    operation.kind === "skip"
      ? origin.keyword === "GOTO" && next[0].origin === origin
      : evaluatedBy(operation).some((value) => somePart(value, isPoll));
  const sites = program.steps.filter(waits);
  if (sites.length === 0) return;

  const evaluate = (builtin: Builtin): Operation => ({
    kind: "act",
    action: { kind: "evaluate", expression: call(builtin) },
  });
  const dispatch = (after: Step, origin: SourceStatement): Step => {
    const release = addStep(program, evaluate(rules.release), [after], origin);
    const calls = entries.map((entry) =>
      addStep(program, { kind: "call", callee: entry }, [release], origin),
    );
    const select: Operation = { kind: "select", value: call(rules.take), cases: lines };
    return addStep(program, select, [...calls, after], origin);
  };
  // RETURN to a line must come out where the program was waiting, so it allows no call between.
  const [origin] = events.values();
  const shared =
    farReturns.length > 0 || sites.length === 1
      ? undefined
      : dispatch(addStep(program, { kind: "return" }, [], origin), origin);
  for (const site of sites) {
    const moved = addStep(program, site.operation, site.next, site.origin);
    site.operation = shared ? { kind: "call", callee: shared } : { kind: "skip" };
    site.next = [shared ? moved : dispatch(moved, site.origin)];
  }
}
