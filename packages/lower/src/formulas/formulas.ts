import type { FieldRules } from "@ungoto/syntax/dialects";
import {
  isComparison,
  type Formula,
  type FormulaOf,
  type Name,
  type Reference,
} from "@ungoto/syntax/parse";
import { call } from "../build.ts";
import { mismatch, spanOf, typeOfName, type Context } from "../context.ts";
import {
  reference,
  typeOf,
  type Expression,
  type Target,
  type Variable,
} from "../ir/expression.ts";
import { keyOf } from "../names.ts";
import { cellOf } from "../pocket/cells.ts";
import { fieldStem } from "../survey/layout.ts";
import type { Place, Value } from "../value.ts";
import { lowerNumber, stringOf } from "./literals.ts";
import { applyBinary, applyUnary } from "./operators.ts";
import { applyFunction, refuseIfLacking } from "./overloads.ts";
import { noting } from "./reading-order.ts";
import { applyUserFunction } from "./user-calls.ts";
import { asExtended } from "./values.ts";

export function lowerFormula(context: Context, formula: Formula): Value {
  if (context.extension) return context.extension.formula(formula);
  return noting(context, formula, valueOf);
}

function valueOf(context: Context, formula: Formula): Value {
  switch (formula.kind) {
    case "number":
      return lowerNumber(context, formula);
    case "string":
      return { type: "string", expression: stringOf(context, formula) };
    case "reference":
      return valueAt(context, placeOf(context, formula));
    case "unary":
      return applyUnary(context, formula, lowerFormula(context, formula.operand));
    case "binary":
      return lowerBinary(context, formula);
    case "call": {
      const values = formula.args.map((argument) => lowerFormula(context, argument));
      return applyFunction(context, formula.keyword, values, formula);
    }
    case "userCall": {
      refuseIfLacking(context, "FN", formula);
      const values = formula.args.map((argument) => lowerFormula(context, argument));
      return applyUserFunction(context, formula, values);
    }
  }
}

function lowerBinary(context: Context, formula: FormulaOf<"binary">): Value {
  const left = lowerFormula(context, formula.left);
  const isJoin = formula.operator === "+" && left.type === "string";
  if (isJoin && isBare(formula.right)) {
    // A join goes no further than the first operand that follows.
    lowerFormula(context, firstOf(formula.right));
    throw mismatch(context, "This is a number, but a string is needed.", formula.right);
  }
  if (context.dialect.logic.mistakesChains && followsComparedString(context, formula)) {
    const message =
      "This machine cannot compare the result of comparing strings, without brackets.";
    throw mismatch(context, message, formula.left);
  }
  return applyBinary(context, formula, left, lowerFormula(context, formula.right));
}

/** Whether it is an operation with no brackets round it. */
function isBare(formula: Formula): formula is FormulaOf<"binary"> {
  return formula.kind === "binary" && formula.start === formula.left.start;
}

function firstOf(formula: Formula): Formula {
  return isBare(formula) ? firstOf(formula.left) : formula;
}

function followsComparedString(context: Context, { operator, left }: FormulaOf<"binary">): boolean {
  if (!isComparison(operator) || !isBare(left) || !isComparison(left.operator)) return false;
  const compared = context.steps.pending?.value.expression;
  return compared?.kind === "compare" && typeOf(compared.right) === "string";
}

export function valueAt({ dialect }: Context, { type, expression, fieldKey }: Place): Value {
  return {
    type,
    expression: fieldKey && dialect.fields ? call(dialect.fields.read, fieldKey) : expression,
  };
}

export function lowerReference(context: Context, formula: Reference): Place {
  if (context.extension) return context.extension.reference(formula);
  return noting(context, formula, placeOf);
}

function placeOf(context: Context, formula: Reference): Place {
  const { name } = formula;
  const type = typeOfName(context, name);
  const span = spanOf(context, formula);
  const cell = context.dialect.cells && cellOf(context, formula);
  if (cell) {
    const array = arrayNamed(context, cell.array);
    return { type, expression: { kind: "element", array, subscripts: [cell.subscript], span } };
  }
  const parameter = formula.subscripts ? undefined : context.parameters?.get(keyOf(name, type));
  const variable =
    parameter ?? context.names.variable(name, type, formula.subscripts !== undefined);
  const subscripts = formula.subscripts && lowerSubscripts(context, formula.subscripts);
  const expression: Target = subscripts
    ? { kind: "element", array: variable, subscripts, span }
    : { kind: "variable", variable, span };
  const { fields } = context.dialect;
  if (!fields || parameter || type !== "string" || !context.survey.fielded.has(fieldStem(formula)))
    return { type, expression };
  const key: Expression = { kind: "string", value: keyOf(name, type), span };
  return { type, expression, fieldKey: fieldKeyOf(fields, key, expression) };
}

export function fieldKeyOf(fields: FieldRules, name: Expression, target: Target): Expression {
  return target.kind === "element" ? call(fields.element, name, ...target.subscripts) : name;
}

export function arrayNamed(context: Context, name: Name): Variable {
  return context.names.variable(name, typeOfName(context, name), true);
}

export function lowerSubscripts(context: Context, subscripts: Formula[]): Expression[] {
  return subscripts.map((subscript) => asExtended(context, lowerFormula(context, subscript)));
}

/** Evaluates an expression now, into a variable of its own. */
export function hold(
  context: Context,
  name: string,
  value: Expression,
  role: Variable["role"] = "temporary",
): Extract<Target, { kind: "variable" }> {
  const target = reference(context.names.create(name, typeOf(value), role));
  context.steps.assign(target, value);
  return target;
}

/** Makes pending what the machine works out on its way to the statement's syntax error. */
export function lowerEvaluated(context: Context): void {
  context.steps.pending = undefined;
  // The statement has its diagnostic, so no other is wanted for these scraps.
  const quiet = { ...context, diagnostics: [] };
  for (const formula of context.entry.statement.fault?.evaluated ?? []) {
    if (formula.kind !== "reference" || formula.subscripts) lowerFormula(quiet, formula);
  }
}
