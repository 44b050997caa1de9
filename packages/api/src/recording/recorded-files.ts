// What a replay overlooks in a program's files, so that it does not depend on how the runtime stores them.
import type { Files } from "@ungoto/runtime/hosts";
import type { Recording } from "./events.ts";

/** A `write` event's text with its bytes decoded, less the zeros and Ctrl-Z that end the file. */
export function readableFile(text: string): string {
  const start = text.lastIndexOf("\n") + 1;
  const bytes = atob(text.slice(start));
  let end = bytes.length;
  while (end > 0 && "\0\x1a".includes(bytes[end - 1])) end--;
  return text.slice(0, start) + bytes.slice(0, end);
}

/** A recording that names no folder or drive knows every file by its own name alone. */
export function asRecorded(files: Files, { events }: Recording): Files {
  const names = events.map((event) =>
    "ask" in event ? event.file : event.did === "write" && event.text,
  );
  if (names.some((name) => name && name.includes("\\"))) return files;
  const bare = (name: string): string => name.replace(/.*\\/s, "");
  return {
    ...files,
    list: (folder) => (folder ? [] : files.list()),
    read: (name) => files.read(bare(name)),
    write: (name, contents) => files.write(bare(name), contents),
  };
}
