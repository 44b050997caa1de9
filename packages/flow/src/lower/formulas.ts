import type { BasicType } from "@ungoto/syntax/dialects/dialect";
import type { Formula, FormulaOf, Name, Reference } from "@ungoto/syntax/parse/tree";
import { reference, typeOf, type Expression, type Target, type Variable } from "../expression.ts";
import { fieldStem } from "./command-parts.ts";
import { mismatch, spanOf, syntaxFault, typeOfName, type Context } from "./context.ts";
import { lowerNumber } from "./literals.ts";
import { keyOf } from "./names.ts";
import { applyBinary, applyUnary } from "./operators.ts";
import { applyFunction } from "./overloads.ts";
import { cellOf } from "./pocket/cells.ts";
import { asExtended, asType, call, type Value } from "./values.ts";

export function lowerFormula(context: Context, formula: Formula): Value {
  if (context.extension) return context.extension.formula(formula);
  switch (formula.kind) {
    case "number":
      return lowerNumber(context, formula);
    case "string": {
      const span = spanOf(context, formula);
      return { type: "string", expression: { kind: "string", value: formula.value, span } };
    }
    case "reference":
      return valueAt(context, lowerReference(context, formula));
    case "unary":
      return applyUnary(context, formula, lowerFormula(context, formula.operand));
    case "binary": {
      const left = lowerFormula(context, formula.left);
      return applyBinary(context, formula, left, lowerFormula(context, formula.right));
    }
    case "call": {
      const values = formula.args.map((argument) => lowerFormula(context, argument));
      return applyFunction(context, formula.keyword, values, formula);
    }
    case "userCall":
      return lowerUserCall(context, formula);
  }
}

export interface Place {
  type: BasicType;
  expression: Target;
  /** If FIELD names it, its value is kept by the runtime under this key. */
  fieldKey?: Expression;
  /** What is stored for a value, if `type` does not tell. */
  convert?(value: Value): Expression;
}

export function valueAt({ dialect }: Context, { type, expression, fieldKey }: Place): Value {
  return {
    type,
    expression: fieldKey && dialect.fields ? call(dialect.fields.read, fieldKey) : expression,
  };
}

export function lowerReference(context: Context, formula: Reference): Place {
  if (context.extension) return context.extension.reference(formula);
  const { name } = formula;
  const type = typeOfName(context, name);
  const span = spanOf(context, formula);
  const cell = cellOf(context, formula);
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
  return {
    type,
    expression,
    fieldKey: subscripts ? call(fields.element, key, ...subscripts) : key,
  };
}

export function arrayNamed(context: Context, name: Name): Variable {
  return context.names.variable(name, typeOfName(context, name), true);
}

export function lowerSubscripts(context: Context, subscripts: Formula[]): Expression[] {
  return subscripts.map((subscript) => asExtended(context, lowerFormula(context, subscript)));
}

function lowerUserCall(context: Context, formula: FormulaOf<"userCall">): Value {
  const type = typeOfName(context, formula.name);
  const values = formula.args.map((argument) => lowerFormula(context, argument));
  const callee = context.names.userFunction(formula.name, type);
  const takes = context.survey.parameterTypes.get(keyOf(formula.name, type));
  if (takes && takes.length !== values.length) {
    const message = `${callee.name} takes ${takes.length} in brackets, but is given ${values.length}.`;
    throw syntaxFault(context, message, formula);
  }
  if (type === "string" && !context.dialect.grammar.typedFunctions) {
    throw mismatch(context, "A function cannot give a string on this machine.", formula.name);
  }
  const args = values.map((value, index) =>
    asType(context, value, takes?.[index] ?? (value.type === "string" ? "string" : "single")),
  );
  return { type, expression: { kind: "userCall", callee, args, span: spanOf(context, formula) } };
}

/** Evaluates an expression now, into a variable of its own. */
export function hold(
  context: Context,
  name: string,
  value: Expression,
  role: Variable["role"] = "temporary",
): Extract<Target, { kind: "variable" }> {
  const target = reference(context.names.create(name, typeOf(value), role));
  context.steps.act({ kind: "assign", target, value });
  return target;
}
