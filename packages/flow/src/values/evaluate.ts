import {
  OPPOSITE,
  typeOf,
  type Definition,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import { calculateWide } from "../wide/bounds.ts";
import { calculate, isShort } from "./arithmetic.ts";
import { builtinValue } from "./builtins.ts";
import { satisfying } from "./compare.ts";
import { highestScaledDraw } from "./draws.ts";
import { near } from "./literals.ts";
import { bitwise, power, wholeOf } from "./number-functions.ts";
import {
  ANY_NUMBER,
  between,
  canBe,
  EITHER,
  exactly,
  FALSE,
  inRange,
  isWhole,
  meetNumbers,
  negated,
  TRUE,
  ZERO,
  type Numbers,
} from "./numbers.ts";
import { fractionOf, remainderOf, scaledDrawOf } from "./patterns.ts";
import { exactRemainder } from "./remainder.ts";
import type { Store } from "./store.ts";
import { concatenation } from "./string-functions.ts";
import { anyValue, join, numbersIn, oneOfTexts, stringsIn, type Value } from "./value.ts";
import { arrayOf, contentsOf, type World } from "./world.ts";

/** How many DEF FN bodies one evaluation may enter: they can recurse, or multiply. */
const MOST_CALLS = 16;

/** What an expression can give, if it does not fail. */
export function evaluate(expression: Expression, store: Store, world: World): Value {
  return new Evaluation(world).valueOf(expression, store);
}

export function evaluateNumber(expression: Expression, store: Store, world: World): Numbers {
  return numbersIn(evaluate(expression, store, world));
}

/** What a subscript, or any other number that the machine makes whole, can come to. */
export function evaluateWhole(expression: Expression, store: Store, world: World): Numbers {
  const evaluation = new Evaluation(world);
  const { toWhole } = world.machine;
  const whole = wholeOf(evaluation.numbersOf(expression, store), toWhole);
  return toWhole === "floor" ? evaluation.withinDraw(whole, expression, store) : whole;
}

/** The store in which a DEF FN body is evaluated. */
export function withArguments(
  { parameters }: Definition,
  args: Value[],
  store: Store,
  world: World,
): Store {
  return parameters.reduce((inner, parameter, index) => {
    const any = anyValue(parameter.type, world.machine.stringLimit);
    // A definition with other parameters than the call has may still run, and fail later.
    return world.layout.set(inner, parameter, args[index]?.kind === any.kind ? args[index] : any);
  }, store);
}

function truthOf(canHold: unknown, canMiss: unknown): Numbers {
  if (!canHold) return FALSE;
  return canMiss ? EITHER : TRUE;
}

class Evaluation {
  private readonly world: World;
  private calls = 0;

  constructor(world: World) {
    this.world = world;
  }

  numbersOf(expression: Expression, store: Store): Numbers {
    return numbersIn(this.valueOf(expression, store));
  }

  valueOf(expression: Expression, store: Store): Value {
    const { world } = this;
    switch (expression.kind) {
      case "number":
        if (!expression.reader) return exactly(expression.value);
        return expression.reader.result === "number" ? near(expression.value) : ANY_NUMBER;
      case "string":
        return oneOfTexts([expression.value]);
      case "boolean":
        return expression.value ? TRUE : FALSE;
      case "variable": {
        const contents = contentsOf(expression.variable, store, world);
        return contents.kind === "array" ? ANY_NUMBER : contents;
      }
      case "element":
        return arrayOf(expression.array, store, world).elements;
      case "arithmetic":
        return this.arithmetic(expression, store);
      case "negate":
        return negated(this.numbersOf(expression.operand, store));
      case "compare": {
        const { operator } = expression;
        const left = this.valueOf(expression.left, store);
        const right = this.valueOf(expression.right, store);
        return truthOf(
          satisfying(left, operator, right),
          satisfying(left, OPPOSITE[operator], right),
        );
      }
      case "logical":
      case "bitwise": {
        const operator = expression.operator === "and" || expression.operator === "&" ? "&" : "|";
        const left = this.numbersOf(expression.left, store);
        return bitwise(operator, left, this.numbersOf(expression.right, store));
      }
      case "not": {
        const operand = this.numbersOf(expression.operand, store);
        return truthOf(canBe(operand, 0), canBe(operand, 1));
      }
      case "truth": {
        const operand = this.numbersOf(expression.operand, store);
        return world.machine.trueValue === 1 ? operand : negated(operand);
      }
      case "conditional":
        return join(
          this.valueOf(expression.then, store),
          this.valueOf(expression.otherwise, store),
        );
      case "builtin":
        return this.builtin(expression, store);
      case "userCall":
        return this.userCall(expression, store);
      case "newArray":
      case "routineCall":
        return anyValue(typeOf(expression), world.machine.stringLimit);
    }
  }

  private arithmetic(expression: ExpressionOf<"arithmetic">, store: Store): Value {
    const { world } = this;
    const { operator, helper } = expression;
    if (helper?.result === "double") return ANY_NUMBER;
    const first = this.valueOf(expression.left, store);
    const second = this.valueOf(expression.right, store);
    if (first.kind === "string") {
      return concatenation(first, stringsIn(second), world.machine.stringLimit);
    }
    if (operator === "**") return power(first, numbersIn(second));
    if (operator === "-" && fractionOf(expression)) return isWhole(first) ? ZERO : between(0, 1);
    const pattern = operator === "-" ? remainderOf(expression) : undefined;
    const result =
      (pattern && exactRemainder(pattern, first, this.numbersOf(pattern.divisor, store), world)) ??
      (helper?.givesWide
        ? calculateWide(operator, first, numbersIn(second), world)
        : calculate(operator, first, numbersIn(second), helper !== undefined, world)
      ).result;
    return helper?.range ? (meetNumbers(result, inRange(helper.range)) ?? result) : result;
  }

  private builtin({ builtin, args }: ExpressionOf<"builtin">, store: Store): Value {
    const { world } = this;
    const values = args.map((argument) => this.valueOf(argument, store));
    const value = builtinValue(builtin, values, world);
    const floors =
      builtin.meaning === "floor" ||
      (builtin.meaning === "whole" && world.machine.toWhole === "floor");
    return floors ? this.withinDraw(numbersIn(value), args[0], store) : value;
  }

  /** `floored` is the floor of `argument`, which may be `RND(1) * N + K` and so no more than N + K. */
  withinDraw(floored: Numbers, argument: Expression, store: Store): Numbers {
    const pattern = scaledDrawOf(argument);
    if (!pattern) return floored;
    const count = this.numbersOf(pattern.count, store);
    const offset = pattern.offset ? this.numbersOf(pattern.offset, store) : ZERO;
    const size = count.max + Math.abs(offset.max);
    if (!(count.max >= 1 && size <= this.world.machine.exactLimit)) return floored;
    const rounds = argument.kind === "arithmetic" && argument.helper !== undefined;
    const last = highestScaledDraw(count.max, offset.max, rounds, this.world);
    const start = count.min >= 0 && isShort(offset) ? Math.floor(offset.min) : -Infinity;
    return meetNumbers(floored, between(start, last)) ?? floored;
  }

  private userCall({ callee, args }: ExpressionOf<"userCall">, store: Store): Value {
    const any = anyValue(callee.result, this.world.machine.stringLimit);
    this.calls += callee.definitions.length;
    if (this.calls > MOST_CALLS || callee.definitions.length === 0) return any;
    const values = args.map((argument) => this.valueOf(argument, store));
    return callee.definitions
      .map((it) => this.valueOf(it.body, withArguments(it, values, store, this.world)))
      .reduce(join);
  }
}
