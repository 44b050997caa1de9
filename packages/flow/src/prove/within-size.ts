import {
  assignmentAt,
  constantOf,
  evaluatedBy,
  namedIn,
  operandsOf,
  OPPOSITE,
  type Expression,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { LookBack } from "../data/look-back.ts";
import { replacedAt, stepsBy } from "../data/uses.ts";
import type { Values } from "../values/analyse-values.ts";
import { callOf, operationOf } from "../values/patterns.ts";

/** One dimension of a DIM, whose bound is a variable that is at least `least`. */
export interface Size {
  dim: Step;
  variable: Variable;
  least: number;
}

/** Proves what ranges cannot: after `DIM A(N)`, that I is at most N inside `FOR I=1 TO N`. */
export class WithinSize {
  private readonly values: Values;
  private readonly back: LookBack;
  private readonly stores: Map<Variable, Step[]>;
  private readonly tests: Map<Variable, Step[]>;

  constructor(program: Program, values: Values) {
    this.values = values;
    this.back = new LookBack(program);
    const { steps } = this.back.flow;
    this.stores = stepsBy(steps, replacedAt);
    this.tests = stepsBy(steps, ({ operation }) =>
      operation.kind === "branch" ? namedIn(evaluatedBy(operation)) : [],
    );
  }

  holds(subscript: Expression, at: Step, size: Size): boolean {
    const index = variableIn(subscript);
    if (!index || index.perCall || size.variable.perCall || this.back.isSpent) return false;
    /** The steps at which the size is read, where it must be what it was at the DIM. */
    const readings = [at];
    const isWithin = index === size.variable || this.staysWithin(index, at, size, readings);
    const doers = [size.dim, ...(this.stores.get(size.variable) ?? [])];
    return isWithin && this.back.latest(readings, { doers }).every((step) => step === size.dim);
  }

  /** Whether every way to `at` has tested the index against the size, or set it no higher. */
  private staysWithin(index: Variable, at: Step, size: Size, readings: Step[]): boolean {
    const isSize = (part: Expression, step: Step): boolean => {
      const variable = variableIn(part);
      if (variable === size.variable) return readings.push(step) > 0;
      const copies = variable?.role === "bound" ? this.stores.get(variable) : undefined;
      const isCopy = (copy: Step): boolean => {
        const value = assignmentAt(copy)?.value;
        return !!value && variableIn(value) === size.variable && readings.push(copy) > 0;
      };
      return copies?.every(isCopy) ?? false;
    };
    let isProved = true;
    const meet = (from: Step, to: number): boolean => {
      const { operation, next } = from;
      if (operation.kind === "branch") {
        const isShown = (way: Step, at: number): boolean =>
          way.id !== to ||
          limitsOf(operation.condition, at === 0, index).some((limit) => isSize(limit, from));
        return !next.every(isShown);
      }
      const value = assignmentAt(from)?.value;
      if (value && variableIn(value) === index) return true;
      const highest = value && this.values.before(from)?.numbersOf(value).max;
      isProved &&= !!value && ((highest ?? Infinity) <= size.least || isSize(value, from));
      return false;
    };
    const doers = [this.stores, this.tests].flatMap((steps) => steps.get(index) ?? []);
    this.back.latest([at], { doers, meet });
    return isProved;
  }
}

/** X, if the expression is X or a little less. */
function variableIn(part: Expression): Variable | undefined {
  if (part.kind === "variable") return part.variable;
  const inner = callOf(part, "narrow")?.args[0];
  if (inner) return variableIn(inner);
  const sum = operationOf(part, "+", "-");
  const change = sum && (constantOf(sum.right) ?? NaN) * (sum.operator === "+" ? 1 : -1);
  return sum && Number.isInteger(change) && Number(change) < 0 ? variableIn(sum.left) : undefined;
}

/** What the index cannot exceed if the condition comes out so. */
function limitsOf(condition: Expression, outcome: boolean, index: Variable): Expression[] {
  if (condition.kind === "not") return limitsOf(condition.operand, !outcome, index);
  const isJoint =
    condition.kind === "logical"
      ? condition.operator === (outcome ? "and" : "or")
      : callOf(condition, outcome ? "both" : "either");
  if (isJoint) return operandsOf(condition).flatMap((part) => limitsOf(part, outcome, index));
  if (condition.kind !== "compare") return [];
  const { left, right } = condition;
  const operator = outcome ? condition.operator : OPPOSITE[condition.operator];
  const isIndex = (side: Expression): boolean =>
    side.kind === "variable" && side.variable === index;
  if (isIndex(left) && ["<", "<=", "="].includes(operator)) return [right];
  return isIndex(right) && [">", ">=", "="].includes(operator) ? [left] : [];
}
