import type { Host } from "@ungoto/runtime/hosts";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { startRecording } from "../recording/recorder.ts";
import type { Ending } from "../run/protocol.ts";

/** Plays on `host`, and writes the game to `path` as it goes, since Ctrl-C gives no notice. */
export async function playRecorded(
  path: string,
  host: Host,
  play: (host: Host) => Promise<Ending>,
): Promise<Ending> {
  const descriptor = openSync(path, "w");
  try {
    const recorder = startRecording(host, (row) => writeFileSync(descriptor, row));
    const ending = await play(recorder.host);
    recorder.finish(ending);
    return ending;
  } finally {
    closeSync(descriptor);
  }
}
