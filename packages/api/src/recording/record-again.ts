import { Halt, type Host, type Main } from "@ungoto/runtime/hosts";
import { answeringHost } from "./answering-host.ts";
import type { Asked, RecordedEvent, Recording } from "./events.ts";
import { startRecording } from "./recorder.ts";

/** A game that does twice what it did, and this many characters more, is taken to be endless. */
const MOST_GROWTH = 100_000;

export interface Rerecorded {
  text: string;
  /** The game now asks for more than the recording holds, and the new one ends there. */
  ranOut: boolean;
}

function isTyped(ask: Asked["ask"]): boolean {
  return ask === "line" || ask === "key";
}

function sizeOf(event: RecordedEvent): number {
  return "did" in event ? event.text.length : 0;
}

/**
 * Records what a program does now, given a recording's answers. Those that it no longer asks for
 * are kept at the end, so that a later version of the program can have them again.
 */
export async function recordAgain(
  main: Main,
  recording: Recording,
  load?: Host["load"],
): Promise<Rerecorded> {
  const { events } = recording;
  const wasCutShort = !events.some((event) => "did" in event && event.did === "end");
  const oldSize = events.reduce((sum, event) => sum + sizeOf(event), 0);
  const mostSize = 2 * oldSize + MOST_GROWTH;
  const rows: string[] = [];
  let size = 0;
  let ranOut = false;
  let isRunning = true;
  let isCut = false;

  function cut(): void {
    isCut = true;
    if (isRunning) throw new Halt("stopped");
  }

  const answering = answeringHost(recording, (ask) => {
    ranOut = !wasCutShort;
    if (wasCutShort || !isTyped(ask)) cut();
  });
  const isEnd = ({ ask, answer }: Asked): boolean => isTyped(ask) && answer === null;
  const unused = (): Asked[] => answering.unused().filter((event) => !isEnd(event));
  const { host, finish } = startRecording({ ...answering.host, load }, (row) => {
    if (isCut) return;
    rows.push(row);
    const event: RecordedEvent = JSON.parse(row);
    size += sizeOf(event);
    // A sound may come from the background, where nothing would catch a stop.
    if (!("did" in event) || event.did === "sound") return;
    if (size > mostSize) cut();
    if (wasCutShort && size >= oldSize && !unused().some(({ ask }) => isTyped(ask))) cut();
  });
  const outcome = await main(host);
  isRunning = false;
  if (size > mostSize) throw new Error("It seems to print without end.");
  finish(outcome);
  const kept = unused().map((event) => `${JSON.stringify(event)}\n`);
  return { text: [...rows, ...kept].join(""), ranOut };
}
