// What GW-BASIC stores for each operation of its double-precision vectors, which are MKD$ in hex.
import * as gwbasic from "@ungoto/runtime/gwbasic";

type Numeric = number | gwbasic.Double;

function fromHex(hex: string): gwbasic.Double {
  return gwbasic.cvd(Buffer.from(hex, "hex").toString("latin1"));
}

function toHex(value: Numeric): string {
  return Buffer.from(gwbasic.mkd(value), "latin1").toString("hex");
}

function inDouble(
  operation: (...operands: gwbasic.Double[]) => Numeric,
): (a: string, b?: string) => string {
  return (a: string, b = a): string => toHex(operation(fromHex(a), fromHex(b)));
}

/** Powers and functions work in single precision even on doubles. */
function inSingle(operation: (...operands: number[]) => number): (a: string, b: string) => string {
  return inDouble((a, b) => operation(gwbasic.toSingle(a), gwbasic.toSingle(b)));
}

const FUNCTIONS = ["pow", "sqr", "sin", "cos", "tan", "atn", "log", "exp"] as const;

export const DOUBLE_OPERATIONS = {
  ...Object.fromEntries(FUNCTIONS.map((name) => [name, inSingle(gwbasic[name])])),
  add: inDouble(gwbasic.addDouble),
  sub: inDouble(gwbasic.subDouble),
  mul: inDouble(gwbasic.mulDouble),
  div: inDouble(gwbasic.divDouble),
  int: inDouble(gwbasic.floorDouble),
  format: (a: string): string => gwbasic.str(fromHex(a)),
  val: (text: string): string => toHex(gwbasic.valDouble(text)),
  parse(literal: string): string {
    const digits = literal.replace(/E.*/, "").replace(/\D/g, "").replace(/^0+/, "");
    const isDouble = /[D#]/.test(literal) || (digits.length > 7 && !literal.endsWith("!"));
    return toHex(isDouble ? gwbasic.double(literal) : gwbasic.num(literal));
  },
};
