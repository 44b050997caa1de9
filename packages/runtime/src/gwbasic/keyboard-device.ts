// KYBD:, the keyboard as a file. Reading a file never waits, so a read that runs short is made again.
import { BasicError } from "../core/basic-error.ts";
import { perMachine } from "../core/machine.ts";
import type { Handle } from "./files/handles.ts";
import { inkey } from "./keyboard.ts";

const typed = /* @__PURE__ */ perMachine(() => ({ keys: "", taken: 0 }));

/** Ends the run, unless `fromKeyboard` is there to wait for another key. */
class OutOfKeys extends BasicError {
  constructor() {
    super("KYBD: can be read only by a listing that spells its name out", { unsupported: true });
  }
}

export function openKeyboard(): Handle {
  const peek = (): string => {
    const { keys, taken } = typed();
    // No line feed follows a typed return, so none is waited for.
    if (taken < keys.length || (taken === keys.length && keys.endsWith("\r")))
      return keys.charAt(taken);
    throw new OutOfKeys();
  };
  const input = { peek, skip: (): void => void typed().taken++ };
  return { mode: "input", position: 0, input, isAtEnd: () => false };
}

/** A read of a file that may be the keyboard. */
export async function fromKeyboard<Args extends unknown[], Value>(
  read: (...args: Args) => Value,
  ...args: Args
): Promise<Value> {
  for (const state = typed(); ; state.keys += await inkey()) {
    state.taken = 0;
    try {
      const value = read(...args);
      state.keys = state.keys.slice(state.taken);
      return value;
    } catch (error) {
      if (!(error instanceof OutOfKeys)) throw error;
    }
  }
}
