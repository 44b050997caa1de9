import {
  OPPOSITE,
  typeOf,
  type Definition,
  type Expression,
  type ExpressionOf,
  type Variable,
} from "@ungoto/lower/ir";
import { calculateWide } from "../wide/bounds.ts";
import { calculate, isShort } from "./arithmetic.ts";
import { builtinValue } from "./builtins.ts";
import { satisfying } from "./compare.ts";
import { highestScaledDraw } from "./draws.ts";
import { near } from "./literals.ts";
import { bitwise, power, wholeOf } from "./number-functions.ts";
import { ANY_NUMBER, EITHER, FALSE, TRUE, ZERO, type Numbers } from "./numbers.ts";
import { between, canBe, exactly, inRange, isWhole, meetNumbers, negated } from "./numbers.ts";
import { fractionOf, remainderOf, scaledDrawOf } from "./patterns.ts";
import { exactRemainder } from "./remainder.ts";
import type { Store } from "./store.ts";
import { concatenation } from "./string-functions.ts";
import { anyValue, join, numbersIn, oneOfTexts, stringsIn, unknownContents } from "./value.ts";
import type { Arrays, Contents, Value } from "./value.ts";
import type { World } from "./world.ts";

/** How many DEF FN bodies one evaluation may enter: they can recurse, or multiply. */
const MOST_CALLS = 16;

function truthOf(canHold: unknown, canMiss: unknown): Numbers {
  if (!canHold) return FALSE;
  return canMiss ? EITHER : TRUE;
}

/** What expressions can give, if they do not fail, with the variables as one store has them. */
export class Evaluation {
  readonly store: Store;
  readonly world: World;
  /** Checks, tests and proofs ask about the parts of an expression again and again. */
  private known: Map<Expression, Value> | undefined;

  constructor(store: Store, world: World) {
    this.store = store;
    this.world = world;
  }

  /** All that it can give; a boolean gives 1 or 0. */
  valueOf(expression: Expression): Value {
    this.world.calls = 0;
    return this.value(expression);
  }

  numbersOf(expression: Expression): Numbers {
    return numbersIn(this.valueOf(expression));
  }

  /** All that it can come to as a subscript, or wherever else the machine makes it whole. */
  wholeOf(expression: Expression): Numbers {
    const { toWhole } = this.world.machine;
    const whole = wholeOf(this.numbersOf(expression), toWhole);
    return toWhole === "floor" ? this.withinDraw(whole, this.firstForm(expression)) : whole;
  }

  arrayOf(array: Variable): Arrays {
    return this.contentsOf(array) as Arrays;
  }

  /** The same, but for what one variable holds. */
  with(variable: Variable, contents: Contents): Evaluation {
    const { layout } = this.world;
    const slot = layout.slots.get(variable);
    if (slot === undefined) return this;
    return new Evaluation(layout.put(this.store, slot, layout.pool.idOf(contents)), this.world);
  }

  /** The same, in the body of a DEF FN. */
  inside({ parameters }: Definition, args: Value[]): Evaluation {
    return parameters.reduce<Evaluation>((inner, parameter, index) => {
      const any = anyValue(parameter.type, this.world.machine);
      // A definition with other parameters than the call has may still run, and fail later.
      return inner.with(parameter, args[index]?.kind === any.kind ? args[index] : any);
    }, this);
  }

  /** An idiom is known only as it was written. */
  protected firstForm(expression: Expression): Expression {
    return expression;
  }

  /** Nothing is known of a variable that the program did not have when it was analysed. */
  private contentsOf(variable: Variable): Contents {
    const { layout, escaped, machine } = this.world;
    const slot = variable.isArray && escaped.has(variable) ? undefined : layout.slots.get(variable);
    if (slot === undefined) return unknownContents(variable, machine);
    return layout.pool.at(layout.at(this.store, slot));
  }

  private numbers(expression: Expression): Numbers {
    return numbersIn(this.value(expression));
  }

  private value(part: Expression): Value {
    const expression = this.firstForm(part);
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
        const contents = this.contentsOf(expression.variable);
        return contents.kind === "array" ? ANY_NUMBER : contents;
      }
      case "element":
        return this.arrayOf(expression.array).elements;
      case "arithmetic":
      case "builtin": {
        const { calls } = world;
        let value = this.known?.get(expression);
        if (value) return value;
        value =
          expression.kind === "builtin" ? this.builtin(expression) : this.arithmetic(expression);
        if (world.calls === calls) (this.known ??= new Map()).set(expression, value);
        return value;
      }
      case "negate":
        return negated(this.numbers(expression.operand));
      case "compare": {
        const { operator } = expression;
        const left = this.value(expression.left);
        const right = this.value(expression.right);
        return truthOf(
          satisfying(left, operator, right),
          satisfying(left, OPPOSITE[operator], right),
        );
      }
      case "logical":
      case "bitwise": {
        const operator = expression.operator === "and" || expression.operator === "&" ? "&" : "|";
        const left = this.numbers(expression.left);
        return bitwise(operator, left, this.numbers(expression.right));
      }
      case "not": {
        const operand = this.numbers(expression.operand);
        return truthOf(canBe(operand, 0), canBe(operand, 1));
      }
      case "truth": {
        const operand = this.numbers(expression.operand);
        return world.machine.trueValue === 1 ? operand : negated(operand);
      }
      case "conditional":
        return join(this.value(expression.then), this.value(expression.otherwise));
      case "userCall":
        return this.userCall(expression);
      case "newArray":
      case "object":
      case "routineCall":
        return anyValue(typeOf(expression), world.machine);
    }
  }

  private arithmetic(expression: ExpressionOf<"arithmetic">): Value {
    const { world } = this;
    const { operator, helper } = expression;
    if (helper?.result === "double") return ANY_NUMBER;
    const first = this.value(expression.left);
    const second = this.value(expression.right);
    if (first.kind === "string") {
      return concatenation(first, stringsIn(second), world.machine.stringLimit);
    }
    if (operator === "**") return power(first, numbersIn(second));
    if (operator === "-" && fractionOf(expression)) return isWhole(first) ? ZERO : between(0, 1);
    const pattern = operator === "-" ? remainderOf(expression) : undefined;
    const result =
      (pattern && exactRemainder(pattern, first, this.numbers(pattern.divisor), world)) ??
      (helper?.givesWide
        ? calculateWide(operator, first, numbersIn(second), world)
        : calculate(operator, first, numbersIn(second), helper !== undefined, world)
      ).result;
    return helper?.range ? (meetNumbers(result, inRange(helper.range)) ?? result) : result;
  }

  private builtin({ builtin, args }: ExpressionOf<"builtin">): Value {
    const { world } = this;
    const values = args.map((argument) => this.value(argument));
    const value = builtinValue(builtin, values, world);
    const floors =
      builtin.meaning === "floor" ||
      (builtin.meaning === "whole" && world.machine.toWhole === "floor");
    return floors ? this.withinDraw(numbersIn(value), args[0]) : value;
  }

  /** `floored` is the floor of `argument`, which may be `RND(1) * N + K` and so no more than N + K. */
  private withinDraw(floored: Numbers, argument: Expression): Numbers {
    const pattern = scaledDrawOf(argument);
    if (!pattern) return floored;
    const count = this.numbers(pattern.count);
    const offset = pattern.offset ? this.numbers(pattern.offset) : ZERO;
    const size = count.max + Math.abs(offset.max);
    if (!(count.max >= 1 && size <= this.world.machine.exactLimit)) return floored;
    const rounds = argument.kind === "arithmetic" && argument.helper !== undefined;
    const last = highestScaledDraw(count.max, offset.max, rounds, this.world);
    const start = count.min >= 0 && isShort(offset) ? Math.floor(offset.min) : -Infinity;
    return meetNumbers(floored, between(start, last)) ?? floored;
  }

  private userCall({ callee, args }: ExpressionOf<"userCall">): Value {
    const any = anyValue(callee.result, this.world.machine);
    this.world.calls += callee.definitions.length;
    if (this.world.calls > MOST_CALLS || callee.definitions.length === 0) return any;
    const values = args.map((argument) => this.value(argument));
    return callee.definitions.map((it) => this.inside(it, values).value(it.body)).reduce(join);
  }
}
