import type { PrintItem } from "../core/dialect.ts";

/** What LPRINT and PRINT# print on. */
export interface Device<Item = PrintItem> {
  print(...items: Item[]): void;
  println(...items: Item[]): void;
}

/** A device that is ordinary printing, with output turned elsewhere for the while. */
export function redirected<Item>(
  { print, println }: Device<Item>,
  divert: () => void,
  restore: () => void,
): Device<Item> {
  const through =
    (statement: typeof print) =>
    (...items: Item[]): void => {
      divert();
      try {
        statement(...items);
      } finally {
        restore();
      }
    };
  return { print: through(print), println: through(println) };
}
