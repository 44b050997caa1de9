import type { StatementOf } from "@ungoto/syntax/parse";
import {
  mismatch,
  reportFault,
  StatementFault,
  syntaxFault,
  typeOfName,
  type Context,
} from "../context.ts";
import { lowerEvaluated, lowerFormula } from "../formulas/formulas.ts";
import { takeEvaluated } from "../formulas/reading-order.ts";
import { failure } from "../formulas/typings.ts";
import { callableOf } from "../formulas/user-calls.ts";
import { asType } from "../formulas/values.ts";
import type { Definition, Expression, UserFunction, Variable } from "../ir/expression.ts";
import { mapDeep } from "../ir/walk.ts";
import { keyOf, valueType } from "../names.ts";

/** DEF FN. The machine does not read the body until it is called, so a fault there waits too. */
export function lowerDefinition(
  context: Context,
  statement: StatementOf<"define">,
  parsed?: StatementFault,
): void {
  const { dialect, steps, survey, entry } = context;
  const type = typeOfName(context, statement.name);
  const marked = [statement.name, ...statement.parameters].find(({ suffix }) => suffix);
  if (marked && !dialect.grammar.typedFunctions) {
    const refusal = marked.suffix === "$" ? mismatch : syntaxFault;
    throw refusal(context, "On this machine a function takes and gives a plain number.", marked);
  }
  const faults: StatementFault[] = [];
  const define = (callee: UserFunction): Definition => {
    const parameters = parametersOf(context, statement);
    const inside = { ...context, parameters: new Map(parameters) };
    let body: Expression;
    try {
      if (!statement.body) {
        lowerEvaluated(inside);
        throw parsed;
      }
      body = asType(context, lowerFormula(inside, statement.body), type);
    } catch (error) {
      if (!(error instanceof StatementFault)) throw error;
      faults.push(statement.body ? error : (parsed ?? error));
      body = failure(callee.result, error.raises, takeEvaluated(context, error));
    }
    // A body has no way to skip a call, so one of itself fills the stack.
    body = mapDeep(body, (part) =>
      part.kind === "userCall" && part.callee === callee
        ? failure(callee.result, dialect.errors.outOfMemory, part.args)
        : part,
    );
    return { parameters: parameters.map(([, variable]) => variable), body, origin: entry.source };
  };
  const { forms, latest, numberOf } = callableOf(context, statement.name, type);
  const own = forms.filter((form) => form.entry === entry);
  for (const { callee, typing } of own) {
    const definition = survey.types.assuming(typing, () => define(callee));
    callee.definitions.push(definition);
    steps.act({ kind: "define", callee, definition });
  }
  if (latest) steps.assign(latest, numberOf(own[0]));
  if (faults.length === own.length) reportFault(context, faults[0]);
}

/** Each with the key that the body knows it by. */
function parametersOf(context: Context, statement: StatementOf<"define">): [string, Variable][] {
  const { dialect, names, survey, numbers } = context;
  return statement.parameters.map((name) => {
    const type = typeOfName(context, name);
    // An error in the body leaves the argument in the variable, for a handler to see.
    const isShared =
      dialect.parametersAreGlobal && (survey.hasHandler || survey.freeInFunctions.has(name.stem));
    const parameter: Variable = isShared
      ? names.variable(name, type)
      : { name: name.spelling, type: valueType(type, numbers), isArray: false, role: "parameter" };
    return [keyOf(name, type), parameter];
  });
}
