import type * as Fs from "node:fs";
import type * as Path from "node:path";
import { builtin } from "../terminal/node.ts";

export function fs(): typeof Fs {
  return builtin("fs");
}

export function paths(): typeof Path {
  return builtin("path");
}

/** Unlike the system's own call, it does not stop short. */
export function writeAt(descriptor: number, bytes: Uint8Array, offset: number): void {
  for (let done = 0; done < bytes.length;) {
    done += fs().writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
  }
}
