import type { CheckResult } from "@ungoto/api/check";
import type { Severity } from "@ungoto/base";
import type { Failure } from "../failure.ts";

export interface Checked extends CheckResult {
  file: string;
  /** How many info findings were left out. */
  hidden: number;
}

export interface Report {
  checked: Checked[];
  /** The files that could not be checked. */
  failed: (Failure & { file: string })[];
}

/** Raised when a field of the JSON report is removed or changes its meaning. */
const VERSION = 1;

export function countFindings({ checked }: Report): Record<"errors" | "warnings" | "info", number> {
  const all = checked.flatMap(({ diagnostics }) => diagnostics);
  const count = (wanted: Severity): number =>
    all.filter(({ severity }) => severity === wanted).length;
  return { errors: count("error"), warnings: count("warning"), info: count("info") };
}

export function jsonReport(report: Report): object {
  return {
    version: VERSION,
    files: report.checked.map(({ file, dialect, diagnostics }) => ({ file, dialect, diagnostics })),
    failures: report.failed.map(({ file, message }) => ({ file, message })),
    summary: countFindings(report),
  };
}
