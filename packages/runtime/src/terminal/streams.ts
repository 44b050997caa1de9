// The standard streams, used by descriptor and without the event loop. That works the same in a
// worker thread, and for a program that never awaits.
import { Halt, timer } from "../core/machine.ts";
import { builtin, isWindows } from "./node.ts";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

/** How often to look for input that has not come yet, in milliseconds. */
export const POLL_INTERVAL = 10;

const LONGEST_TIMEOUT = 0x7fffffff;

export function block(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function sleep(milliseconds: number): Promise<void> {
  return timer(Math.min(milliseconds, LONGEST_TIMEOUT));
}

function codeOf(error: unknown): string {
  return (error as { code?: string }).code ?? "";
}

const screens: NodeJS.WriteStream[] = [];

/** Node's own stream for a descriptor that is a terminal. */
export function screenAt(descriptor: number): NodeJS.WriteStream {
  return (screens[descriptor] ??= new (builtin("tty").WriteStream)(descriptor));
}

/** Stops the run if the reader has gone. Any other failure, such as a full disk, is thrown. */
export function writeAll(descriptor: number, text: string): void {
  // Windows' console would take bytes as its old code page.
  if (isWindows() && builtin("tty").isatty(descriptor))
    return void screenAt(descriptor).write(text);
  let bytes = new (builtin("util").TextEncoder)().encode(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(builtin("fs").writeSync(descriptor, bytes));
    } catch (error) {
      if (/^(EPIPE|ECONNRESET|EIO)$/.test(codeOf(error))) throw new Halt("stopped");
      if (codeOf(error) !== "EAGAIN") throw error;
      block(1);
    }
  }
}

/** Makes a reader of standard input: it gives "" if nothing has come yet, and undefined at the end. */
export function inputReader(): () => string | undefined {
  const decoder = new (builtin("util").TextDecoder)();
  const buffer = new Uint8Array(4096);
  return () => {
    try {
      const count = builtin("fs").readSync(STDIN, buffer);
      return count > 0 ? decoder.decode(buffer.subarray(0, count), { stream: true }) : undefined;
    } catch (error) {
      return /^(EAGAIN|EINTR)$/.test(codeOf(error)) ? "" : undefined;
    }
  };
}

/** A program's text with nothing left in it that could command a terminal. */
export function harmless(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) =>
    "\n\r\t\b\x07".includes(control) ? control : control === "\x1b" ? "␛" : "",
  );
}
