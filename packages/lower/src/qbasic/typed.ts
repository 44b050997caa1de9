import { total } from "@ungoto/syntax/dialects/builtins";
import type { Expression } from "../ir/expression.ts";
import type { Value } from "../value.ts";
import type { ScalarKind } from "./data-types.ts";

/**
 * Doubles have bits to `spare` for further arithmetic on a value, or enough only if it is the `last`
 * before it is rounded or tested. A DOUBLE, and what is wide already, is `full`.
 */
export type Precision = "spare" | "last" | "full";

/** To the shared lowering a LONG is a double, as it is to QBasic's functions and to PRINT. */
export interface Typed extends Value {
  isLong?: boolean;
  /** It has no more precision than its type holds. */
  isRounded?: boolean;
  /** With all 64 bits, if `expression` makes do with doubles. */
  wide?: Expression;
  precision?: Precision;
  /** A plainer form than `expression`, good only for storing in a SINGLE. */
  toStore?: Expression;
}

const LONG = total("long", "opaque");

export function typed(kind: ScalarKind, expression: Expression, isRounded = false): Typed {
  return {
    type: kind === "long" ? "double" : kind,
    isLong: kind === "long",
    box: kind === "long" ? LONG : undefined,
    expression,
    isRounded,
  };
}

export function kindOf({ type, isLong }: Typed): ScalarKind {
  return isLong ? "long" : type === "boolean" ? "integer" : type;
}

export function isWhole(kind: ScalarKind): kind is "integer" | "long" {
  return kind === "integer" || kind === "long";
}
