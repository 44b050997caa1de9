import { IdSet } from "@ungoto/base";
import { canFail } from "../ir/effects.ts";
import { typeOf, type Target } from "../ir/expression.ts";
import { canOverflow, mustOverflow } from "../ir/overflow.ts";
import type { Step } from "../ir/program.ts";
import { actionOf, evaluatedBy, targetsOf } from "../ir/walk.ts";
import { stepsOfKind } from "../steps.ts";
import type { Traps } from "./traps.ts";

/** The steps that can raise an error that a handler could be given. */
export class Fallible extends IdSet<Step> {
  /** Each WEND whose condition can fail, with its WHILE. */
  readonly retests = new Map<Step, Step>();
  /** The NEXTs whose error drops every loop and GOSUB. */
  readonly unwinding = new Set<Step>();

  /** `missing` are the NEXTs that are known to be able to miss their loops. */
  constructor(traps: Traps, missing: Step[]) {
    const { program, rules } = traps;
    const { steps, machine } = program;
    super(steps.length, steps.filter((step) => failsItself(step, traps)).concat(missing));
    const whiles = new Map<string | undefined, Step>();
    const overflowing = new Set<string | undefined>();
    const doomed = new Set<string | undefined>();
    for (const step of stepsOfKind(program, "for")) {
      const { loop } = step.operation;
      if (this.has(step)) whiles.set(loop.key, step);
      if (canOverflow(loop)) overflowing.add(loop.key).add(undefined);
      if (rules.overflowUnwinds && mustOverflow(loop, machine)) doomed.add(loop.key).add(undefined);
    }
    for (const step of stepsOfKind(program, "next")) {
      const opener = whiles.get(step.operation.key);
      if (opener) this.retests.set(step, opener);
      if (doomed.has(step.operation.key)) this.unwinding.add(step);
      if (opener || overflowing.has(step.operation.key)) this.add(step);
    }
  }
}

function failsItself(step: Step, traps: Traps): boolean {
  const { rules } = traps;
  const { operation, origin } = step;
  // ON ERROR GOTO 0 raises only what is already being handled.
  if (traps.onErrors.has(step)) return false;
  // Where a handler is always in force, nothing tells a stray RESUME from a sound one.
  if (traps.resumes.has(step.next[0]) && step.next[0].origin === origin) return !rules.reentrant;
  if (operation.kind === "fail") {
    const isMissingResume = operation.fault.kind === "missing-line" && origin.keyword === "RESUME";
    return !(isMissingResume && rules.findsLineFirst);
  }
  if (operation.kind === "for") return !operation.loop.advance && canFail(operation.loop.test);
  if (evaluatedBy(operation).some(canFail)) return true;
  const action = actionOf(operation);
  if (action?.kind === "dim") return true;
  const targets = action ? targetsOf(action) : [];
  const canRefuse = (target: Target): boolean => rules.trapsInput || typeOf(target) !== "string";
  return targets.some(canFail) || (action?.kind === "input" && targets.some(canRefuse));
}
