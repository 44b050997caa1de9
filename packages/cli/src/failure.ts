import { InputError } from "@ungoto/base";
import { getSystemErrorMap } from "node:util";

export const EXIT = {
  done: 0,
  listingAtFault: 1,
  /** Wrong usage, or a file that cannot be read or written. */
  cannotProceed: 2,
  ourFault: 70,
  /** As `timeout` and the shell report these. */
  timedOut: 124,
  /** Plus the signal's number. */
  signalled: 128,
} as const;

/** Something that the user can put right. Its message is shown as it is. */
export class UserError extends Error {}

export interface Failure {
  message: string;
  status: number;
}

export function describeFailure(error: unknown): Failure {
  if (error instanceof UserError || error instanceof InputError) {
    return { message: error.message, status: EXIT.cannotProceed };
  }
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return {
    message: `This is a fault in ungoto. Please report it, with the listing and the command.\n${detail}`,
    status: EXIT.ourFault,
  };
}

/** Turns the system's complaint into one such as "cannot read a.bas: permission denied". */
export function fileError(attempt: string, error: unknown): UserError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new UserError(`cannot ${attempt}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
}
