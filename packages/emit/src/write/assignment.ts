import {
  constantOf,
  type ActionOf,
  type ArithmeticOperator,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import { assignment, call, member, numeral, word, type Code } from "../format/code.ts";
import { writeEffect, writeExpression, writeList } from "./expression.ts";
import { canUpstage } from "./target-order.ts";
import { annotated } from "./types.ts";
import { marked, nameOf, type Writer } from "./writer.ts";

/** `a.at(i).value`, which checks the subscripts at once. */
export function writeCell(
  writer: Writer,
  { array, subscripts, span }: ExpressionOf<"element">,
): Code {
  const cell = call(`${nameOf(writer, array)}.at`, writeList(writer, subscripts));
  return marked(member(cell, "value"), span);
}

export function writeSet(writer: Writer, element: ExpressionOf<"element">, value: Code): Code {
  const method = marked(word(`${nameOf(writer, element.array)}.set`), element.span);
  return call(method, [...writeList(writer, element.subscripts), value]);
}

interface Update {
  operator: ArithmeticOperator;
  amount: Expression;
}

/** The `+` and `n` of `x += n`, if the assignment has that form. */
export function updateOf({ target, value }: ActionOf<"assign">): Update | undefined {
  if (target.kind !== "variable" || value.kind !== "arithmetic" || value.helper) return undefined;
  const isTarget = (side: Expression): boolean =>
    side.kind === "variable" && side.variable === target.variable;
  const { left, operator, right } = value;
  if (isTarget(left)) return { operator, amount: right };
  const commutes = ["+", "*"].includes(operator) && constantOf(left) !== undefined;
  return commutes && isTarget(right) ? { operator, amount: left } : undefined;
}

function writeUpdate(writer: Writer, name: string, { operator, amount }: Update): Code {
  const size = constantOf(amount);
  if (size === undefined || (operator !== "+" && operator !== "-")) {
    return assignment(name, `${operator}=`, writeExpression(writer, amount));
  }
  const change = operator === "+" ? size : -size;
  const sign = change < 0 ? "-" : "+";
  if (Math.abs(size) === 1) return word(name + sign + sign);
  return assignment(
    name,
    `${sign}=`,
    size < 0 ? numeral(String(-size)) : writeExpression(writer, amount),
  );
}

/** With no semicolon, so that it can stand in the head of a `for`. */
export function writeAssignment(
  writer: Writer,
  action: ActionOf<"assign">,
  declares?: "let" | "const",
): Code {
  const { target, value } = action;
  if (writer.discarded.has(target)) return writeEffect(writer, value);
  if (target.kind === "element") {
    const code = writeExpression(writer, value);
    const checksFirst =
      !writer.program.machine.checksTargetLast && canUpstage(value, target, writer.program);
    return checksFirst
      ? assignment(writeCell(writer, target), "=", code)
      : writeSet(writer, target, code);
  }
  const { variable } = target;
  const name = nameOf(writer, variable);
  const update = updateOf(action);
  if (update) return writeUpdate(writer, name, update);
  if (!declares) return assignment(name, "=", writeExpression(writer, value));
  const declared = writer.annotated.has(variable) ? annotated(writer, variable) : name;
  return assignment(`${declares} ${declared}`, "=", writeExpression(writer, value));
}
