import { IdSet } from "@ungoto/base";
import type { TrappingRules } from "@ungoto/syntax/dialects/dialect";
import { canFail } from "../ir/effects.ts";
import { typeOf } from "../ir/expression.ts";
import { canOverflow, mustOverflow } from "../ir/overflow.ts";
import type { Program, Step } from "../ir/program.ts";
import { actionOf, evaluatedBy, targetsOf } from "../ir/walk.ts";
import { stepsOfKind } from "../steps.ts";
import type { ResolvedTrapSteps } from "./trap-steps.ts";

/** The steps that can raise an error that a handler could be given. */
export class Fallible {
  /** Each WEND whose condition can fail, with its WHILE. */
  readonly retests = new Map<Step, Step>();
  /** The NEXTs whose error drops every loop and GOSUB. */
  readonly unwinding = new Set<Step>();
  private readonly steps: IdSet<Step>;

  /** `missing` are the NEXTs that are known to be able to miss their loops. */
  constructor(program: Program, traps: ResolvedTrapSteps, rules: TrappingRules, missing: Step[]) {
    const { steps, machine } = program;
    this.steps = new IdSet(
      steps.length,
      steps.filter((step) => failsItself(step, traps, rules)).concat(missing),
    );
    const whiles = new Map<string | undefined, Step>();
    const overflowing = new Set<string | undefined>();
    const doomed = new Set<string | undefined>();
    for (const step of stepsOfKind(program, "for")) {
      if (step.operation.kind !== "for") continue;
      const { loop } = step.operation;
      if (this.steps.has(step)) whiles.set(loop.key, step);
      if (canOverflow(loop)) overflowing.add(loop.key).add(undefined);
      if (rules.overflowUnwinds && mustOverflow(loop, machine)) doomed.add(loop.key).add(undefined);
    }
    for (const step of stepsOfKind(program, "next")) {
      if (step.operation.kind !== "next") continue;
      const opener = whiles.get(step.operation.key);
      if (opener) this.retests.set(step, opener);
      if (doomed.has(step.operation.key)) this.unwinding.add(step);
      if (opener || overflowing.has(step.operation.key)) this.steps.add(step);
    }
  }

  has(step: Step): boolean {
    return this.steps.has(step);
  }

  add(step: Step): void {
    this.steps.add(step);
  }
}

function failsItself(step: Step, traps: ResolvedTrapSteps, rules: TrappingRules): boolean {
  const { operation, origin } = step;
  // ON ERROR GOTO 0 raises only what is already being handled.
  if (traps.starts.has(step)) return false;
  // Where a handler is always in force, nothing tells a stray RESUME from a sound one.
  if (traps.resumes.has(step.next[0]) && step.next[0].origin === origin) return !rules.reentrant;
  if (operation.kind === "fail")
    return !(
      rules.findsLineFirst &&
      operation.fault.kind === "missing-line" &&
      origin.keyword === "RESUME"
    );
  if (operation.kind === "for") return !operation.loop.advance && canFail(operation.loop.test);
  if (evaluatedBy(operation).some(canFail)) return true;
  const action = actionOf(operation);
  if (action?.kind === "dim") return true;
  if (
    action?.kind === "input" &&
    (rules.trapsInput || action.fields.some(({ target }) => typeOf(target) !== "string"))
  )
    return true;
  return action !== undefined && targetsOf(action).some(canFail);
}
