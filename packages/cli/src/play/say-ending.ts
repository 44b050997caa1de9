import type { Account } from "@ungoto/api/run";
import { EXIT } from "../failure.ts";
import { say } from "../messages.ts";
import { excerpt, indent } from "../render-diagnostic.ts";
import { paintFor, printable } from "../style.ts";

/** Reports a BASIC error in `file`, which may be a place in one, and gives the exit status. */
export function sayError(file: string, account: Account): number {
  const { message, unsupported, where, explanation, text, column = 0 } = account;
  const paint = paintFor(process.stderr);
  const label = paint("red", unsupported ? "stopped" : "BASIC error");
  const place = { text: text ?? "", column: column + 1, length: 1 };
  const details = [
    ...(explanation ? [printable(explanation)] : []),
    ...(text ? excerpt(place, (carets) => paint("red", carets)) : []),
  ];
  const heading = `${paint("bold", printable(file))}: ${label}${where ? ` in ${where}` : ""}`;
  process.stderr.write(
    `${[`${heading}: ${printable(message)}`, ...details.map(indent)].join("\n")}\n`,
  );
  return EXIT.listingAtFault;
}

/** Passes on what the machine said at a STOP, if it said anything, and gives the exit status. */
export function sayEnd(file: string, { message }: { end: string; message?: string }): number {
  if (message) say(`${file}: ${message}`);
  return EXIT.done;
}
