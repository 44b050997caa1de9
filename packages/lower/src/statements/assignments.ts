import { SHOW_PROMPT, type Command } from "@ungoto/syntax/dialects";
import type { Reference } from "@ungoto/syntax/parse";
import { call } from "../build.ts";
import { mismatch, type Context } from "../context.ts";
import { hold, lowerReference, valueAt } from "../formulas/formulas.ts";
import { asString, asType, requireExistence, resultOf } from "../formulas/values.ts";
import { isRepeatable, isSame } from "../ir/effects.ts";
import type { Expression, Target } from "../ir/expression.ts";
import { somePart, variableOf } from "../ir/walk.ts";
import type { Place } from "../value.ts";

export function assign(
  context: Context,
  { expression: target, fieldKey }: Place,
  value: Expression,
): void {
  const { fields } = context.dialect;
  if (fieldKey && fields) context.steps.perform(fields.assign, fieldKey, value);
  else context.steps.assign(target, value);
}

/** READ, GET, LINE INPUT and INPUT#. */
export function lowerReads(
  context: Context,
  { reads = {}, readsFirst }: Command,
  targets: Reference[],
  args: Expression[],
): void {
  const fixed = args.map((value) =>
    targets.length < 2 || isRepeatable(value) ? value : hold(context, "source", value),
  );
  for (const formula of targets) {
    const written = lowerReference(context, formula);
    const place = readsFirst ? pin(context, written, []) : written;
    const { type } = place;
    const isBoxed = type === "double" && context.numbers === "exact";
    const read = type === "string" || (isBoxed && reads.double) ? type : "number";
    const builtin = (formula === targets[0] ? (readsFirst ?? reads) : reads)[read];
    if (!builtin) {
      const isPrompted = reads.string?.meaning === "answer" && args.length > 0;
      if (isPrompted) context.steps.perform(SHOW_PROMPT, ...args);
      throw mismatch(context, `${context.entry.source.keyword} cannot read a ${read}.`, formula);
    }
    const old = readsFirst ? [place.expression] : [];
    const value = call(builtin, ...fixed, ...old);
    const result = resultOf(context, value, read === "number" ? "single" : read);
    assign(context, place, place.convert?.(result) ?? asType(context, result, type));
  }
}

/** Evaluates the subscripts that could give another element the second time. */
function pin(context: Context, place: Place, changing: Target[]): Place {
  const target = place.expression;
  if (target.kind === "variable") return place;
  const isChanged = (part: Expression): boolean =>
    (part.kind === "variable" || part.kind === "element") &&
    changing.some((other) => variableOf(other) === variableOf(part));
  const subscripts = target.subscripts.map((subscript) =>
    isRepeatable(subscript) && !somePart(subscript, isChanged)
      ? subscript
      : hold(context, "index", subscript),
  );
  return { ...place, expression: { ...target, subscripts } };
}

/** LSET, RSET, and MID$ on the left. */
export function lowerUpdate(
  context: Context,
  { builtin, onField, inPlace }: Command,
  formula: Reference,
  args: Expression[],
): void {
  const written = lowerReference(context, formula);
  asString(context, written);
  if (written.fieldKey && onField)
    return void context.steps.perform(onField, written.fieldKey, ...args);
  const place = pin(context, written, []);
  const old = place.expression;
  if (inPlace && isSame(old, args[args.length - 1]))
    assign(context, place, call(inPlace, old, ...args.slice(0, -1)));
  else if (builtin) assign(context, place, call(builtin, old, ...args));
}

export function lowerSwap(context: Context, formulas: Reference[]): void {
  const places = formulas.map((formula) => lowerReference(context, formula));
  if (places[0].type !== places[1].type) {
    // Both have come into being by now, which a later SWAP can tell.
    for (const place of context.survey.hasHandler ? places : [])
      if (place.expression.kind === "variable")
        assign(context, place, valueAt(context, place).expression);
    throw mismatch(context, "SWAP needs two variables of the same type.", formulas[1]);
  }
  const targets = places.map(({ expression }) => expression);
  const [first, second] = targets;
  const isKnown = context.extension || places[1].fieldKey || isSame(first, second);
  if (second.kind === "variable" && !isKnown) requireExistence(context, second.variable);
  const [left, right] = places.map((place) => pin(context, place, targets));
  const saved = hold(context, "swapped", valueAt(context, left).expression);
  assign(context, left, valueAt(context, right).expression);
  assign(context, right, saved);
}
