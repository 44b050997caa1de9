// A recording is JSON Lines: a header, then one event a row. A game cut short leaves a valid file.
import { InputError } from "@ungoto/base";
import { fromBytes, toBytes } from "@ungoto/runtime/hosts";

export const VERSION = 1;

export interface Header {
  format: "ungoto-recording";
  version: typeof VERSION;
  /** Missing if RND started as at power-on. */
  seed?: number;
  /** It was played live, so the program could wait and see which key was held. */
  live: boolean;
}

const QUESTIONS = [
  "line",
  "key",
  "held",
  "clock",
  "interrupt",
  "notes",
  "read",
  "remove",
  "list",
] as const;
const EFFECTS = ["print", "printer", "screen", "sound", "write", "end"] as const;

export type Question = (typeof QUESTIONS)[number];
export type Answer = string | number | boolean | string[] | null;

/** What the host told the program, `times` in a row. null is "there is no more". */
export interface Asked {
  ask: Question;
  file?: string;
  answer: Answer;
  times?: number;
}

/** What the program did, as text to compare. */
export interface Effect {
  did: (typeof EFFECTS)[number];
  text: string;
}

export type RecordedEvent = Asked | Effect;

export interface Recording {
  header: Header;
  events: RecordedEvent[];
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(fromBytes(bytes));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return toBytes(atob(text));
}

function parseRow(row: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(row));
  } catch {
    // The caller says which row is wrong.
    return {};
  }
}

function isEvent(value: object): value is RecordedEvent {
  const { ask, answer, times = 1, did, text } = value as Partial<Asked & Effect>;
  if (did !== undefined) return EFFECTS.includes(did) && typeof text === "string";
  const isCount = Number.isInteger(times) && times > 0;
  return ask !== undefined && QUESTIONS.includes(ask) && answer !== undefined && isCount;
}

/** Throws an InputError that names the faulty row. */
export function parseRecording(name: string, text: string): Recording {
  const [{ format, version, seed, live }, ...rows] = text.trimEnd().split("\n").map(parseRow);
  if (format !== "ungoto-recording") {
    throw new InputError(`${name} is not a recording made with --record.`);
  }
  if (version !== VERSION) {
    throw new InputError(`${name} is a recording of version ${version}; this reads ${VERSION}.`);
  }
  const events = rows.map((row: object, index) => {
    if (isEvent(row)) return row;
    throw new InputError(`${name}:${index + 2}: this row of the recording is damaged.`);
  });
  const header: Header = { format, version, live: live === true };
  return { header: typeof seed === "number" ? { ...header, seed } : header, events };
}
