import {
  constantOf,
  isHarmless,
  isSame,
  type ActionOf,
  type ArithmeticOperator,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import * as ts from "../format/code.ts";
import { writeEffect, writeExpression, writeList, writeMethod } from "./expression.ts";
import { canUpstage } from "./target-order.ts";
import type { Writer } from "./writer.ts";

type Element = ExpressionOf<"element">;

/** `a.at(i).value`, which checks the subscripts at once. */
export function writeCell(writer: Writer, element: Element): ts.Code {
  const { array, subscripts, span } = element;
  if (array.plainRank) return writeExpression(writer, element);
  return ts.marked(ts.member(writeMethod(writer, array, "at", subscripts), "value"), span);
}

export function writeSet(writer: Writer, element: Element, value: ts.Code): ts.Code {
  if (element.array.plainRank) return ts.assignment(writeCell(writer, element), "=", value);
  const method = ts.marked(ts.word(`${writer.nameOf(element.array)}.set`), element.span);
  return ts.call(method, [...writeList(writer, element.subscripts), value]);
}

interface Update {
  operator: ArithmeticOperator;
  amount: Expression;
}

/** The `+` and `n` of `x += n`, if the assignment has that form. */
export function updateOf({ target, value }: ActionOf<"assign">): Update | undefined {
  if (value.kind !== "arithmetic" || value.helper) return undefined;
  if (target.kind === "element" && !(target.array.plainRank && isHarmless(target)))
    return undefined;
  const isTarget = (side: Expression): boolean => isSame(side, target);
  const { left, operator, right } = value;
  if (isTarget(left)) return { operator, amount: right };
  const commutes = ["+", "*"].includes(operator) && constantOf(left) !== undefined;
  return commutes && isTarget(right) ? { operator, amount: left } : undefined;
}

function writeUpdate(writer: Writer, name: ts.Part, { operator, amount }: Update): ts.Code {
  const size = constantOf(amount);
  if (size === undefined || (operator !== "+" && operator !== "-")) {
    return ts.assignment(name, `${operator}=`, writeExpression(writer, amount));
  }
  const change = operator === "+" ? size : -size;
  const sign = change < 0 ? "-" : "+";
  if (Math.abs(size) === 1) return ts.sequence(name, sign + sign);
  const step = size < 0 ? ts.numeral(String(-size)) : writeExpression(writer, amount);
  return ts.assignment(name, `${sign}=`, step);
}

/** With no semicolon, so that it can stand in the head of a `for`. */
export function writeAssignment(
  writer: Writer,
  action: ActionOf<"assign">,
  declares?: "let" | "const",
): ts.Code {
  const { target, value } = action;
  const { program, discarded, annotated } = writer.draft;
  if (discarded.has(target)) return writeEffect(writer, value);
  const update = updateOf(action);
  if (target.kind === "element") {
    if (update) return writeUpdate(writer, writeCell(writer, target), update);
    const code = writeExpression(writer, value);
    const checksFirst =
      !program.machine.checksTargetLast && canUpstage(value, target, writer.hasHandler);
    if (checksFirst) return ts.assignment(writeCell(writer, target), "=", code);
    return writeSet(writer, target, code);
  }
  const { variable } = target;
  const name = writer.nameOf(variable);
  if (update) return writeUpdate(writer, name, update);
  if (!declares) return ts.assignment(name, "=", writeExpression(writer, value));
  const declared = annotated.has(variable) ? writer.annotated(variable) : name;
  return ts.assignment(`${declares} ${declared}`, "=", writeExpression(writer, value));
}
