import { Halt, type Host, type Main } from "@ungoto/runtime/hosts";
import { answeringHost } from "./answering-host.ts";
import type { Effect, Recording } from "./events.ts";
import { firstDifference } from "./first-difference.ts";
import { asRecorded, readableFile } from "./recorded-files.ts";
import { watchHost } from "./watch-host.ts";

const SUBJECTS: Record<Effect["did"], string> = {
  print: "The output",
  printer: "The printer's output",
  screen: "The screen",
  sound: "The sound",
  write: "A file that was written",
  end: "The ending",
};

/** A game goes on for so long after it first differs, to show what it does instead. */
const EVENTS_TO_SHOW = 200;

/** Output is compared as one text, however the program divides it among statements. */
function textOf({ did, text }: Effect): string {
  if (did === "write") return `${readableFile(text)}\n`;
  return did === "print" || did === "printer" ? text : `${text}\n`;
}

function describeDifference(did: Effect["did"], recorded: string, actual: string): string {
  const { row, rows } = firstDifference(recorded, actual);
  const place = did === "print" ? ` at row ${row}` : "";
  return [`${SUBJECTS[did]} differs${place} (- recorded, + now):`, ...rows].join("\n");
}

/** Plays a recorded game again. Says what first differs, or gives undefined if nothing does. */
export async function replay(
  main: Main,
  recording: Recording,
  load?: Host["load"],
): Promise<string | undefined> {
  const kinds = Object.keys(SUBJECTS) as Effect["did"][];
  const tracks = Object.fromEntries(
    kinds.map((did) => [did, { recorded: "", matched: 0, actual: "" }]),
  );
  const isUnfinished = (did: Effect["did"]): boolean =>
    tracks[did].matched < tracks[did].recorded.length;
  for (const event of recording.events) {
    if ("did" in event) tracks[event.did].recorded += textOf(event);
  }
  // Early recordings have every note of the C64 as one tone of this length. Those are not compared.
  let hasOldNotes = false;
  const open: Host["open"] = ({ dialect }) => {
    const tones = tracks.sound.recorded.split("\n").slice(0, -1);
    hasOldNotes =
      dialect === "c64" && tones.length > 0 && tones.every((tone) => tone.endsWith(" 150 ms"));
    if (hasOldNotes) tracks.sound.recorded = "";
  };
  const wasCutShort = tracks.end.recorded === "";
  let isOver = false;
  let differing: Effect["did"] | undefined;

  function stop(): never {
    isOver = true;
    throw new Halt("stopped");
  }

  function compare(effect: Effect): void {
    const track = tracks[effect.did];
    const text = textOf(effect);
    const wanted = track.recorded.slice(track.matched, track.matched + text.length);
    track.actual += text;
    track.matched += wanted.length;
    const runsOn = text.startsWith(wanted);
    // Background music keeps its own time, so the recorded game may have ended in the middle of it.
    if (text === wanted || (runsOn && effect.did === "sound")) return;
    if (runsOn && wasCutShort) isOver ||= differing === undefined;
    else differing ??= effect.did;
  }

  let askedTooMuch = false;
  const answering = answeringHost(recording, () => {
    askedTooMuch ||= !isOver && !differing;
    stop();
  });
  let isRunning = true;
  let eventsToShow = EVENTS_TO_SHOW;
  const { host, finish } = watchHost({ ...answering.host, load, open }, (event) => {
    // A sound may come from the background, where nothing would catch a stop.
    if ("did" in event && event.did === "sound") return hasOldNotes ? undefined : compare(event);
    if ("did" in event && !isOver) compare(event);
    if (differing && --eventsToShow < 0) isOver = true;
    const isComplete = wasCutShort && !differing && !kinds.some(isUnfinished);
    if (isRunning && (isOver || isComplete)) stop();
  });
  const outcome = await main({ ...host, files: host.files && asRecorded(host.files, recording) });
  isRunning = false;
  // What is left of any background music plays out.
  await new Promise((resolve) => setTimeout(resolve));
  if (!isOver) finish(outcome);

  differing ??= kinds.find(isUnfinished);
  if (!differing) return undefined;
  const { recorded, actual } = tracks[differing];
  const notes = [describeDifference(differing, recorded, actual)];
  if (askedTooMuch) notes.push("The program asked for input that the recording does not hold.");
  if (outcome.end === "error") notes.push(`The program stopped on: ${outcome.error.message}`);
  return notes.join("\n");
}
