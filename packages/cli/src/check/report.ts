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

export function countOf({ checked }: Report, severity: Severity): number {
  const all = checked.flatMap(({ diagnostics }) => diagnostics);
  return all.filter((diagnostic) => diagnostic.severity === severity).length;
}
