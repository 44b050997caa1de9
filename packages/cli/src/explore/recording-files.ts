import { posix } from "node:path";
import { isRecording, isSealed, seal } from "../seal.ts";
import type { OutputFile } from "../write-files.ts";

export const EXPLORED_STEM = "explored";

export function recordingFiles(
  folder: string,
  recordings: string[],
  stem = EXPLORED_STEM,
): OutputFile[] {
  return recordings.map((text, index) => ({
    path: posix.join(folder, `${stem}-${String(index + 1).padStart(2, "0")}.jsonl`),
    text: seal("recording", text),
    isOurs: (old) => isRecording(old) && isSealed(old),
  }));
}
