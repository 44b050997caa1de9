import { countOf, type Report } from "./report.ts";

/** Raised when a field is removed or changes its meaning. */
const VERSION = 1;

export function jsonReport(report: Report): object {
  return {
    version: VERSION,
    files: report.checked.map(({ file, dialect, diagnostics }) => ({ file, dialect, diagnostics })),
    failures: report.failed.map(({ file, message }) => ({ file, message })),
    summary: {
      errors: countOf(report, "error"),
      warnings: countOf(report, "warning"),
      info: countOf(report, "info"),
    },
  };
}
