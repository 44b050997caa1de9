import { convert, type ConvertOptions } from "./convert.ts";
import type { DialectName } from "@ungoto/syntax/listing";
import type { Source } from "./options.ts";

export interface RunOptions extends ConvertOptions {
  /** The lines typed at prompts. When they run out, the run ends with `end: "input"`. */
  input?: string[];
  /** One character for each INKEY$ or GET; "\0" is no key. */
  keys?: string;
  /** A whole number that sets RND going. By default it starts as at power-on. */
  seed?: number | "power-on";
  /** The disk's files by name, for OPEN and CHAIN. The program works on a copy. */
  files?: Record<string, Source>;
  /** Stops the run, even in a tight loop. The promise rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface RunResult {
  dialect: DialectName;
  /** All that was printed, typed lines included. */
  output: string;
  /** The final screen, row by row, for a dialect that has one. */
  screen?: string[];
  /** What went to the printer, if anything did. */
  printed?: string;
  end: "end" | "input" | "error";
  /** The machine's own message, and the BASIC line. */
  error?: { message: string; line?: number };
}

function checkScript({ input = [], keys = "", seed = "power-on" }: RunOptions): void {
  if (!Array.isArray(input) || input.some((line) => typeof line !== "string")) {
    throw new TypeError("input must be an array of strings");
  }
  if (typeof keys !== "string") throw new TypeError("keys must be a string");
  if (seed !== "power-on" && !Number.isSafeInteger(seed)) {
    throw new TypeError('seed must be a whole number or "power-on"');
  }
}

/** Converts a listing and executes the result in a worker. It never waits, and is repeatable. */
export async function run(source: Source, options: RunOptions = {}): Promise<RunResult> {
  const { input, keys, seed, files = {}, signal, numbers, columns } = options;
  checkScript(options);
  signal?.throwIfAborted();
  const program = await convert(source, { ...options, check: false });
  const { dialect } = program;
  const { asError, runConverted } = await import("./run/run-converted.ts");
  const { ending, transcript } = await runConverted(
    program,
    {
      kind: "scripted",
      input,
      keys,
      seed: seed === "power-on" ? undefined : seed,
      files: Object.entries(files).map(([name, contents]) => [
        name,
        typeof contents === "string" ? new TextEncoder().encode(contents) : contents,
      ]),
    },
    { signal, numbers, columns, find: ({ listing }) => listing },
  );
  if (ending.end === "crash") throw asError(ending.error);
  const result: RunResult = { dialect, output: "", ...transcript, end: ending.end };
  if (ending.end === "error")
    result.error = { message: ending.error.message, line: ending.error.line };
  return result;
}
