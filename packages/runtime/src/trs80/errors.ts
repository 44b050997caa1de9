import { leaveHandler, trap } from "../core/error-trap.ts";
import { BasicError } from "../core/errors.ts";
import { wholeIn } from "../core/whole.ts";

/** In the order of their codes, from 1. */
const MESSAGES =
  /* @__PURE__ */ "NF SN RG OD FC OV OM UL BS DD /0 ID TM OS LS ST CN NR RW UE MO FD L3".split(" ");

/** ERROR takes codes that have no message of their own. */
const raisedCodes = /* @__PURE__ */ new WeakMap<BasicError, number>();

/** ERROR. Not typed `never`, since tsc would then misjudge the converted code that follows it. */
export function raise(code: number): void {
  const whole = wholeIn(code, 1, 255);
  const error = new BasicError(MESSAGES[whole - 1] ?? "UE");
  raisedCodes.set(error, whole);
  throw error;
}

/** ERR, from which the code is ERR/2+1. */
export function err(): number {
  const { pending } = trap();
  if (!pending) return 0;
  const code = raisedCodes.get(pending) ?? MESSAGES.indexOf(pending.message) + 1;
  return ((code - 1) * 2) & 255;
}

export function resume(): void {
  leaveHandler("RW");
}
