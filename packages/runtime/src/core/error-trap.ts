import type { BasicError } from "./basic-error.ts";
import { asBasicError, fail } from "./errors.ts";
import { perSession } from "./machine.ts";

interface Trap {
  /** An ON ERROR is in force. */
  on: boolean;
  /** The error being handled, until RESUME. */
  pending?: BasicError;
  /** What ERR tells of. Unlike `pending`, it outlasts CLEAR. */
  unresumed?: BasicError;
  /** The last error trapped, and its line. */
  last?: BasicError;
  line: number;
}

/** Dialects work out ERR from this, since their codes differ. */
export const trap = /* @__PURE__ */ perSession((): Trap => ({ on: false, line: 0 }));

/** ON ERROR GOTO a line. */
export function trapErrors(): void {
  trap().on = true;
}

/** ON ERROR GOTO 0. Inside a handler it makes the pending error fatal. */
export function stopTrapping(): void {
  const state = trap();
  state.on = false;
  if (state.pending) throw state.pending;
}

/**
 * Opens every `catch`, and records a BASIC error raised in `line`. Throws it on if it is anything
 * else, if errors are not being trapped or if the handler is already at work.
 */
export function caught(thrown: unknown, line = 0): void {
  const state = trap();
  const error = asBasicError(thrown);
  if (!error || error.unsupported || !state.on || state.pending) throw thrown;
  state.pending = state.unresumed = state.last = error;
  state.line = error.line ?? line;
}

/** RESUME's bookkeeping. `message` is the machine's error for a RESUME with nothing to resume. */
export function leaveHandler(message: string): void {
  const state = trap();
  if (!state.pending) fail(message);
  state.pending = state.unresumed = undefined;
}

/** Running off the end of the listing, which inside a handler is the error `message`. */
export function requireResumed(message: string): void {
  if (trap().pending) fail(message);
}

/** CLEAR and RUN switch trapping off, and leave the handler. */
export function forgetHandler(): void {
  Object.assign(trap(), { on: false, pending: undefined });
}

export function erl(): number {
  return trap().line;
}
