import type { Host } from "@ungoto/runtime/hosts";
import { VERSION, type Asked, type Header, type RecordedEvent } from "./events.ts";
import { watchHost, type Watched } from "./watch-host.ts";

/** A program may ask these thousands of times and get one answer, so repeats share a row. */
const POLLS = ["key", "held", "clock", "notes"];

/** Gives `writeRow` the recording of a game on `host`, as it goes. */
export function startRecording(host: Host, writeRow: (row: string) => void): Watched {
  const write = (row: Header | RecordedEvent): void => writeRow(`${JSON.stringify(row)}\n`);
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

  const live = host.sleep !== undefined;
  write({ format: "ungoto-recording", version: VERSION, seed: host.seed, live });
  return watchHost(host, record);
}
