import type { Builtin } from "@ungoto/syntax/builtin";
import { typeOf } from "../../expression.ts";
import type { Program } from "../../program.ts";
import { feedingBack } from "../../values/feedback.ts";
import { assignmentAt, mapDeep } from "../../walk.ts";

/**
 * Strings are joined with a plain `+`, since few come near the limit. One that is built from itself
 * keeps the check, or a runaway loop would take all the host's memory.
 */
export function checkGrowingStrings({ steps }: Program, join: Builtin): void {
  const assignments = steps.flatMap((step) => assignmentAt(step) ?? []);
  for (const assignment of feedingBack(assignments)) {
    if (typeOf(assignment.value) !== "string") continue;
    assignment.value = mapDeep(assignment.value, (part) =>
      part.kind === "arithmetic" && typeOf(part) === "string" ? { ...part, helper: join } : part,
    );
  }
}
