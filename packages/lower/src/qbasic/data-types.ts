export type ScalarKind = "integer" | "long" | "single" | "double" | "string";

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
export interface Leaf {
  /** `.at.x`, or nothing for a scalar itself. */
  path: string;
  type: Scalar;
}

export const MARKED: Record<string, ScalarKind | undefined> = {
  "%": "integer",
  "&": "long",
  "!": "single",
  "#": "double",
  $: "string",
};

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
