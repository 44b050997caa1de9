import {
  arithmetic,
  constantOf,
  numberLiteral,
  zeroOf,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import * as ts from "../format/code.ts";
import type { Writer } from "./writer.ts";

/** More blanks than this at a list's end are counted, not spelled out. */
const MOST_SPELLED = 6;
/** The same for the empty rows at a table's end. */
const MOST_SPELLED_IN_ROWS = 60;

function lengthFor(bound: Expression): Expression {
  const known = constantOf(bound);
  if (known !== undefined) return numberLiteral(known + 1);
  const isOneLess =
    bound.kind === "arithmetic" && bound.operator === "-" && constantOf(bound.right) === 1;
  return isOneLess ? bound.left : arithmetic("+", bound, numberLiteral(1));
}

function isShort([bound, ...others]: Expression[]): boolean {
  const highest = constantOf(bound) ?? NaN;
  return others.length === 0 && highest >= 0 && highest < MOST_SPELLED && highest % 1 === 0;
}

/** `zeros(9, 9)`, or a table's items in their rows. */
export function writePlainArray(
  writer: Writer,
  { type, bounds, contents: given, plain }: ExpressionOf<"newArray">,
  write: (expression: Expression) => ts.Code,
): ts.Code {
  const name = type === "string" ? "blanks" : "zeros";
  if (plain === "checked") return writer.call(`${name}UpTo`, bounds.map(write));
  const empty = (lengths: Expression[]): ts.Code => writer.call(name, lengths.map(write));
  const { isModern } = writer.draft.program.machine;
  if (!given && bounds.some((bound) => writer.draft.naming.constants.has(bound))) {
    if (isModern) return empty(bounds.map((bound) => arithmetic("+", bound, numberLiteral(1))));
    return writer.call(`${name}UpTo`, bounds.map(write));
  }
  const contents = given ?? (isModern && isShort(bounds) ? [] : undefined);
  if (!contents) return empty(bounds.map(lengthFor));

  const lengths = bounds.map((bound) => (constantOf(bound) as number) + 1);
  const spare = lengths[0] - contents.length;
  if (lengths.length === 1 && spare > MOST_SPELLED)
    return ts.array([...contents.map(write), ts.sequence("...", empty([numberLiteral(spare)]))]);
  const blank = zeroOf({ name: "", type, isArray: false, role: "temporary" });
  let taken = 0;
  const nested = ([length, ...inner]: number[]): ts.Code =>
    ts.array(
      Array.from({ length }, () =>
        inner.length > 0 ? nested(inner) : write(contents[taken++] ?? blank),
      ),
    );
  const [rows, ...inner] = lengths;
  const width = inner.reduce((count, length) => count * length, 1);
  const used = Math.ceil(contents.length / width);
  if ((rows - used) * width <= MOST_SPELLED_IN_ROWS) return nested(lengths);
  const rest = ts.sequence("...", empty([rows - used, ...inner].map(numberLiteral)));
  return ts.array([...Array.from({ length: used }, () => nested(inner)), rest]);
}
