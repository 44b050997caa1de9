import { append, Dominators } from "@ungoto/base";
import {
  acting,
  assigning,
  calleeOf,
  callFlowOf,
  insertBefore,
  reference,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { touchedAt } from "./uses.ts";

/** `q = q`, on the way into a loop that asks for Q again. */
export interface Handover {
  variable: Variable;
  step: Step;
}

/** A question is not far below the head of its loop. */
const FURTHEST_HEAD = 30;

/** `asked` gives the variables that each INPUT asks for. An INPUT may move to a new step. */
export function handOverAtRetries(program: Program, asked: Map<Step, Variable[]>): Handover[] {
  const flow = callFlowOf(program);
  const dominators = new Dominators(program.entry, flow.into);
  const heads = new Map<Step, Variable[]>();
  for (const [input, variables] of asked) {
    const isRetry = (from: Step): boolean => dominators.dominates(input, from);
    for (const variable of variables) {
      for (let step = input, count = 0; count < FURTHEST_HEAD && !isLoopPart(step); count++) {
        if (flow.before(step).some(isRetry) && !heads.get(step)?.includes(variable))
          append(heads, step, variable);
        const above = dominators.parent(step);
        if (calleeOf(above) === step || touchedAt(above).includes(variable)) break;
        step = above;
      }
    }
  }

  const handovers: Handover[] = [];
  const bodies = new Map<Step, Step>();
  for (const [head, variables] of heads) {
    let step = head;
    for (const variable of variables) {
      handovers.push({ variable, step });
      step = insertBefore(program, step, acting(assigning(variable, reference(variable))));
    }
    bodies.set(head, step);
  }
  for (const [head, body] of bodies) {
    for (const latch of flow.before(head).filter((from) => dominators.dominates(head, from))) {
      const moved = bodies.get(latch) ?? latch;
      moved.next = moved.next.map((next) => (next === head ? body : next));
    }
  }
  return handovers;
}

/** Nothing may come between the steps of a FOR, or of its NEXT. */
function isLoopPart({ operation, origin }: Step): boolean {
  if (operation.kind === "skip" && operation.heads) return true;
  if (operation.kind === "branch" && operation.repeats) return true;
  return ["for", "clear"].includes(operation.kind) || ["FOR", "NEXT"].includes(origin.keyword);
}
