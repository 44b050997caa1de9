export type Severity = "error" | "warning" | "info";

/** A stretch of one row of a user's file. Rows and columns count from 1. */
export interface Place {
  file: string;
  row: number;
  column: number;
  length: number;
  /** The whole row as the user sees it, to draw a caret under. */
  text: string;
}

/** Another place that bears on a finding. */
export interface Related {
  line?: number;
  place?: Place;
  message: string;
}

export interface Diagnostic {
  rule: string;
  severity: Severity;
  /** The BASIC line. */
  line?: number;
  message: string;
  place?: Place;
  related?: Related[];
  /** Whole BASIC lines that correct the fault, in the form that a patch takes. */
  fix?: string[];
}

/** Input that cannot be worked on at all. Its message names the cause and the place. */
export class InputError extends Error {
  override readonly name = "InputError";
}
