import type { Reading } from "@ungoto/api/load-listing";
import { describeFailure } from "./failure.ts";
import { renderDiagnostic } from "./render-diagnostic.ts";
import { counted, paintFor, printable } from "./style.ts";

/** Writes to standard error. The text may quote a listing or a file name. */
export function say(message: string): void {
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}

/** Says what went wrong, and gives the exit status for it. */
export function sayFailure(error: unknown): number {
  const { message, status } = describeFailure(error);
  say(`ungoto: ${message}`);
  return status;
}

/** Says which dialect was detected and why, and shows the diagnostics. */
export function sayReading(file: string, reading: Reading & { checkWarnings?: number }): void {
  const { dialect, detection, diagnostics, checkWarnings } = reading;
  if (detection) say(`${file}: read as ${dialect}: ${detection}`);
  const paint = paintFor(process.stderr);
  process.stderr.write(diagnostics.map((item) => renderDiagnostic(item, file, paint)).join(""));
  if (checkWarnings) say(`${file}: ungoto check has ${counted(checkWarnings, "warning")}.`);
}
