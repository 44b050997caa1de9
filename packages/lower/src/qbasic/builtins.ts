import { whole } from "@ungoto/syntax/dialects";
import type { FormulaOf } from "@ungoto/syntax/parse";
import { applyFunction } from "../formulas/overloads.ts";
import { constantOf } from "../ir/expression.ts";
import { isWhole, kindOf, typed, type Typed } from "./data-types.ts";
import { checked, convert, printed, wideFunction } from "./numbers.ts";
import { handedOn, precisionOf, widened } from "./precision.ts";
import type { Scoped } from "./scope.ts";

const GIVES_LONG = /^(CLNG|CVL|LOC|LOF|SEEK)$/;

/** One of QBasic's own functions, with the type and the precision of its result. */
export function applyBuiltin(context: Scoped, formula: FormulaOf<"call">, values: Typed[]): Typed {
  const { keyword } = formula;
  const apply = (...args: Typed[]): Typed => applyFunction(context, keyword, args, formula);
  const [value] = values;
  if (GIVES_LONG.test(keyword)) return typed("long", apply(...values).expression);
  switch (keyword) {
    // Within a formula, these change only the type.
    case "CSNG":
    case "CDBL":
      return { ...apply(...values), wide: value.wide, precision: precisionOf(value) };
    case "ABS": {
      const { expression } = apply(...values);
      if (isWhole(kindOf(value))) return checked(context, kindOf(value), expression);
      const wide = value.wide && apply(widened(value)).expression;
      return { ...value, expression, wide, toStore: undefined };
    }
    case "INT":
    case "FIX": {
      const { expression } = apply(value);
      if (isWhole(kindOf(value))) return value;
      const precision = precisionOf(value) === "full" ? "full" : "spare";
      return { ...typed(kindOf(value), expression, value.isRounded), precision };
    }
    // A length that is known spares a check on each string that it goes into.
    case "SPACE$":
    case "STRING$": {
      const { expression } = apply(...values.map(handedOn));
      const count = Math.ceil(constantOf(value.expression) ?? -1);
      if (count < 0 || expression.kind !== "builtin") return typed("string", expression);
      const builtin = { ...expression.builtin, range: whole(0, count) };
      return typed("string", { ...expression, builtin });
    }
    case "STR$":
      return apply(printed(context, value));
    case "MKD$":
    case "MKDMBF$":
      return apply(typed("double", convert(context, value, { kind: "double" })));
    default: {
      const isRounded = /^(RND|TIMER|CVS)$/.test(keyword);
      const plain = { ...apply(...values.map(handedOn)), isRounded };
      return wideFunction(context, keyword, plain, values);
    }
  }
}
