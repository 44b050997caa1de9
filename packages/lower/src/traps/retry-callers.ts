import { addControl, setting } from "../build.ts";
import { calleeOf } from "../ir/calls.ts";
import { reference, type Variable } from "../ir/expression.ts";
import { addStep, type Program, type Step } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import type { ResolvedTrapSteps } from "./trap-steps.ts";

/**
 * A QBasic DEF FN of one line has no statement of its own, so after an error in it RESUME runs the
 * statement that called it again. Gives the trap steps with that way back.
 */
export function retryingCallers(program: Program, traps: ResolvedTrapSteps): ResolvedTrapSteps {
  let variable: Variable | undefined;
  const exits = new Map<SourceStatement, Step>();

  function leave(definition: SourceStatement): Step {
    const note = "RESUME has left a function, to run the statement that called it again.";
    variable ??= addControl(program, "isRetrying", "boolean", note);
    const back = addStep(program, { kind: "return" }, [], definition);
    const exit = addStep(program, setting(variable, true), [back], definition);
    exits.set(definition, exit);
    for (const call of program.steps.filter((step) => calleeOf(step)?.origin === definition)) {
      const again = addStep(
        program,
        setting(variable, false),
        [resumeAt(call.origin, "retry")],
        call.origin,
      );
      const branch = { kind: "branch", condition: reference(variable) } as const;
      call.next = [addStep(program, branch, [again, call.next[0]], call.origin)];
    }
    return exit;
  }

  const resumeAt: ResolvedTrapSteps["resumeAt"] = (statement, outcome) =>
    outcome === "retry" && statement.isHeading && statement.keyword === "DEF"
      ? (exits.get(statement) ?? leave(statement))
      : traps.resumeAt(statement, outcome);
  return { ...traps, resumeAt };
}
