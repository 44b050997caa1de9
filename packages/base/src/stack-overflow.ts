/** A browser's stack is smaller than Node's. Firefox calls its overflow an InternalError. */
export function isStackOverflow(thrown: unknown): boolean {
  return thrown instanceof Error && /call stack size|too much recursion/.test(thrown.message);
}
