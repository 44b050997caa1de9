import {
  mapOperands,
  type Definition,
  type Expression,
  type ExpressionOf,
  type Machine,
  type Program,
  type Step,
} from "@ungoto/lower/ir";
import { analyseValues, type Purpose, type Values } from "../values/analyse-values.ts";
import type { Model } from "../values/arithmetic.ts";
import type { Facts } from "../values/facts.ts";
import type { Numbers } from "../values/numbers.ts";
import type { Value } from "../values/value.ts";

/** Gives an expression that does just the same, or undefined to leave it. */
export type Proof = (expression: Expression, evidence: Evidence) => Expression | undefined;

/** What the passes of `PROOF_PASSES` share. The program's loops must have been paired. */
export class Proving {
  readonly program: Program;
  /** Whether the program can go on after an error, and so see what was done before it. */
  readonly resumes: boolean;
  /** The analysis knows an idiom by its first form, so questions are put about that. */
  readonly originals = new Map<Expression, Expression>();
  private readonly purpose: Purpose;
  private readonly known: Values | undefined;
  private found: Values | undefined;

  /** `known` are values, for any purpose, of this program or of the one that it is a fresh copy of. */
  constructor(program: Program, purpose: Purpose = "proofs", known?: Values) {
    this.known = known;
    this.program = program;
    this.purpose = purpose;
    this.resumes = program.steps.some(({ operation }) => operation.kind === "attempt");
  }

  get values(): Values {
    return (this.found ??=
      this.known?.for(this.purpose) ?? analyseValues(this.program, this.purpose));
  }

  /** For a pass that has changed what some steps do. */
  analyseAgain(): void {
    this.found = this.values.afterChanges(this.program);
  }

  evidenceAt(step: Step): Evidence {
    return new Evidence(this, this.values.at(step));
  }

  evidenceInside(definition: Definition): Evidence {
    return new Evidence(this, this.values.inside(definition));
  }
}

/** What a proof may use at one place. It also knows the operands that proofs have rewritten. */
export class Evidence {
  readonly machine: Machine;
  readonly model: Model;
  readonly resumes: boolean;
  readonly originals: Proving["originals"];
  private readonly facts: Facts;

  constructor({ program, values, resumes, originals }: Proving, facts: Facts | undefined) {
    this.machine = program.machine;
    this.model = values.model;
    this.resumes = resumes;
    this.originals = originals;
    this.facts = facts ?? values.anywhere;
  }

  valueOf(expression: Expression): Value {
    return this.facts.valueOf(this.original(expression));
  }

  numbersOf(expression: Expression): Numbers {
    return this.facts.numbersOf(this.original(expression));
  }

  wholeOf(expression: Expression): Numbers {
    return this.facts.wholeOf(this.original(expression));
  }

  isInBounds(element: ExpressionOf<"element">): boolean {
    const subscripts = element.subscripts.map((subscript) => this.original(subscript));
    return this.facts.isInBounds({ ...element, subscripts });
  }

  private original(expression: Expression): Expression {
    return this.originals.get(expression) ?? mapOperands(expression, (it) => this.original(it));
  }
}
