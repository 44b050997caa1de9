import { hasEffect } from "@ungoto/flow/effects";
import { actionOf } from "@ungoto/flow/walk";
import { mentionsOf, type Mention } from "../analysis/mentions.ts";
import { twinNear } from "../analysis/twins.ts";
import { at, nameOf, note, spotOf } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const neverRead: Rule = {
  name: "never-read",
  severity: "warning",
  what: "A variable is assigned but read nowhere.",
  why: "The value was meant for another variable, which keeps its old one.",
  example: {
    listing: ["10 R=1", '20 INPUT "AGAIN (1=YES)";R$', "30 IF R=1 THEN 20"],
    patch: ['20 INPUT "AGAIN (1=YES)";R'],
  },
  *check(subject) {
    const { reads, stores } = mentionsOf(subject);
    for (const [variable, mentions] of stores) {
      if (reads.has(variable)) continue;
      const [{ step, target }] = mentions;
      const twin = twinNear(subject, variable, step, "reads");
      yield {
        ...at(spotOf(target, step)),
        message: `${nameOf(variable)} is set but never read.${twin ? ` Was ${nameOf(twin.variable)} meant?` : ""} n=${mentions.length} ${mentions.some(isDiscard)}`,
        related: twin ? [note(twin.spot, `${nameOf(twin.variable)} is read here.`)] : [],
      };
    }
  },
};

/** A pause, a skipped DATA item or a call for its effect needs some variable to store in. */
function isDiscard({ step }: Mention): boolean {
  const action = actionOf(step.operation);
  return action?.kind !== "assign" || hasEffect(action.value);
}
