import { print, println } from "../core/output.ts";
import type { PrintItem } from "../core/dialect.ts";

/** What LPRINT and PRINT# print on. */
export interface Device {
  print(...items: PrintItem[]): void;
  println(...items: PrintItem[]): void;
}

/** A device that is ordinary printing, with output turned elsewhere for the while. */
export function redirected(divert: () => void, restore: () => void): Device {
  const through =
    (statement: typeof print) =>
    (...items: PrintItem[]): void => {
      divert();
      try {
        statement(...items);
      } finally {
        restore();
      }
    };
  return { print: through(print), println: through(println) };
}
