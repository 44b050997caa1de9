import { procedure as command } from "@ungoto/syntax/dialects";
import type { Bound, Declared, Located, StructuredOf, TypeClause } from "@ungoto/syntax/parse";
import { assigning, call } from "../build.ts";
import { asNumber, evaluate } from "../formulas/values.ts";
import { isRepeatable } from "../ir/effects.ts";
import { constantOf, reference, signedLiteral, type Expression } from "../ir/expression.ts";
import { operandsOf, somePart } from "../ir/walk.ts";
import {
  addSetup,
  allocate,
  arrayNamed,
  blanking,
  boundOf,
  createBinding,
  declare,
  duplicate,
  findBinding,
  findIn,
  initialise,
  keyOf,
  scopesFor,
} from "./bindings.ts";
import {
  isWhole,
  kindOf,
  MARKED,
  type DataType,
  type RecordType,
  type ScalarKind,
} from "./data-types.ts";
import { parametersOf } from "./effects.ts";
import { held, lowerValue } from "./formulas.ts";
import { convert, isWholeIn } from "./numbers.ts";
import {
  defaultsOf,
  kindOfName,
  Scope,
  spellingOf,
  staticError,
  type Binding,
  type Lowering,
  type Procedure,
} from "./scope.ts";

const REDIM = command("redim");
const ERASE = command("erase", { fails: false });
const LONGEST_FIXED = 32767;

/** The value of an expression of plain numbers and constants, where that is simple to tell. */
function numberIn(lowering: Lowering, expression: Expression): number | undefined {
  if (expression.kind === "variable") return lowering.constants.get(expression.variable);
  const [left, right] = operandsOf(expression).map((operand) => numberIn(lowering, operand));
  if (expression.kind === "builtin") {
    const { meaning, range } = expression.builtin;
    if (!isWholeIn(range, left)) return undefined;
    return meaning === "whole" ? left : meaning === "bitNot" ? ~left : undefined;
  }
  if (expression.kind !== "arithmetic" || left === undefined || right === undefined)
    return constantOf(expression);
  return { "+": left + right, "-": left - right, "*": left * right }[expression.operator as string];
}

function isConstant({ constants }: Lowering, expression: Expression): boolean {
  const varies = (part: Expression): boolean =>
    part.kind === "element" || (part.kind === "variable" && !constants.has(part.variable));
  return isRepeatable(expression) && !somePart(expression, varies);
}

function typeNamed(lowering: Lowering, { name, length }: TypeClause, at: Located): DataType {
  if (!/^(INTEGER|LONG|SINGLE|DOUBLE|STRING)$/.test(name)) {
    const record = lowering.records.get(name);
    if (record && record.fields.size > 0) return record;
    throw staticError("Type not defined", `There is no TYPE ${name}.`, at);
  }
  if (!length) return { kind: name.toLowerCase() as ScalarKind };
  const count = numberIn(lowering, lowerValue(lowering, length).expression) ?? 0;
  if (Number.isInteger(count) && count > 0 && count <= LONGEST_FIXED)
    return { kind: "string", length: count };
  const message = "A string's length must be a whole constant above 0.";
  throw staticError("Invalid constant", message, length);
}

export function declareField(
  lowering: Lowering,
  record: RecordType | undefined,
  { name, as }: Declared,
): void {
  if (!record || !as)
    throw staticError("Syntax error", "A field can only stand inside a TYPE.", name);
  const type = typeNamed(lowering, as, name);
  if (type === record) throw staticError("Type not defined", "A TYPE cannot hold itself.", name);
  if (record.fields.has(name.stem)) throw duplicate(lowering, name);
  record.fields.set(name.stem, { spelling: spellingOf(lowering, name), type });
}

export function declareConstants(lowering: Lowering, { constants }: StructuredOf<"const">): void {
  const { module, procedure } = lowering;
  const scope = procedure?.scope ?? module;
  for (const { name, value: formula } of constants) {
    const value = lowerValue(lowering, formula);
    if (!isConstant(lowering, value.expression))
      throw staticError("Invalid constant", "A constant's value must be constant.", formula);
    if (scope.bindings.has(name.stem)) throw duplicate(lowering, name);
    const type = { kind: MARKED[name.suffix] ?? kindOf(value) };
    const binding = createBinding(lowering, spellingOf(lowering, name), type, false, module);
    const [variable] = binding.variables;
    const stored = convert(lowering, value, type);
    scope.bindings.set(name.stem, { ...binding, isShared: true, isConstant: true });
    const number = numberIn(lowering, stored);
    variable.isConstant = true;
    lowering.constants.set(variable, number);
    const isFolded = number !== undefined && isWhole(type.kind) && constantOf(stored) === undefined;
    addSetup(lowering, module, assigning(variable, isFolded ? signedLiteral(number) : stored));
  }
}

/** The binding that a DIM, REDIM, COMMON, SHARED or STATIC speaks of. */
function bindingFor(lowering: Lowering, keyword: string, { name, bounds, as }: Declared): Binding {
  const { module, procedure } = lowering;
  const isArray = bounds !== undefined;
  const type = as && typeNamed(lowering, as, name);
  if (keyword === "SHARED" && procedure) {
    const outer =
      findIn(lowering, module, name, isArray) ??
      declare(lowering, name, isArray, type, { scope: module, home: module });
    procedure.scope.bindings.set(keyOf(lowering, name, isArray, type !== undefined), outer);
    return outer;
  }
  const scopes =
    keyword === "STATIC" && procedure
      ? { scope: procedure.scope, home: module }
      : scopesFor(lowering);
  const known =
    keyword === "REDIM"
      ? findBinding(lowering, name, isArray)
      : findIn(lowering, scopes.scope, name, isArray);
  if (known && (known.isConstant || (type && type.kind !== known.type.kind)))
    throw duplicate(lowering, name);
  return known ?? declare(lowering, name, isArray, type, scopes);
}

function dimension(
  lowering: Lowering,
  binding: Binding,
  { name, bounds: written = [] }: Declared,
): void {
  const { context, module, resized } = lowering;
  const isRedim = context.entry.source.keyword === "REDIM";
  const limit = (formula: Bound): Expression => {
    const [lower, upper] = [formula.lower, formula.upper].map((end) => {
      const value = end && asNumber(context, lowerValue(lowering, end));
      return value && binding.variables.length > 1 && !isRepeatable(value)
        ? held(lowering, "bound", value)
        : value;
    });
    if (lower && (numberIn(lowering, lower) ?? -1) < 0) lowering.hasNegativeSubscripts = true;
    return boundOf(lowering, upper as Expression, lower);
  };
  const bounds = written.map(limit);
  const isDynamic =
    isRedim ||
    defaultsOf(lowering).isDynamic ||
    (binding.home !== module && resized.has(name.stem)) ||
    !bounds.every((bound) => isConstant(lowering, bound));
  if (binding.allocation === "static") {
    const message = `${spellingOf(lowering, name)} has its bounds already.`;
    throw staticError("Array already dimensioned", message, name);
  }
  if (!binding.allocation && !isDynamic) return allocate(lowering, binding, bounds);
  if (!binding.allocation) allocate(lowering, binding, []);
  for (const array of binding.variables) {
    if (isRedim) evaluate(context, call(REDIM, reference(array), ...bounds));
    else context.steps.act({ kind: "dim", array, bounds });
  }
  for (const action of blanking(binding, true)) context.steps.act(action);
}

export function declareVariables(
  lowering: Lowering,
  { variables, isShared }: StructuredOf<"declare">,
): void {
  const { keyword } = lowering.context.entry.source;
  for (const declared of variables) {
    const binding = bindingFor(lowering, keyword, declared);
    binding.isShared ||= isShared;
    if (keyword.endsWith("DIM") && declared.bounds?.length) dimension(lowering, binding, declared);
  }
}

export function lowerErase(lowering: Lowering, { arrays }: StructuredOf<"erase">): void {
  const { context } = lowering;
  for (const binding of arrays.map((name) => arrayNamed(lowering, name, 0))) {
    if (binding.allocation !== "dynamic")
      for (const action of blanking(binding, false)) context.steps.act(action);
    else for (const array of binding.variables) evaluate(context, call(ERASE, reference(array)));
  }
}

/** Makes a procedure known, with its parameters and result, before any call of it is lowered. */
export function declareProcedure(lowering: Lowering, form: StructuredOf<"procedure">): Procedure {
  const { context, procedures } = lowering;
  const heading = context.entry;
  const scope = new Scope();
  const procedure: Procedure = { heading, scope, isStatic: form.isStatic, parameters: [] };
  if (procedures.has(form.name.stem)) throw duplicate(lowering, form.name);
  heading.source.name = spellingOf(lowering, form.name).replace(/[$%&!#]$/, "");
  for (const { name, bounds, as } of form.parameters) {
    const isArray = bounds !== undefined;
    const type = as ? typeNamed(lowering, as, name) : { kind: kindOfName(lowering, name) };
    const binding = createBinding(lowering, spellingOf(lowering, name), type, isArray, scope);
    binding.allocation = "parameter";
    scope.bindings.set(keyOf(lowering, name, isArray, as !== undefined), binding);
    procedure.parameters.push(binding);
  }
  if (heading.source.keyword !== "SUB") {
    const type = { kind: kindOfName(lowering, form.name) };
    procedure.result = createBinding(lowering, `${heading.source.name}.Result`, type, false, scope);
    procedure.result.variables[0].position = -1;
    initialise(lowering, procedure.result);
  }
  parametersOf(procedure).forEach((variable, position) => (variable.position = position));
  procedures.set(form.name.stem, procedure);
  return procedure;
}
