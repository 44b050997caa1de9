import { builtin } from "./node.ts";
import { inputReader, STDIN } from "./streams.ts";

/** A terminal that sends keys one by one, unechoed. */
export interface Keyboard {
  /** What was typed since the last call. */
  read(): string | undefined;
  release(): void;
}

/** Runs `stty` on the terminal; undefined if that cannot be done. */
export function stty(descriptor: number, ...args: string[]): string | undefined {
  const { status, stdout } = builtin("child_process").spawnSync("stty", args, {
    stdio: [descriptor, "pipe", "ignore"],
    encoding: "utf8",
  });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Node's own raw mode would turn Ctrl-C into a key, which an endless loop would never read. This
 * way it stays a signal, and Node puts the terminal's modes back itself when a signal ends it.
 */
export function takeKeyboard(): Keyboard | undefined {
  const saved = stty(STDIN, "-g");
  if (!saved) return undefined;
  stty(STDIN, "-icanon", "-echo", "min", "0", "time", "0", "susp", "undef");
  return { read: inputReader(), release: () => stty(STDIN, saved) };
}

/** For a system without `stty`, such as Windows. Keys arrive only while the program sleeps. */
export function takeRawKeyboard(): Keyboard {
  const stream = new (builtin("tty").ReadStream)(STDIN).setRawMode(true);
  const chunks: unknown[] = [];
  stream.on("data", (chunk) => chunks.push(chunk));
  return {
    read: () => chunks.splice(0).join(""),
    release: () => stream.setRawMode(false).destroy(),
  };
}
