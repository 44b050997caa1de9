import { total, type BasicType } from "@ungoto/syntax/dialects";
import type { Expression } from "../ir/expression.ts";
import { MARKED as SHARED_MARKS } from "../names.ts";
import type { Value } from "../value.ts";

export type ScalarKind = BasicType | "long";

export interface Scalar {
  kind: ScalarKind;
  /** For `STRING * n`. */
  length?: number;
}

export interface RecordType {
  kind: "record";
  /** By name in capitals. */
  fields: Map<string, { spelling: string; type: DataType }>;
}

export type DataType = Scalar | RecordType;

/** A record is kept as one variable for each of its plain fields. */
interface Leaf {
  /** `.at.x`, or nothing for a scalar itself. */
  path: string;
  type: Scalar;
}

export const MARKED: Record<string, ScalarKind | undefined> = { ...SHARED_MARKS, "&": "long" };

const SIZES = { integer: 2, long: 4, single: 4, double: 8 };

export function leavesOf(type: DataType): Leaf[] {
  if (type.kind !== "record") return [{ path: "", type }];
  return [...type.fields.values()].flatMap((field) =>
    leavesOf(field.type).map((leaf) => ({ ...leaf, path: `.${field.spelling}${leaf.path}` })),
  );
}

/** In bytes. A string with no fixed length counts for nothing. */
export function sizeOf(type: DataType): number {
  if (type.kind !== "record") return type.kind === "string" ? (type.length ?? 0) : SIZES[type.kind];
  return leavesOf(type).reduce((size, leaf) => size + sizeOf(leaf.type), 0);
}

/** Strings of any lengths are alike; records must be of the one TYPE. */
export function areAlike(first: DataType, second: DataType): boolean {
  return first.kind === "record" ? first === second : first.kind === second.kind;
}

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
    wide: undefined,
    precision: undefined,
    toStore: undefined,
  };
}

export function kindOf({ type, isLong }: Typed): ScalarKind {
  return isLong ? "long" : type === "boolean" ? "integer" : type;
}

export function isWhole(kind: ScalarKind): kind is "integer" | "long" {
  return kind === "integer" || kind === "long";
}
