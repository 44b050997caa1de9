import { Halt, type Host, type Main } from "@ungoto/runtime/hosts";
import { fromBase64, type Answer, type Asked, type Effect, type Recording } from "./events.ts";
import { asRecorded, withoutPadding } from "./recorded-files.ts";
import { watchHost } from "./watch-host.ts";

const SUBJECTS: Record<Effect["did"], string> = {
  print: "The output",
  printer: "The printer's output",
  screen: "The screen",
  sound: "The sound",
  write: "A file that was written",
  end: "The ending",
};

const ROWS_OF_CONTEXT = 3;
const COLUMNS_OF_CONTEXT = 60;

/** Output is compared as one text, however the program divides it among statements. */
function textOf({ did, text }: Effect): string {
  if (did === "write") return `${withoutPadding(text)}\n`;
  return did === "print" || did === "printer" ? text : `${text}\n`;
}

function* expand(events: Asked[]): Generator<Answer, undefined> {
  for (const { answer, times = 1 } of events) for (let done = 0; done < times; done++) yield answer;
}

/** A host that gives the recorded answers, each kind in its own order, and takes no time. */
function answeringHost({ header, events }: Recording, onRunOut: () => never): Host {
  const asked = events.filter((event) => "ask" in event);
  const hasNotes = asked.some(({ ask }) => ask === "notes");
  const queues = new Map<string, Generator<Answer, undefined>>();

  function next<Value extends Answer>(ask: Asked["ask"], file?: string): Value | undefined {
    const key = `${ask} ${file}`;
    const queue =
      queues.get(key) ?? expand(asked.filter((one) => one.ask === ask && one.file === file));
    queues.set(key, queue);
    const { done, value } = queue.next();
    return done ? onRunOut() : ((value ?? undefined) as Value | undefined);
  }

  return {
    seed: header.seed,
    write() {},
    readLine: () => next<string>("line"),
    readKey: () => next<string>("key"),
    // A game that never asked this has no answers for the questions that it would allow.
    mayInterrupt: () => asked.some(({ ask, answer }) => ask === "interrupt" && answer === true),
    notesWaiting: (count) => (hasNotes ? next<number>("notes") : undefined) ?? count,
    now: () => next<number>("clock") ?? 0,
    ...(header.live && { heldKey: () => next<string>("held") ?? "", sleep: async () => {} }),
    files: {
      read(file) {
        const contents = next<string>("read", file);
        return contents === undefined ? undefined : fromBase64(contents);
      },
      write() {},
      remove: () => next<boolean>("remove") ?? false,
      list: (folder) => next<string[]>("list", folder) ?? [],
    },
  };
}

function describeDifference(did: Effect["did"], recorded: string, actual: string): string {
  const [before, now] = [recorded.split("\n"), actual.split("\n")];
  const row = now.findIndex((text, index) => text !== before[index]);
  const at = row < 0 ? now.length - 1 : row;
  const [wanted = "", found = ""] = [before[at], now[at]];
  let column = 0;
  while (column < found.length && found[column] === wanted[column]) column++;
  const start = Math.max(column - COLUMNS_OF_CONTEXT, 0);
  const excerpt = (text: string): string =>
    (start > 0 ? "…" : "") + text.slice(start, column + COLUMNS_OF_CONTEXT);
  const show = (text: string): string => (text ? JSON.stringify(excerpt(text)) : "(nothing)");
  const context = start > 0 ? [] : before.slice(Math.max(at - ROWS_OF_CONTEXT, 0), at);
  return [
    `${SUBJECTS[did]} differs${did === "print" ? ` at row ${at + 1}` : ""}:`,
    ...context.filter(Boolean).map((text) => `             ${excerpt(text)}`),
    `  recorded: ${show(wanted)}`,
    `  now:      ${show(found)}`,
  ].join("\n");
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
    if (!(runsOn && wasCutShort)) differing ??= effect.did;
    isOver = true;
  }

  let askedTooMuch = false;
  const answering = answeringHost(recording, () => {
    askedTooMuch ||= !isOver;
    return stop();
  });
  let isRunning = true;
  const { host, finish } = watchHost({ ...answering, load, open }, (event) => {
    // A sound may come from the background, where nothing would catch a stop.
    if ("did" in event && event.did === "sound") return hasOldNotes ? undefined : compare(event);
    if ("did" in event && !isOver) compare(event);
    const isComplete = wasCutShort && !kinds.some(isUnfinished);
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
