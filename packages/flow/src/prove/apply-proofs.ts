import {
  mapOperands,
  mapOperation,
  type Action,
  type Expression,
  type Program,
  type Step,
  type Target,
} from "@ungoto/lower/ir";
import type { Values } from "../values/analyse-values.ts";
import type { Facts } from "../values/facts.ts";
import { settleWide } from "../wide/settle.ts";
import { markEnteredLoops } from "./entered-loops.ts";
import { forgetOldAnswers } from "./fresh-input.ts";
import { dropGuard, raisePlainly } from "./guards.ts";
import { dropImpossibleEdges } from "./impossible-edges.ts";
import { compareWithLimit, shortCircuit, simplifyBits, testDirectly } from "./logic.ts";
import { nameModulo, testDivisibility } from "./modulo.ts";
import { dropNeedlessAttempt } from "./needless-attempts.ts";
import { dropHelper, floorPlainQuotient } from "./plain-operators.ts";
import type { Evidence, Proof } from "./proof.ts";
import { nameRandomInteger } from "./random-integer.ts";
import {
  comparePlainly,
  takeSignPlainly,
  withPlainArguments,
  withPlainSubscripts,
} from "./rough-sums.ts";
import { markSafe, markSafeToRead } from "./safe.ts";
import { selectToBranch } from "./select-to-branch.ts";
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

/** Rewrites the program with what is known of its values. It behaves just as before. */
export function applyProofs(program: Program, values: Values): void {
  const bodies = program.functions
    .flatMap(({ definitions }) => definitions)
    .map((definition) => ({ definition, facts: values.inside(definition) }));
  const resumes = program.steps.some(({ operation }) => operation.kind === "attempt");
  const proverFor = (facts: Facts | undefined): Prover =>
    new Prover(facts ?? values.anywhere, program, values, resumes);

  markEnteredLoops(program, values);
  for (const step of program.steps) {
    const { evidence, rewrite } = proverFor(values.at(step));
    step.operation = mapOperation(step.operation, rewrite);
    proveTargets(step, evidence);
    const before = values.before(step);
    if (before) {
      forgetOldAnswers(step, before);
      dropImpossibleEdges(step, values);
    }
    selectToBranch(step, evidence);
    dropNeedlessAttempt(step, evidence);
    step.operation = mapOperation(step.operation, (part) => settleWide(part, evidence));
  }
  // Last, since the steps' facts are worked out from the bodies as they were written.
  const rewritten = bodies.map(({ definition, facts }) =>
    proverFor(facts).rewrite(definition.body),
  );
  bodies.forEach(({ definition }, index) => (definition.body = rewritten[index]));
}

/** Applies the proofs to the expressions of one place. */
class Prover {
  readonly evidence: Evidence;
  /** The analysis knows an idiom by its first form, so questions are put about that. */
  private readonly originals = new Map<Expression, Expression>();

  constructor(facts: Facts, { machine }: Program, { model }: Values, resumes: boolean) {
    const original = (expression: Expression): Expression =>
      this.originals.get(expression) ?? mapOperands(expression, original);
    this.evidence = {
      machine,
      model,
      resumes,
      valueOf: (expression) => facts.valueOf(original(expression)),
      numbersOf: (expression) => facts.numbersOf(original(expression)),
      wholeOf: (expression) => facts.wholeOf(original(expression)),
      isInBounds: (element) =>
        facts.isInBounds({ ...element, subscripts: element.subscripts.map(original) }),
    };
  }

  readonly rewrite = (expression: Expression): Expression => {
    let result = mapOperands(expression, this.rewrite);
    if (result.kind === "element") result = withPlainSubscripts(result, this.evidence);
    if (result.kind === "builtin") result = withPlainArguments(result, this.evidence);
    for (const proof of PROOFS) {
      const proved = proof(result, this.evidence);
      if (!proved) continue;
      result = proved;
      break;
    }
    // A guard that is dropped gives its operand, which keeps its own first form.
    if (!this.originals.has(result)) this.originals.set(result, expression);
    return result;
  };
}

/** An assignment's target is no operand, so the other proofs see only its subscripts. */
function proveTargets(step: Step, evidence: Evidence): void {
  const { operation } = step;
  if (operation.kind !== "act" && operation.kind !== "attempt") return;
  const marked = (target: Target): Target => {
    const plain = target.kind === "element" ? withPlainSubscripts(target, evidence) : target;
    return (markSafe(plain, evidence) as Target | undefined) ?? plain;
  };
  let action: Action = operation.action;
  if (action.kind === "assign") {
    action = { ...action, target: marked(action.target) };
  } else if (action.kind === "input") {
    action = {
      ...action,
      fields: action.fields.map((it) => ({ ...it, target: marked(it.target) })),
    };
  }
  step.operation = { ...operation, action };
}
