import type { BasicType } from "@ungoto/syntax/dialects";
import type { FormulaOf, Name } from "@ungoto/syntax/parse";
import { constant, equals } from "../build.ts";
import { mismatch, spanOf, syntaxFault, typeOfName, type Context } from "../context.ts";
import { isHarmless } from "../ir/effects.ts";
import { reference, type Expression, type Target, type UserFunction } from "../ir/expression.ts";
import { keyOf } from "../names.ts";
import { areAlike, type FunctionForm } from "../survey/function-forms.ts";
import type { Value } from "../value.ts";
import { firstThatApplies, testsOf } from "./typings.ts";
import { asType } from "./values.ts";

export interface Callable {
  forms: (FunctionForm & { callee: UserFunction })[];
  /** If its DEFs differ in form: holds the number of the one that ran last. */
  latest?: Target;
  numberOf(form: FunctionForm): Expression;
}

export function callableOf({ names, survey }: Context, name: Name, type: BasicType): Callable {
  const forms = survey.functions.get(keyOf(name, type)) ?? [];
  const isOne = areAlike(forms);
  const definers = [...new Set(forms.map(({ entry }) => entry))];
  const note = `Which DEF of FN${name.spelling} ran last, counting from 1.`;
  const selector = `fn${name.stem}${type === "single" ? "" : type}Definition`.replaceAll(".", "");
  return {
    forms: forms.map((form, index) => {
      return { ...form, callee: names.userFunction(name, type, isOne ? 0 : index) };
    }),
    latest:
      isOne || definers.length < 2 ? undefined : reference(names.control(selector, "number", note)),
    numberOf: ({ entry }) => constant(definers.indexOf(entry) + 1),
  };
}

export function applyUserFunction(
  context: Context,
  formula: FormulaOf<"userCall">,
  written: Value[],
): Value {
  const type = typeOfName(context, formula.name);
  const { typedFunctions } = context.dialect.grammar;
  if (type === "string" && !typedFunctions)
    throw mismatch(context, "A function cannot give a string on this machine.", formula.name);
  const { forms, latest, numberOf } = callableOf(context, formula.name, type);
  // Where parameters have types, the machine looks for the DEF before it reads the arguments.
  const isUnread = typedFunctions && forms.length === 0;
  const values = written.filter(({ expression }) => !isUnread || isHarmless(expression));
  const callOf = (callee: UserFunction, takes: BasicType[]): Expression => {
    if (takes.length !== values.length) {
      const message = `${callee.name} takes ${takes.length} in brackets, but is given ${values.length}.`;
      throw syntaxFault(context, message, formula);
    }
    const args = values.map((value, index) => asType(context, value, takes[index]));
    return { kind: "userCall", callee, args, span: spanOf(context, formula) };
  };
  if (areAlike(forms)) {
    const given = values.map(({ type }) => (type === "string" && typedFunctions ? type : "single"));
    const callee = context.names.userFunction(formula.name, type);
    return { type, expression: callOf(callee, forms[0]?.takes ?? given) };
  }
  const choices = forms.map((form) => {
    const tests = testsOf(context, form.typing);
    if (latest) tests.unshift(equals(latest, numberOf(form)));
    return { tests, lower: () => callOf(form.callee, form.takes) };
  });
  return { type, expression: firstThatApplies(choices, forms[0].callee.result) };
}
