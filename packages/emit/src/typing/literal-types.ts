import { constantOf, operandsOf, typeOf, type Expression, type Variable } from "@ungoto/lower/ir";
import { partsOf } from "../tree/walk.ts";

/** A union of literal types. Where one may be absent, that stands for all of `number` or `string`. */
export type Literals = ReadonlySet<number | string>;

/** The variables that `tsc` has narrowed at some point; `undefined` where control cannot be. */
export type Narrowed = ReadonlyMap<Variable, Literals> | undefined;

export function join(states: Narrowed[]): Narrowed {
  const [first, ...others] = new Set(states.filter((state) => state !== undefined));
  if (!first || others.length === 0) return first;
  const joined = new Map<Variable, Literals>();
  for (const [variable, literals] of first) {
    if (!others.every((state) => state.has(variable))) continue;
    const more = others.flatMap((state) => [...(state.get(variable) ?? [])]);
    joined.set(variable, new Set([...literals, ...more]));
  }
  return joined;
}

export function narrow(state: Narrowed, subject: Expression, literals?: Literals): Narrowed {
  if (!state || !literals || subject.kind !== "variable") return state;
  return new Map(state).set(subject.variable, literals);
}

export function forget(state: Narrowed, variables: Variable[]): Narrowed {
  if (!state || !variables.some((variable) => state.has(variable))) return state;
  return new Map([...state].filter(([variable]) => !variables.includes(variable)));
}

export function common(first?: Literals, second?: Literals): Literals | undefined {
  return first && second
    ? new Set([...first].filter((item) => second.has(item)))
    : (first ?? second);
}

export function without(literals: Literals | undefined, taken: Literals): Literals | undefined {
  return literals && new Set([...literals].filter((item) => !taken.has(item)));
}

/** Whether ESLint can see that it always has the same value. */
function isConstant(expression: Expression): boolean {
  return partsOf([expression]).every(
    (part) =>
      ["string", "negate", "bitwise"].includes(part.kind) ||
      (part.kind === "number" && !part.reader) ||
      (part.kind === "arithmetic" && !part.helper),
  );
}

/** Follows `tsc` through expressions, and finds the operands that must be widened with `as`. */
export class LiteralTypes {
  readonly widened = new Set<Expression>();
  /** The declared types of constants. */
  readonly constants = new Map<Variable, Literals>();
  /** A test of one of these constants narrows as its value would. */
  readonly aliases = new Map<Variable, Expression>();
  /** While set, types are only being estimated from below, and nothing is widened. */
  isTrial = false;

  /** Widens the operand if `tsc` or ESLint would otherwise object; says whether it did. */
  widenIf(isRejected: boolean, operand: Expression): boolean {
    if (isRejected && !this.isTrial) this.widened.add(operand);
    return isRejected && !this.isTrial;
  }

  valuesOf(expression: Expression, state: Narrowed): Literals | undefined {
    const constant = expression.kind === "string" ? expression.value : constantOf(expression);
    if (constant !== undefined) return new Set([constant]);
    switch (expression.kind) {
      case "variable":
        return state?.get(expression.variable) ?? this.constants.get(expression.variable);
      case "conditional": {
        const [ifTrue, ifFalse] = this.test(expression.condition, state);
        const then = this.valuesOf(expression.then, ifTrue);
        const otherwise = this.valuesOf(expression.otherwise, ifFalse);
        return then && otherwise && new Set([...then, ...otherwise]);
      }
      case "compare":
      case "logical":
      case "not":
        this.test(expression, state);
        return undefined;
      default:
        for (const operand of operandsOf(expression)) this.valuesOf(operand, state);
        return expression.kind === "builtin" && expression.builtin.meaning === "fail"
          ? new Set()
          : undefined;
    }
  }

  /** What is known where the condition is true, and where it is false. */
  test(condition: Expression, state: Narrowed): [Narrowed, Narrowed] {
    switch (condition.kind) {
      case "boolean":
        this.widenIf(true, condition);
        return [state, state];
      case "variable":
        return this.testAlias(this.aliases.get(condition.variable), state);
      case "not": {
        const [ifTrue, ifFalse] = this.test(condition.operand, state);
        return [ifFalse, ifTrue];
      }
      case "logical": {
        const isAnd = condition.operator === "and";
        const [leftTrue, leftFalse] = this.test(condition.left, state);
        const [ifTrue, ifFalse] = this.test(condition.right, isAnd ? leftTrue : leftFalse);
        return isAnd ? [ifTrue, join([leftFalse, ifFalse])] : [join([leftTrue, ifTrue]), ifFalse];
      }
      case "compare": {
        const { operator, left, right } = condition;
        const isEquality = operator === "=" || operator === "<>";
        const [same, different] = this.testEquality(left, right, state, isEquality);
        return operator === "=" ? [same, different] : [different, same];
      }
      default:
        this.valuesOf(condition, state);
        return [state, state];
    }
  }

  private testAlias(value: Expression | undefined, state: Narrowed): [Narrowed, Narrowed] {
    if (!value) return [state, state];
    const wasTrial = this.isTrial;
    this.isTrial = true;
    const states = this.test(value, state);
    this.isTrial = wasTrial;
    return states;
  }

  private testEquality(
    left: Expression,
    right: Expression,
    state: Narrowed,
    narrows: boolean,
  ): [Narrowed, Narrowed] {
    const [first, second] = [this.valuesOf(left, state), this.valuesOf(right, state)];
    if (typeOf(left) === "boolean") {
      // Booleans are narrowed by every assignment, and so rarely compared that they are not followed.
      const isOpen = (side: Expression): boolean => side.kind === "compare";
      this.widenIf(!isOpen(left) && !isOpen(right), left);
      return [state, state];
    }
    if (this.widenIf(isConstant(left) && isConstant(right), left) || !narrows)
      return [state, state];

    const both = common(first, second);
    const firstElse = second?.size === 1 ? without(first, second) : undefined;
    const secondElse = first?.size === 1 ? without(second, first) : undefined;
    // A variable narrowed to `never` cannot even be counted up, so that is avoided too.
    const isImpossible = [both, firstElse, secondElse].some((literals) => literals?.size === 0);
    if (this.widenIf(isImpossible, left)) return [state, state];
    return [
      narrow(narrow(state, left, both), right, both),
      narrow(narrow(state, left, firstElse), right, secondElse),
    ];
  }
}
