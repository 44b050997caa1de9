import type { Reading } from "@ungoto/api/listings";
import type { Diagnostic } from "@ungoto/base";
import { describeFailure, type Failure } from "./failure.ts";
import { renderDiagnostic } from "./render-diagnostic.ts";
import { counted, paintFor, printable, takesControlCodes } from "./style.ts";

/** Writes to standard error. The text may quote a listing or a file name. */
export function say(message: string): void {
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}

/** Draws over the last status. Off a terminal there is none. */
export function showStatus(text = ""): void {
  if (!takesControlCodes(process.stderr)) return;
  process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}

/** Says what went wrong. `file` is for a command that has several. */
export function sayFailure(error: unknown, file = ""): Failure {
  const { message, status } = describeFailure(error);
  say(`ungoto: ${message.includes(file) ? "" : `${file}: `}${message}`);
  return { message, status };
}

/** Sums up a command's work on several files. A part that is 0 is left out. */
export function sayTally(parts: (string | number)[], passedOver: number): void {
  const all = [...parts, passedOver && `passed over ${counted(passedOver, "other file")}`];
  say(`${all.filter(Boolean).join("; ")}.`);
}

/** Says which dialect was detected and why, if the choice was close or may be to blame; and whether it did. */
export function sayDialect(
  file: string,
  reading: Omit<Reading, "diagnostics">,
  hasGoneWrong: boolean,
): boolean {
  const { dialect, detection, isCloseChoice } = reading;
  if (!detection || !(isCloseChoice || hasGoneWrong)) return false;
  say(`${file}: read as ${dialect}: ${detection}`);
  return true;
}

export function hasErrors({ diagnostics }: Pick<Reading, "diagnostics">): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

/** Shows the diagnostics, after the dialect if that is worth saying; and gives whether it was. */
export function sayReading(file: string, reading: Reading & { warnings?: Diagnostic[] }): boolean {
  const isDialectSaid = sayDialect(file, reading, hasErrors(reading));
  const paint = paintFor(process.stderr);
  const shown = [...reading.diagnostics, ...(reading.warnings ?? [])];
  process.stderr.write(shown.map((item) => renderDiagnostic(item, file, paint)).join(""));
  return isDialectSaid;
}
