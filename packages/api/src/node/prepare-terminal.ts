import type { Files, Host } from "@ungoto/runtime/hosts";
import {
  Backlog,
  folderFiles,
  ownFiles,
  STDERR,
  STDOUT,
  terminalHost,
  writeAll,
} from "@ungoto/runtime/node";
import { Console } from "node:console";
import { Writable } from "node:stream";
import type { Disk, TerminalWorld } from "../run/protocol.ts";

function directly(descriptor: number): Writable {
  return new Writable({
    write(chunk, _, done): void {
      writeAll(descriptor, String(chunk));
      done();
    },
  });
}

function filesOn({ place, backlog, hasChanged }: Disk): Files {
  const waiting = new Backlog(backlog);
  if (typeof place === "string") return folderFiles(place, waiting);
  return ownFiles(place, () => void hasChanged.fill(1), waiting);
}

/** Readies this worker to play the program at `url` on the terminal. */
export function prepareTerminal(url: string, { seed, disk }: TerminalWorld): Host {
  if (url.startsWith("file:")) {
    // A worker's own console is relayed later, so an added console.log would come out of order.
    globalThis.console = new Console(directly(STDOUT), directly(STDERR));
  }
  return terminalHost({ seed, files: disk && filesOn(disk) });
}
