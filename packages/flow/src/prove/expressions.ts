import {
  mapOperands,
  mapOperation,
  operandsOf,
  type Action,
  type Expression,
  type Target,
} from "@ungoto/lower/ir";
import { dropGuard, raisePlainly } from "./guards.ts";
import { compareWithLimit, shortCircuit, simplifyBits, testDirectly } from "./logic.ts";
import { nameModulo, testDivisibility } from "./modulo.ts";
import { dropHelper, floorPlainQuotient } from "./plain-operators.ts";
import type { Evidence, Proof, Proving } from "./proof.ts";
import { nameRandomInteger } from "./random-integer.ts";
import {
  comparePlainly,
  takeSignPlainly,
  withPlainArguments,
  withPlainSubscripts,
} from "./rough-sums.ts";
import { markSafe, markSafeToRead } from "./safe.ts";
import { keepZeroPower } from "./zero-powers.ts";

/** Tried in turn on each part of an expression, operands first. The first that applies is used. */
const PROOFS: Proof[] = [
  nameRandomInteger,
  nameModulo,
  testDivisibility,
  dropHelper,
  floorPlainQuotient,
  takeSignPlainly,
  comparePlainly,
  dropGuard,
  raisePlainly,
  keepZeroPower,
  shortCircuit,
  simplifyBits,
  testDirectly,
  compareWithLimit,
  markSafeToRead,
];

/** Rewrites what each step evaluates and assigns to, with what is known there. */
export function proveExpressions(proving: Proving): void {
  for (const step of proving.program.steps) {
    const evidence = proving.evidenceAt(step);
    const operation = mapOperation(step.operation, (part) => proved(part, evidence));
    step.operation =
      operation.kind === "act" || operation.kind === "attempt"
        ? { ...operation, action: withProvedTargets(operation.action, evidence) }
        : operation;
  }
}

/** Comes last, since the steps' facts are worked out from the bodies as they were written. */
export function proveFunctionBodies(proving: Proving): void {
  const definitions = proving.program.functions.flatMap((callee) => callee.definitions);
  const bodies = definitions.map((it) => proved(it.body, proving.evidenceInside(it)));
  definitions.forEach((definition, index) => (definition.body = bodies[index]));
}

function proved(expression: Expression, evidence: Evidence): Expression {
  const part = mapOperands(expression, (operand) => proved(operand, evidence));
  let result = part;
  if (result.kind === "element") result = withPlainSubscripts(result, evidence);
  if (result.kind === "builtin") result = withPlainArguments(result, evidence);
  for (const proof of PROOFS) {
    const rewritten = proof(result, evidence);
    if (!rewritten) continue;
    result = rewritten;
    break;
  }
  // A guard that is dropped gives its operand, which keeps its own first form.
  if (result !== expression && !operandsOf(part).includes(result))
    evidence.originals.set(result, expression);
  return result;
}

/** An assignment's target is no operand, so the other proofs see only its subscripts. */
function withProvedTargets(action: Action, evidence: Evidence): Action {
  const marked = (target: Target): Target => {
    const plain = target.kind === "element" ? withPlainSubscripts(target, evidence) : target;
    return (markSafe(plain, evidence) as Target | undefined) ?? plain;
  };
  if (action.kind === "assign") return { ...action, target: marked(action.target) };
  if (action.kind !== "input") return action;
  return { ...action, fields: action.fields.map((it) => ({ ...it, target: marked(it.target) })) };
}
