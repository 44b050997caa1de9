import type { Host } from "@ungoto/runtime/core/host";
import { STDERR, STDOUT, writeAll } from "@ungoto/runtime/terminal/streams";
import { terminalHost } from "@ungoto/runtime/terminal/terminal-host";
import { Console } from "node:console";
import { register } from "node:module";
import { Writable } from "node:stream";
import type { TerminalWorld } from "../run/protocol.ts";
import { bundleUrl } from "./built-files.ts";
import { folderFiles } from "./folder-files.ts";

function directly(descriptor: number): Writable {
  return new Writable({
    write(chunk, _, done): void {
      writeAll(descriptor, String(chunk));
      done();
    },
  });
}

/** Readies this worker to play the program at `url` on the terminal. */
export function prepareTerminal(url: string, { seed, folder }: TerminalWorld): Host {
  if (url.startsWith("file:")) {
    register(bundleUrl("typescript-hooks"));
    // A worker's own console is relayed later, so an added console.log would come out of order.
    globalThis.console = new Console(directly(STDOUT), directly(STDERR));
  }
  return terminalHost({ seed, files: folder === undefined ? undefined : folderFiles(folder) });
}
