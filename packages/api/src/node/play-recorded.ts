import type { Host } from "@ungoto/runtime/hosts";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { VERSION, type Asked, type Header, type RecordedEvent } from "../recording/events.ts";
import { watchHost } from "../recording/watch-host.ts";
import type { Ending } from "../run/protocol.ts";

/** A program may ask these thousands of times and get one answer, so repeats share a row. */
const POLLS = ["key", "held", "clock", "notes"];

/** Plays on `host`, and writes the game to `path` as it goes, since Ctrl-C gives no notice. */
export async function playRecorded(
  path: string,
  host: Host,
  play: (host: Host) => Promise<Ending>,
): Promise<Ending> {
  const descriptor = openSync(path, "w");
  const write = (row: Header | RecordedEvent): void =>
    writeFileSync(descriptor, `${JSON.stringify(row)}\n`);
  const repeats = new Map<string, Required<Omit<Asked, "file">>>();

  function writeRepeats(question: string): void {
    const repeat = repeats.get(question);
    if (repeat?.times) write(repeat);
    repeats.delete(question);
  }

  function record(event: RecordedEvent): void {
    if (!("ask" in event && POLLS.includes(event.ask))) {
      // An effect is never in the file before the answers that led to it.
      POLLS.forEach(writeRepeats);
      return write(event);
    }
    const repeat = repeats.get(event.ask);
    if (repeat?.answer === event.answer) return void repeat.times++;
    writeRepeats(event.ask);
    repeats.set(event.ask, { ...event, times: 1 });
  }

  try {
    const live = host.sleep !== undefined;
    write({ format: "ungoto-recording", version: VERSION, seed: host.seed, live });
    const watched = watchHost(host, record);
    const ending = await play(watched.host);
    watched.finish(ending);
    return ending;
  } finally {
    closeSync(descriptor);
  }
}
