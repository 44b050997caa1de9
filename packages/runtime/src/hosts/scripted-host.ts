import type { Files, Host, Screen } from "../core/host.ts";
import { memoryFiles } from "./memory-files.ts";
import { stillClock } from "./still-clock.ts";

export interface Script {
  /** The lines typed at prompts. */
  input?: readonly string[];
  /** One character for each look at the keyboard; "\0" is no key. */
  keys?: string;
  /** Without it RND starts as at power-on. */
  seed?: number;
  /** An empty disk in memory, unless given. */
  files?: Files;
}

export interface ScriptedHost extends Host {
  /** All that was printed so far, typed lines included. */
  output(): string;
  /** The screen's rows without trailing blanks, if the machine has a screen. */
  screen(): string[] | undefined;
  /** All that went to the printer. */
  printed(): string;
}

function rowsOf({ cells, columns, rows }: Screen): string[] {
  return Array.from({ length: rows }, (_, row) =>
    cells
      .slice(row * columns, (row + 1) * columns)
      .map((cell) => cell.glyph)
      .join("")
      .replace(/ +$/, ""),
  );
}

/** A host for one repeatable run. It never waits, and the run ends when lines or keys run out. */
export function scriptedHost(script: Script = {}): ScriptedHost {
  const lines = (script.input ?? []).values();
  const keys = [...(script.keys ?? "")].values();
  const clock = stillClock();
  let output = "";
  let printed = "";
  let screen: Screen | undefined;
  return {
    seed: script.seed,
    files: script.files ?? memoryFiles(),
    now: clock.now,
    write(text) {
      clock.noteActivity();
      output += text;
    },
    draw(current) {
      screen = current;
    },
    printer(text) {
      printed += text;
    },
    readLine: () => lines.next().value,
    readKey() {
      clock.noteActivity();
      const key = keys.next().value;
      return key === "\0" ? "" : key;
    },
    output: () => output,
    screen: () => screen && rowsOf(screen),
    printed: () => printed,
  };
}
