import { flush } from "../../core/output.ts";
import type { Numeric } from "../../double/double.ts";
import { printUsing, type UsingDialect } from "../../using/print-using.ts";
import { fail, illegalCall } from "../errors.ts";
import { printable } from "../numbers/format.ts";
import { display, type Channel } from "./print.ts";

export interface Formatter {
  print(...values: (string | Numeric)[]): void;
  println(...values: (string | Numeric)[]): void;
}

const USING: UsingDialect<Numeric> = {
  stringEdge: "\\",
  wholeString: "&",
  escape: "_",
  exponents: ["^^^^"],
  printable,
  typeMismatch: () => fail("Type mismatch"),
  illegalFormat: illegalCall,
};

/** PRINT USING. All of a statement's values must come in one call. */
export function using(format: string, channel: Channel = display): Formatter {
  function fill(values: (string | Numeric)[], endsLine: boolean): void {
    const device = channel.device();
    printUsing(USING, format, values, (text) => device.write(text));
    if (endsLine) device.newLine();
    flush();
  }
  return { print: (...values) => fill(values, false), println: (...values) => fill(values, true) };
}
