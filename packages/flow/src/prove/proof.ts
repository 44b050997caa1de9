import type { Expression, Machine, Program, Step } from "@ungoto/lower/ir";
import { analyseValues, type Purpose, type Values } from "../values/analyse-values.ts";
import { Facts } from "../values/facts.ts";

/** Gives an expression that does just the same, or undefined to leave it. */
export type Proof = (expression: Expression, evidence: Evidence) => Expression | undefined;

/** What the passes of proof share. The program's loops must have been paired. */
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

  evidenceAt(step: Step): Evidence {
    return new Evidence(this, this.values.at(step));
  }

  /** For a pass that has changed what some steps do. */
  analyseAgain(): void {
    this.found = this.values.afterChanges(this.program);
  }
}

/** What a proof may use at one place. It also knows the operands that proofs have rewritten. */
export class Evidence extends Facts {
  readonly proving: Proving;
  readonly machine: Machine;

  /** A place that is never reached has no `facts`. */
  constructor(proving: Proving, facts: Facts | undefined) {
    const { store, world } = facts ?? proving.values.anywhere;
    super(store, world);
    this.proving = proving;
    this.machine = world.machine;
  }

  protected override firstForm(expression: Expression): Expression {
    const { kind } = expression;
    if (kind === "variable" || kind === "number") return expression;
    return this.proving.originals.get(expression) ?? expression;
  }
}
