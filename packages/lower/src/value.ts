import type { Builtin } from "@ungoto/syntax";
import type { BasicType } from "@ungoto/syntax/dialects";
import type { Formula } from "@ungoto/syntax/parse";
import type { Expression, Target } from "./ir/expression.ts";

/** An expression with BASIC's type for it. */
export interface Value {
  type: BasicType | "boolean";
  /** As it would be stored. */
  expression: Expression;
  /** On the 6502, as it stands in the accumulator, if that may differ. */
  extended?: Expression;
  /** For a double, a shorter way to have it as a single. */
  narrowed?: Expression;
  /** What boxes it for the runtime, if that is not the dialect's usual way with a double. */
  box?: Builtin;
}

export interface Place {
  type: BasicType;
  expression: Target;
  /** If FIELD names it, its value is kept by the runtime under this key. */
  fieldKey?: Expression;
  /** What is stored for a value, if `type` does not tell. */
  convert?(value: Value): Expression;
}

/** A value that the machine has worked out, and not yet used. */
export interface Operand {
  formula: Formula;
  value: Value;
  /** Working it out would stop the run for want of a host, and hide the listing's own fault. */
  isForeign: boolean;
  /** The one that was worked out before it. */
  below: Operand | undefined;
}

/** What a number's spelling stands for, wherever it is written. */
export interface Reading {
  type: BasicType;
  value: number;
  /** Without its type mark. */
  text: string;
  /** How the machine reads it, if not exactly; and with the extra byte. */
  reader?: Builtin;
  extended?: Builtin;
}
