import type { Expression } from "@ungoto/lower/ir";
import { canBe, membersOf } from "../values/numbers.ts";
import { callOf } from "../values/patterns.ts";
import type { Evidence } from "./proof.ts";

/**
 * Before: pow(x, n)
 * After:  powByVariable(x, n)     where the machine's 0^N is not 0, unless that cannot arise
 */
export function keepZeroPower(expression: Expression, evidence: Evidence): Expression | undefined {
  const builtin = evidence.machine.idioms.powerByVariable;
  const call = callOf(expression, "power");
  if (!builtin || !call || evidence.machine.numbers !== "exact") return undefined;
  const [base, exponent] = call.args;
  if (exponent.kind !== "variable" && exponent.kind !== "element") return undefined;
  const isClean = membersOf(evidence.numbersOf(exponent))?.every((power) =>
    [0, 1, 2].includes(power),
  );
  return canBe(evidence.numbersOf(base), 0) && !isClean ? { ...call, builtin } : undefined;
}
