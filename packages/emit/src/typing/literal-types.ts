import {
  constantOf,
  operandsOf,
  typeOf,
  type Expression,
  type Variable,
  type Word,
} from "@ungoto/lower/ir";
import { referenceOf } from "./references.ts";

/** A union of literal types. Where one may be absent, that stands for all of `number` or `string`. */
export type Literals = ReadonlySet<number | string>;

/** The variables that `tsc` has narrowed at some point; `undefined` where control cannot be. */
export type Narrowed = ReadonlyMap<Variable, Literals> | undefined;

/** Joining a dispatch loop's thousands of words would be quadratic, and too narrow a type is safe. */
const MOST_JOINED = 200;

export function join(first: Narrowed, second: Narrowed): Narrowed {
  if (!first || second?.size === 0) return second;
  if (!second || first === second || first.size === 0) return first;
  const joined = new Map<Variable, Literals>();
  for (const [variable, literals] of first) {
    const more = second.get(variable);
    if (!more) continue;
    const isSettled = more === literals || literals.size > MOST_JOINED;
    joined.set(variable, isSettled ? literals : new Set([...literals, ...more]));
  }
  return joined;
}

export function narrow(state: Narrowed, subject: Expression, literals?: Literals): Narrowed {
  const variable = state && literals && referenceOf(subject);
  return variable ? new Map(state).set(variable, literals) : state;
}

export function forget(state: Narrowed, variables: Variable[]): Narrowed {
  if (!state || !variables.some((variable) => state.has(variable))) return state;
  const rest = new Map(state);
  for (const variable of variables) rest.delete(variable);
  return rest;
}

export function common(first?: Literals, second?: Literals): Literals | undefined {
  return first && second
    ? new Set([...first].filter((item) => second.has(item)))
    : (first ?? second);
}

export function without(literals: Literals | undefined, taken: Literals): Literals | undefined {
  return literals && new Set([...literals].filter((item) => !taken.has(item)));
}

function literalsOf(words: Word[] | undefined): Literals | undefined {
  return words && new Set(words.map(({ value }) => value));
}

/** Whether ESLint can see that it always has the same value. */
function isConstant(part: Expression): boolean {
  const isPlain =
    ["string", "negate", "bitwise"].includes(part.kind) ||
    (part.kind === "number" && !part.reader) ||
    (part.kind === "arithmetic" && !part.helper);
  return isPlain && operandsOf(part).every(isConstant);
}

/** What is known where a condition is true, and where it is false. */
export interface Fork {
  ifTrue: Narrowed;
  ifFalse: Narrowed;
}

function fork(ifTrue: Narrowed, ifFalse: Narrowed): Fork {
  return { ifTrue, ifFalse };
}

function opposed({ ifTrue, ifFalse }: Fork): Fork {
  return fork(ifFalse, ifTrue);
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
  /** Strings are joined in template literals, which `tsc` works out if all their parts are known. */
  hasTemplates = false;

  /** Widens the operand if `tsc` or ESLint would otherwise object; says whether it did. */
  widenIf(isRejected: boolean, operand: Expression): boolean {
    if (isRejected && !this.isTrial) this.widened.add(operand);
    return isRejected && !this.isTrial;
  }

  /** Finds what must be widened in expressions whose own types do not matter. */
  visit(expressions: readonly Expression[], state: Narrowed): void {
    for (const one of expressions) {
      if (one.kind !== "variable" && one.kind !== "number" && one.kind !== "string")
        this.valuesOf(one, state);
    }
  }

  valuesOf(expression: Expression, state: Narrowed): Literals | undefined {
    const constant = expression.kind === "string" ? expression.value : constantOf(expression);
    if (constant !== undefined) return new Set<number | string>().add(constant);
    switch (expression.kind) {
      case "variable":
        return (
          state?.get(expression.variable) ??
          this.constants.get(expression.variable) ??
          literalsOf(expression.variable.words)
        );
      case "element": {
        this.visit(expression.subscripts, state);
        const element = referenceOf(expression);
        return element && state?.get(element);
      }
      case "arithmetic": {
        const [left, right] = operandsOf(expression).map((side) => this.valuesOf(side, state));
        const texts = [...(left ?? [0]), ...(right ?? [0])];
        const isKnown = texts.length === 2 && texts.every((text) => typeof text === "string");
        return this.hasTemplates && isKnown ? new Set([texts.join("")]) : undefined;
      }
      case "routineCall":
        this.visit(expression.args, state);
        return literalsOf(expression.routine.words);
      case "conditional": {
        const { ifTrue, ifFalse } = this.test(expression.condition, state);
        const then = this.valuesOf(expression.then, ifTrue);
        const otherwise = this.valuesOf(expression.otherwise, ifFalse);
        return then && otherwise && new Set([...then, ...otherwise]);
      }
      case "compare":
      case "logical":
      case "not":
        this.test(expression, state);
        return undefined;
      default: {
        this.visit(operandsOf(expression), state);
        if (expression.kind === "builtin" && expression.builtin.meaning === "fail")
          return new Set();
        const length = referenceOf(expression);
        return length && state?.get(length);
      }
    }
  }

  test(condition: Expression, state: Narrowed): Fork {
    switch (condition.kind) {
      case "boolean":
        this.widenIf(true, condition);
        return fork(state, state);
      case "variable":
        return this.testAlias(this.aliases.get(condition.variable), state);
      case "not":
        return opposed(this.test(condition.operand, state));
      case "logical": {
        const isAnd = condition.operator === "and";
        const left = this.test(condition.left, state);
        const { ifTrue, ifFalse } = this.test(condition.right, isAnd ? left.ifTrue : left.ifFalse);
        return isAnd
          ? fork(ifTrue, join(left.ifFalse, ifFalse))
          : fork(join(left.ifTrue, ifTrue), ifFalse);
      }
      case "compare": {
        const { operator, left, right } = condition;
        const isEquality = operator === "=" || operator === "<>";
        const same = this.testEquality(left, right, state, isEquality);
        return operator === "=" ? same : opposed(same);
      }
      default:
        this.valuesOf(condition, state);
        return fork(state, state);
    }
  }

  private testAlias(value: Expression | undefined, state: Narrowed): Fork {
    if (!value) return fork(state, state);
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
  ): Fork {
    const first = this.valuesOf(left, state);
    const second = this.valuesOf(right, state);
    if (typeOf(left) === "boolean") {
      // Booleans are narrowed by every assignment, and so rarely compared that they are not followed.
      const isOpen = (side: Expression): boolean => side.kind === "compare";
      this.widenIf(!isOpen(left) && !isOpen(right), left);
      return fork(state, state);
    }
    if (this.widenIf(isConstant(left) && isConstant(right), left) || !narrows)
      return fork(state, state);

    const both = common(first, second);
    const firstElse = second?.size === 1 ? without(first, second) : undefined;
    const secondElse = first?.size === 1 ? without(second, first) : undefined;
    // A variable narrowed to `never` cannot even be counted up, so that is avoided too.
    const isImpossible = [both, firstElse, secondElse].some((literals) => literals?.size === 0);
    if (this.widenIf(isImpossible, left)) return fork(state, state);
    return fork(
      narrow(narrow(state, left, both), right, both),
      narrow(narrow(state, left, firstElse), right, secondElse),
    );
  }
}
