import { partial, WRITES, type BasicType, type Signature } from "@ungoto/syntax/dialects";
import type { Located } from "@ungoto/syntax/parse";
import { call, constant } from "../build.ts";
import { spanOf, syntaxFault, typeOfName, warn, type Context } from "../context.ts";
import { requireExistence } from "../formulas/values.ts";
import { variableOf } from "../ir/walk.ts";
import { keyOf } from "../names.ts";
import type { Value } from "../value.ts";

const UNSUPPORTED = partial("unsupportedNumber", "number", WRITES);

/** An assignment makes its own variable first, and what is worked out again later is not checked. */
function mayBeUnmade(context: Context, key: string): boolean {
  const { statement } = context.entry;
  if (statement.kind !== "assign") return !["define", "for", "while"].includes(statement.kind);
  const { name } = statement.target;
  return keyOf(name, typeOfName(context, name)) !== key;
}

/** VARPTR. A file's block, a string that FIELD names and a function's parameter have no address here. */
export function pointerTo(
  context: Context,
  { builtin, gives }: Signature,
  { expression }: Value,
  at: Located,
): Value {
  const type = gives as BasicType;
  const written = context.entry.source.line.text.slice(at.start, at.end);
  const isFile = /^[( ]*VARPTR *\( *#/.test(written);
  const isPlace = expression.kind === "variable" || expression.kind === "element";
  const key = isPlace && !isFile ? context.names.keys.get(variableOf(expression)) : undefined;
  if (key && builtin) {
    context.program.hasVarptr = true;
    if (expression.kind === "variable" && !context.extension && mayBeUnmade(context, key))
      requireExistence(context, expression.variable);
    return {
      type,
      expression: { ...call(builtin, constant(key), expression), span: spanOf(context, at) },
    };
  }
  const isFielded =
    expression.kind === "builtin" && expression.builtin === context.dialect.fields?.read;
  if (!isFile && !isPlace && !isFielded)
    throw syntaxFault(context, "A variable is needed here.", at);
  const message = "This VARPTR cannot be converted, so a run that reaches it stops there.";
  warn(context, "not-converted", message, at);
  return { type, expression: call(UNSUPPORTED, constant("VARPTR")) };
}
