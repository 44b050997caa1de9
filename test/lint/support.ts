import { checkListing, type CheckOptions } from "@ungoto/api/check";

/** The findings in a listing whose lines are parted by `|`. */
export function findings(lines: string, options: CheckOptions = {}) {
  return checkListing(lines.replaceAll("|", "\n"), { dialect: "altair", ...options }).diagnostics;
}

/** Each error and warning as "line rule". */
export function faults(lines: string, options: CheckOptions = {}) {
  return findings(lines, options)
    .filter(({ severity }) => severity !== "info")
    .map(({ line, rule }) => `${line} ${rule}`);
}
