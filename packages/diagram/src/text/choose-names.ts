import type { Diagnostic } from "@ungoto/base";
import { applyChoices, surveyProgram, type Entry, type NamesFile } from "@ungoto/emit/names";
import type { StructuredProgram } from "@ungoto/structure/tree";

/** Matches a names file against the converted program, so that each key means what it does there. */
export function chooseNames(
  converted: StructuredProgram,
  file: NamesFile,
): { entries: Entry[]; diagnostics: Diagnostic[] } {
  const { entries } = surveyProgram(converted);
  return { entries, diagnostics: applyChoices(entries, file) };
}
