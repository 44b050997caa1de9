import { builtin } from "./node.ts";
import { STDIN } from "./streams.ts";

/** Runs `stty` on the terminal; undefined if that cannot be done. */
export function stty(...args: string[]): string | undefined {
  const { status, stdout } = builtin("child_process").spawnSync("stty", args, {
    stdio: [STDIN, "pipe", "ignore"],
    encoding: "utf8",
  });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Has keys arrive one by one, unechoed, and reads return at once. Gives what undoes that.
 * Node's own raw mode would turn Ctrl-C into a key, which an endless loop would never read. Here
 * it stays a signal, and Node puts the terminal's modes back itself when a signal ends it.
 */
export function takeKeyboard(): (() => void) | undefined {
  const saved = stty("-g");
  if (!saved) return undefined;
  stty("-icanon", "-echo", "min", "0", "time", "0", "susp", "undef");
  return () => void stty(saved);
}
