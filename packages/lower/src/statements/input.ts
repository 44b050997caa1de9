import { partial, WAITS } from "@ungoto/syntax/dialects";
import type { StatementOf } from "@ungoto/syntax/parse";
import { call, constant } from "../build.ts";
import type { Context } from "../context.ts";
import { lowerReference } from "../formulas/formulas.ts";
import type { ActionOf } from "../ir/action.ts";
import { type Expression } from "../ir/expression.ts";
import { ONWARD } from "../step-builder.ts";
import { assign } from "./assignments.ts";

const FAULTY_INPUT = partial("faultyInput", "boolean", WAITS);

export function lowerInput(context: Context, statement: StatementOf<"input">): void {
  const { dialect, steps, entry } = context;
  const { numbers } = dialect;
  const places = statement.targets.map((formula) => lowerReference(context, formula));
  if (statement.fault) {
    // It asks before it meets the fault, and an empty answer can pass over that.
    const samples = places.map(({ type }) => constant(type === "string" ? "" : 0));
    const condition = call(FAULTY_INPUT, promptOf(context, statement), ...samples);
    return void steps.branch(condition, ONWARD, entry.following);
  }
  const fields = places.map(({ type, expression: target }) =>
    type === "integer" ? { target, convert: numbers.toInteger } : { target },
  );
  addInput(context, statement, fields);
  for (const place of places) if (place.fieldKey) assign(context, place, place.expression);
}

export function addInput(
  context: Context,
  statement: StatementOf<"input">,
  fields: ActionOf<"input">["fields"],
): void {
  const rules = context.dialect.input;
  if (fields.length === 0) return;
  if (statement.staysOnLine && rules.stayOnLine) context.steps.perform(rules.stayOnLine);
  const prompt = promptOf(context, statement);
  // Even a string is stored before what follows its closing quote is refused.
  const isRefusable = context.dialect.trapping?.trapsInput;
  const isWatched =
    context.survey.hasHandler && !rules.storesTogether && (fields.length > 1 || !!isRefusable);
  context.steps.act({ kind: "input", prompt, fields, keepsOld: rules.keepsOld, isWatched });
}

function promptOf({ dialect }: Context, { prompt, mark }: StatementOf<"input">): Expression {
  const { bareMark, promptMark } = dialect.input;
  return constant(prompt === undefined ? bareMark : prompt + (mark ? promptMark : ""));
}
