import type { Builtin } from "@ungoto/syntax/builtin";
import type { Parameter, Signature } from "@ungoto/syntax/dialects/dialect";
import type { Formula, Located } from "@ungoto/syntax/parse/tree";
import { report, spanOf, StatementFault, syntaxFault, type Context } from "./context.ts";
import { constantOf, type Expression } from "./ir/expression.ts";
import { pointerTo } from "./memory/pointer-to.ts";
import {
  asBoxed,
  asExtended,
  asItIs,
  asNumber,
  asString,
  call,
  constant,
  resultOf,
  type Value,
} from "./values.ts";

type Conditions = Pick<Signature, "only" | "when" | "host" | "caveat" | "error">;

export interface Candidate<Overload> {
  overload: Overload;
  /** One for each value. */
  takes: Parameter[];
}

function accepts(parameter: Parameter, { type }: Value): boolean {
  if (["any", "plain", "place", "unused"].includes(parameter)) return true;
  if (parameter === "integer") return type === "integer" || type === "boolean";
  if (parameter === "double" || parameter === "string") return type === parameter;
  return type !== "string";
}

/** The first that fits, or else the last, whose conversions will then name the fault. */
export function chooseOverload<Overload extends Conditions>(
  context: Context,
  keyword: string,
  candidates: Candidate<Overload>[],
  values: Value[],
  at: Located,
): Candidate<Overload> {
  const constants = values.map(({ expression }) => constantOf(expression));
  const possible = candidates.filter(
    ({ overload: { only, when }, takes }) =>
      takes.length === values.length &&
      (only ?? context.numbers) === context.numbers &&
      (when?.(constants) ?? true),
  );
  const chosen =
    possible.find(({ takes }) => takes.every((take, index) => accepts(take, values[index]))) ??
    possible.at(-1);
  if (!chosen) throw syntaxFault(context, `${keyword} cannot be used in this way.`, at);
  const { error, host, caveat } = chosen.overload;
  if (error === context.dialect.errors.syntax && caveat) throw syntaxFault(context, caveat, at);
  if (error) {
    const message = `This machine cannot run ${keyword} here.${caveat ? ` ${caveat}` : ""}`;
    throw new StatementFault("other", error, message, at);
  }
  if (host) {
    const message = `${keyword} needs ${host}. What the runtime does not model is left to the host.`;
    report(context, { rule: "needs-host", severity: "warning", message }, at);
  }
  if (caveat) report(context, { rule: "not-converted", severity: "warning", message: caveat }, at);
  return chosen;
}

/** For what the grammar itself knows, but a dialect lists among its functions in order to refuse. */
export function refuseIfLacking(context: Context, keyword: string, at: Formula): void {
  if (keyword in context.dialect.functions) applyFunction(context, keyword, [], at);
}

export function pass(context: Context, value: Value, parameter: Parameter): Expression {
  switch (parameter) {
    case "number":
    case "integer":
      return asNumber(context, value);
    case "extended":
      return asExtended(context, value);
    case "double":
    case "widened":
      return asBoxed(context, value);
    case "string":
      return asString(context, value);
    case "plain":
      return value.type === "string" ? value.expression : asNumber(context, value);
    case "any":
    case "unused":
      return asItIs(context, value);
    case "place":
      return value.expression;
  }
}

export function inOrder(args: Expression[], order?: number[]): Expression[] {
  return order?.map((index) => args[index]) ?? args;
}

/** One of the dialect's functions, or of the operators that its table lists with them. */
export function applyFunction(
  context: Context,
  keyword: string,
  values: Value[],
  at: Formula,
): Value {
  const candidates = (context.dialect.functions[keyword] ?? []).map((overload) => ({
    overload,
    takes: overload.takes,
  }));
  const { overload } = chooseOverload(context, keyword, candidates, values, at);
  const { builtin, extended, guard, gives, takes } = overload;
  const passed = values.flatMap((value, index) =>
    takes[index] === "unused" ? [] : pass(context, value, takes[index]),
  );
  if (takes[0] === "place") return pointerTo(context, overload, values[0], at);
  const args = inOrder(passed, overload.order);
  const span = spanOf(context, at);
  const type = gives !== "same" ? gives : values[0].type === "double" ? "double" : "single";
  if (!builtin) return resultOf(context, { ...args[0], span }, type);
  if (guard) args[0] = call(guard, args[0]);
  if (overload.leading !== undefined) args.unshift(constant(overload.leading));
  const callOf = (callee: Builtin, given = args): Expression => {
    return { kind: "builtin", builtin: callee, args: given, span };
  };
  const result = resultOf(context, callOf(builtin), type);
  if (overload.narrowed) {
    const narrowed = callOf(overload.narrowed);
    return context.numbers === "exact" ? { ...result, narrowed } : { type, expression: narrowed };
  }
  if (extended) return { ...result, extended: callOf(extended) };
  // ABS only changes the sign, so the extra byte goes through it.
  const carried = builtin.meaning === "absolute" && values[0].extended;
  return carried ? { ...result, extended: callOf(builtin, [carried]) } : result;
}
