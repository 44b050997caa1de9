import type { SourceFile } from "@ungoto/api";
import { checkFileSize, MAX_FILE_BYTES } from "@ungoto/syntax/read";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { fileError, UserError } from "./failure.ts";

export const STANDARD_INPUT = "-";

export function displayName(path: string): string {
  return path === STANDARD_INPUT ? "stdin" : path;
}

export function readText(path: string | URL, name = path): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    throw fileError(`read ${name}`, error);
  }
}

function chunksOf(path: string): Iterable<Buffer> | AsyncIterable<Buffer> {
  if (path === STANDARD_INPUT) return process.stdin;
  // A stream takes far longer to set up than a listing takes to read.
  const stats = statSync(path);
  const isSmall = stats.isFile() && stats.size > 0 && stats.size <= MAX_FILE_BYTES;
  return isSmall ? [readFileSync(path)] : createReadStream(path);
}

/** Reads a file, or standard input for "-". It stops at the size limit, so an endless stream ends too. */
export async function readFile(path: string): Promise<SourceFile> {
  const name = displayName(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of chunksOf(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    const isFolder = (error as NodeJS.ErrnoException).code === "EISDIR";
    throw isFolder
      ? new UserError(`cannot read ${name}: it is a folder`)
      : fileError(`read ${name}`, error);
  }
  checkFileSize(name, size);
  return { name, content: Buffer.concat(chunks) };
}
