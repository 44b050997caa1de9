import type { ArithmeticOperator } from "@ungoto/lower/ir";
import { calculate, type Calculation, type Model } from "../values/arithmetic.ts";
import { between, joinNumbers, negated, type Numbers } from "../values/numbers.ts";

/** Whether a double's sum of the two is just the larger, where a wide one need not be. */
function losesTerm(first: number, second: number): boolean {
  const smaller = Math.min(Math.abs(first), Math.abs(second));
  return smaller > 0 && smaller < Math.max(Math.abs(first), Math.abs(second)) * 2 ** -50;
}

/** An operation with more bits than a double. It is `exact` if a double has enough. */
export function calculateWide(
  operator: ArithmeticOperator,
  left: Numbers,
  right: Numbers,
  model: Model,
): Calculation {
  const machine = { exactLimit: 2 ** 53, overflowLimit: model.machine.overflowLimit };
  const calculation = calculate(operator, left, right, true, { machine, largestDraw: 1 });
  if (calculation.exact || (operator !== "+" && operator !== "-")) return calculation;
  const term = operator === "-" ? negated(right) : right;
  const { min, max, grain } = calculation.result;
  const reach = (bound: number, isLost: boolean): number =>
    isLost && grain === 0 ? Math.abs(bound) * 2 ** -20 : 0;
  const padded = between(
    min - reach(min, losesTerm(left.min, term.min)),
    max + reach(max, losesTerm(left.max, term.max)),
    grain,
  );
  return { result: joinNumbers(calculation.result, padded), exact: false };
}
