import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileError, UserError } from "./failure.ts";
import { STANDARD_INPUT } from "./read-file.ts";

export interface OutputFile {
  path: string;
  text: string;
}

export function statOf(path: string): fs.Stats | undefined {
  try {
    return path === STANDARD_INPUT ? fs.fstatSync(0) : fs.statSync(path);
  } catch {
    // Whatever is wrong with the path is reported when it is read or written.
    return undefined;
  }
}

/** Tells a file under any of its names and links. */
function identify(path: string): string | undefined {
  const stats = statOf(path);
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** A device or a named pipe, which is written to and not replaced. */
export function isStream(path: string): boolean {
  const stats = statOf(path);
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

function attempt(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
}

/** Writes a command's result to standard output. */
export function printResult(text: string): void {
  // When that is a file and the disk fills up, `process.stdout` drops the rest without a word.
  if (fs.fstatSync(1).isFile()) attempt("to standard output", () => fs.writeFileSync(1, text));
  else process.stdout.write(text);
}

/** Writes files whole or not at all, and never over the files that a command has read. */
export class Writer {
  readonly #inputs: Set<string | undefined>;

  constructor(inputs: string[]) {
    this.#inputs = new Set(inputs.map(identify));
    this.#inputs.delete(undefined);
  }

  /** Every file is drafted beside its place before any of them is moved in. */
  write(files: OutputFile[]): void {
    for (const { path } of files) this.check(path);
    const drafts: { path: string; draft: string; target: string }[] = [];
    try {
      for (const { path, text } of files) {
        attempt(path, () => {
          if (isStream(path)) return fs.writeFileSync(path, text);
          const old = statOf(path);
          const target = old ? fs.realpathSync(path) : path;
          const draft = join(dirname(target), `.ungoto-${randomUUID()}`);
          if (!statOf(dirname(target))) fs.mkdirSync(dirname(target), { recursive: true });
          const descriptor = fs.openSync(draft, "wx", old?.mode);
          drafts.push({ path, draft, target });
          try {
            fs.writeFileSync(descriptor, text);
          } finally {
            fs.closeSync(descriptor);
          }
        });
      }
      for (const { path, draft, target } of drafts)
        attempt(path, () => fs.renameSync(draft, target));
    } finally {
      for (const { draft } of drafts) fs.rmSync(draft, { force: true });
    }
  }

  /** A command's one result: to the file given with -o, else to standard output. */
  writeResult(path: string | undefined, text: string): void {
    if (path === undefined || path === "-") printResult(text);
    else this.write([{ path, text }]);
  }

  check(path: string): void {
    if (this.#inputs.has(identify(path))) {
      throw new UserError(`will not write over the input ${path}`);
    }
    if (statOf(path)?.isDirectory()) throw new UserError(`cannot write ${path}: it is a folder`);
  }
}
