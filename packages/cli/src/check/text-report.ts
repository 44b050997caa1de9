import { say, sayTally } from "../messages.ts";
import { renderDiagnostic } from "../render-diagnostic.ts";
import { counted, paintFor } from "../style.ts";
import { printResult } from "../write-files.ts";
import { countFindings, type Checked, type Report } from "./report.ts";

export function printFindings({ file, diagnostics }: Checked): void {
  const paint = paintFor(process.stdout);
  printResult(diagnostics.map((item) => `${renderDiagnostic(item, file, paint)}\n`).join(""));
}

export function saySummary(report: Report, passedOver: number): void {
  const { checked, failed } = report;
  const { errors, warnings, info } = countFindings(report);
  const hidden = checked.reduce((sum, each) => sum + each.hidden, 0);
  const parts = [
    `${counted(errors, "error")} and ${counted(warnings, "warning")} in ${counted(checked.length, "listing")}`,
    info && `${info} info`,
    hidden && `${hidden} info hidden (--info shows all)`,
    failed.length && `${failed.length} could not be checked`,
  ];
  sayTally(parts, passedOver);
}

/** Prints a patch. A line can be typed over only once, so it gets its likeliest correction. */
export function printFixes({ diagnostics }: Checked): void {
  const rows = new Map<number, string>();
  let left = 0;
  for (const { fix = [], severity, fixGivesWay } of diagnostics) {
    if (fixGivesWay) continue;
    const isFree = fix.every((row) => (rows.get(parseInt(row)) ?? row) === row);
    if (isFree) for (const row of fix) rows.set(parseInt(row), row);
    if (severity !== "info" && (!isFree || fix.length === 0)) left++;
  }
  for (const row of diagnostics.flatMap(({ fix = [], fixGivesWay }) => (fixGivesWay ? fix : []))) {
    if (!rows.has(parseInt(row))) rows.set(parseInt(row), row);
  }
  const inOrder = [...rows].sort(([first], [second]) => first - second);
  printResult(inOrder.map(([, row]) => `${row}\n`).join(""));
  say(
    `${counted(rows.size, "line")} proposed; ${counted(left, "finding")} left without a correction.`,
  );
}
