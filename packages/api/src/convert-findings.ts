import type { Diagnostic } from "@ungoto/base";
import type { Analysis } from "./analysis.ts";

/** What `convert` takes from `check`. */
export interface Findings {
  /** A comment for each suspect jump. */
  notes: { line: number; text: string }[];
  warnings: Diagnostic[];
  /** Conversion's own diagnostics, with `check`'s errors added or put in their place. */
  addedTo(diagnostics: Diagnostic[]): Diagnostic[];
}

export function keyOf({ rule, line, place }: Diagnostic): string {
  return `${rule} ${line} ${place?.row} ${place?.column}`;
}

export function findingsFor({ faults }: Analysis): Findings {
  const warnings = faults.filter(({ severity }) => severity === "warning");
  const errors = faults.filter(({ severity }) => severity === "error");
  const notes = new Map<number, string>();
  for (const { jump, message } of warnings)
    if (jump && !notes.has(jump.from)) notes.set(jump.from, message);
  return {
    notes: [...notes].map(([line, message]) => ({
      line,
      text: `Line ${line} is suspect. ${message}`,
    })),
    warnings,
    addedTo(diagnostics) {
      const [own, fuller] = [
        new Set(diagnostics.map(keyOf)),
        new Map(errors.map((error) => [keyOf(error), error])),
      ];
      return [
        ...diagnostics.map((diagnostic) => fuller.get(keyOf(diagnostic)) ?? diagnostic),
        ...errors.filter((error) => !own.has(keyOf(error))),
      ];
    },
  };
}
