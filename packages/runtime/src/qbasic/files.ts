import { BasicError } from "../core/errors.ts";
import type { RandomFile } from "../gwbasic/files/handles.ts";
import { readItem, sourceOf } from "../gwbasic/files/read.ts";
import { isOpen, open, randomFile } from "../gwbasic/files/statements.ts";
import { val } from "./numbers.ts";

/** INPUT# of a number. */
export function fileNumber(number: number): number {
  return val(readItem(sourceOf(number), true));
}

export function freeFile(): number {
  let number = 1;
  while (isOpen(number)) number++;
  return number;
}

/** A binary file is one whose records are single bytes. */
export function openBinary(path: string, number: number): void {
  open(path, "random", number, 1);
}

/** How many records so many bytes take up. Only in a binary file can that be more than one. */
function recordsFor({ buffer }: RandomFile, size: number): number {
  if (buffer.length === 1) return size;
  if (size > buffer.length) throw new BasicError("Bad record length");
  return 1;
}

/** GET of a variable that is `size` bytes long. */
export function getBytes(number: number, size: number, position?: number): string {
  const file = randomFile(number);
  let bytes = "";
  for (let count = 0; count < recordsFor(file, size); count++) {
    file.get(count === 0 ? position : undefined);
    bytes += file.slice(0, size);
  }
  return bytes;
}

/** PUT of a variable. */
export function putBytes(number: number, bytes: string, position?: number): void {
  const file = randomFile(number);
  for (let count = 0; count < recordsFor(file, bytes.length); count++) {
    file.store(0, bytes.slice(count, count + file.buffer.length));
    file.put(count === 0 ? position : undefined);
  }
}
