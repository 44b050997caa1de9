import {
  acting,
  actionOf,
  constant,
  evaluating,
  insertBefore,
  reference,
  targetsOf,
  variableOf,
  type Program,
} from "@ungoto/lower/ir";
import type { Values } from "../values/analyse-values.ts";
import { magnitudeOf } from "../values/numbers.ts";

/**
 * Where an answer to INPUT is an expression, hands the runtime the variables that it may use.
 * Those that are sure to be blank are left out.
 *
 *     A=10: INPUT X    =>    a = 10; expose("A", a); x = await inputNumber("?");
 */
export function exposeVariables(program: Program, values: Values): void {
  const builtin = program.machine.idioms.expose;
  if (!builtin) return;
  const variables = program.variables
    .filter(({ role, isArray }) => role === "listing" && !isArray)
    .sort((first, second) => (first.name < second.name ? -1 : 1));
  for (const step of [...program.steps]) {
    const action = actionOf(step.operation);
    const facts = action?.kind === "input" && values.before(step);
    if (!facts) continue;
    if (targetsOf(action).every((target) => variableOf(target).type === "string")) continue;
    const exposed = variables.filter((variable) => {
      const value = facts.valueOf(reference(variable));
      return magnitudeOf(value.kind === "string" ? value.length : value) > 0;
    });
    if (exposed.length === 0) continue;
    const letters = constant(exposed.map(({ name }) => name[0]).join(""));
    insertBefore(program, step, acting(evaluating(builtin, letters, ...exposed.map(reference))));
  }
}
