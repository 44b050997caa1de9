import { isWhole } from "@ungoto/flow/values";
import {
  actionOf,
  constantOf,
  operandsOf,
  variableOf,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import { at } from "../../findings.ts";
import { meaningOf, type Difference, type Part, type Port } from "../port.ts";

/** Whether it shows where a fraction comes from. Much is not proved whole that always is. */
function makesFraction(expression: Expression, fractional: Set<Variable>): boolean {
  const inOperands = (): boolean =>
    operandsOf(expression).some((one) => makesFraction(one, fractional));
  switch (expression.kind) {
    case "number":
      return !Number.isInteger(expression.value);
    case "variable":
    case "element":
      return fractional.has(variableOf(expression));
    case "arithmetic":
      return expression.operator === "/" || inOperands();
    case "negate":
      return inOperands();
    case "builtin": {
      const { meaning } = expression.builtin;
      if (meaning === "randomUpTo") return constantOf(expression.args[0]) === 0;
      return (
        meaning === "random" || meaning === "squareRoot" || (meaning === "absolute" && inOperands())
      );
    }
    default:
      return false;
  }
}

/** The variables into which only such values are seen to go. */
function fractionalVariables({ subject: { steps, values } }: Port): Set<Variable> {
  const [fractional, madeWhole] = [new Set<Variable>(), new Set<Variable>()];
  for (const step of steps) {
    const action = actionOf(step.operation);
    if (action?.kind !== "assign") continue;
    const variable = variableOf(action.target);
    const numbers = values.at(step)?.numbersOf(action.value);
    if (meaningOf(action.value) === "floor") madeWhole.add(variable);
    else if (numbers && !isWhole(numbers) && makesFraction(action.value, fractional))
      fractional.add(variable);
  }
  return new Set([...fractional].filter((variable) => !madeWhole.has(variable)));
}

function isMadeWhole({ user, expression }: Part): boolean {
  if (user?.kind === "element") return true;
  if (user?.kind !== "builtin") return false;
  const { meaning = "", name } = user.builtin;
  const counts =
    /^(whole|left|right|middle|character|bit)/.test(meaning) || /^(tab|spc)$/.test(name);
  return counts && expression.kind !== "string";
}

export const rounding: Difference = {
  name: "port-rounding",
  severity: "warning",
  what: "A fraction where a whole number is needed, which one machine rounds and the other cuts.",
  *check(port) {
    const { from, to } = port;
    if (from.numbers.toWhole === to.numbers.toWhole) return;
    const fractional = fractionalVariables(port);
    const contrast = port.contrast(({ numbers }) =>
      numbers.toWhole === "floor" ? "it is rounded down" : "it is rounded to the nearest",
    );
    for (const part of port.parts.filter(isMadeWhole)) {
      const { expression, facts, spot } = part;
      if (!makesFraction(expression, fractional) || isWhole(facts.numbersOf(expression))) continue;
      const half = from.numbers.toWhole === "round" ? "+.5" : "";
      yield {
        ...at(spot),
        message: `${port.show(spot)} can have a fraction, and a whole number is needed. ${contrast}`,
        fix: port.fix(spot, `INT(${port.written(spot)}${half})`),
      };
    }
  },
};
