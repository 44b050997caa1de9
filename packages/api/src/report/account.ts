// One account of a run's error, for the terminal, the library and pages alike.
import type { BasicError } from "@ungoto/runtime/hosts";
import { explainError } from "./explain-error.ts";

/** A `BasicError` as plain data. */
export type Failure = Pick<
  BasicError,
  "message" | "line" | "unsupported" | "fault" | "evidence"
> & {
  stack: string;
};

/** The place in the program at which something was thrown. */
export interface Site {
  /** Such as "line 20" or "row 3"; for edited code, "src/game.ts:12". */
  where: string;
  line?: number;
  /** The listing's row, and the offset in it. */
  text?: string;
  column?: number;
}

export interface Account extends Partial<Site> {
  /** The machine's own. If `unsupported`, a sentence saying what the host lacks. */
  message: string;
  unsupported: boolean;
  /** In plain words. */
  explanation?: string;
}

/** The runtime's own frames lie above the program's, and must not crowd them out of a stack. */
export const STACK_FRAMES = 50;

export function asFailure(error: BasicError): Failure {
  const { message, stack = "", line, unsupported, fault, evidence } = error;
  return { message, stack, line, unsupported, fault, evidence };
}

export function accountOf(failure: Failure, site: Site | undefined): Account {
  const { message, unsupported, line } = failure;
  const explanation = explainError(failure, site?.text?.slice(site.column));
  const elsewhere = line !== undefined && { line, where: `line ${line}` };
  return { ...site, ...elsewhere, message, unsupported, explanation };
}
