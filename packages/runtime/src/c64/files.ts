/** OPEN and the statements that go with it: the keyboard, screen, printer and sequential files. */
import { fail, lacking } from "../core/errors.ts";
import type { Files } from "../core/host.ts";
import { readLine } from "../core/input.ts";
import { machine, perMachine, perSession } from "../core/machine.ts";
import { print } from "../core/output.ts";
import { toByte } from "../core/whole.ts";
import { redirected, type Device } from "../micro/redirection.ts";
import { digitOf, getKey } from "./keyboard.ts";
import { output, printOnScreen, streamed } from "./printing.ts";

const END_OF_FILE = 64;
const PAST_END = 66;
const COMMAND_CHANNEL = 15;
/** The secondary address that puts a printer into small letters. */
const LOWER_CASE_CHANNEL = 7;
const DRIVE_OK = "00, OK,00,00\r";

interface Channel {
  /** The next character, and the next line without its ending. */
  get?(): string | Promise<string>;
  line?(): string | Promise<string>;
  write?(text: string): void;
  close?(): void;
  /** What INPUT# has left of the last line. */
  rest?: string;
}

const channels = /* @__PURE__ */ perSession(() => new Map<number, Channel>());
const bus = /* @__PURE__ */ perMachine(() => ({ status: 0, driveReport: DRIVE_OK }));

/** ST. */
export function status(): number {
  return bus().status;
}

function disk(): Files {
  return machine.host.files ?? lacking("files", "OPEN");
}

/** A channel that reads `text`. */
function reading(text: string): Required<Pick<Channel, "get" | "line">> {
  let position = 0;
  function take(end: number): string {
    bus().status = position >= text.length ? PAST_END : end >= text.length ? END_OF_FILE : 0;
    return text.slice(position, (position = end));
  }
  return {
    // A zero byte reads as an empty string.
    get: () => (take(position + 1) || "\r").replace("\0", ""),
    line: () => take(text.indexOf("\r", position) + 1 || text.length).replace("\r", ""),
  };
}

function contentsOf(name: string): string | undefined {
  const bytes = disk().read(name);
  return bytes && Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function writing(name: string, text: string): Channel {
  const files = disk();
  return {
    write: (more) => (text += more),
    close: () =>
      files.write(
        name,
        Uint8Array.from(text, (character) => character.charCodeAt(0)),
      ),
  };
}

function tapeFile(secondary: number, name: string): Channel {
  const file = name || "TAPE";
  return secondary > 0 ? writing(file, "") : reading(contentsOf(file) ?? fail("FILE NOT FOUND"));
}

/** A name such as "@0:SCORES,S,W". A drive reports its faults on its command channel alone. */
function diskFile(secondary: number, specification: string): Channel {
  const [name, ...options] = specification.replace(/^[^:]*:/, "").split(",");
  const letters = options.map((option) => option[0]);
  if (/^[$#]/.test(name) || letters.includes("L")) {
    lacking("a real disk drive", `OPEN "${specification}"`);
  }
  const old = contentsOf(name);
  const writes = secondary === 1 || letters.includes("W");
  bus().driveReport = DRIVE_OK;
  if (writes && (old === undefined || specification.startsWith("@"))) return writing(name, "");
  if (!writes && old !== undefined)
    return letters.includes("A") ? writing(name, old) : reading(old);
  bus().driveReport = writes ? "63,FILE EXISTS,00,00\r" : "62, FILE NOT FOUND,00,00\r";
  return { ...reading(""), write() {} };
}

function driveCommand(command: string): void {
  const scratched = /^S[^:]*:(.*)/.exec(command)?.[1];
  if (scratched !== undefined) {
    bus().driveReport = `01, FILES SCRATCHED,0${Number(disk().remove(scratched))},00\r`;
  } else if (!/^(?:I|V|$)/.test(command)) {
    lacking("a real disk drive", `The drive command "${command}"`);
  }
}

function commandChannel(first: string): Channel {
  driveCommand(first);
  let pending = "";
  function takeReport(length: number): string {
    const { driveReport } = bus();
    bus().status = length >= driveReport.length ? END_OF_FILE : 0;
    bus().driveReport = driveReport.slice(length) || DRIVE_OK;
    return driveReport.slice(0, length);
  }
  return {
    get: () => takeReport(1),
    line: () => takeReport(Infinity).trimEnd(),
    write(text) {
      const commands = (pending + text).split("\r");
      pending = commands.pop() ?? "";
      commands.forEach(driveCommand);
    },
    close: () => driveCommand(pending),
  };
}

function printerChannel(lowerCase: boolean): Channel {
  const { host } = machine;
  if (!host.printer) lacking("printer", "OPEN");
  return {
    write: (text) =>
      host.printer?.([...text].map((one) => streamed(one.charCodeAt(0), lowerCase)).join("")),
  };
}

function channelFor(unit: number, secondary: number, name: string): Channel {
  if (unit === 0) return { get: getKey, line: () => readLine("", false) };
  if (unit === 1) return tapeFile(secondary, name);
  if (unit === 3) return { write: printOnScreen };
  if (unit === 4 || unit === 5) return printerChannel(secondary === LOWER_CASE_CHANNEL);
  if (unit < 8) lacking(`device ${unit}`, "OPEN");
  return secondary === COMMAND_CHANNEL ? commandChannel(name) : diskFile(secondary, name);
}

export function open(number: number, unit = 1, secondary = 0, name = ""): void {
  const key = toByte(number) || fail("NOT INPUT FILE");
  if (channels().has(key)) fail("FILE OPEN");
  if (channels().size === 10) fail("TOO MANY FILES");
  bus().status = 0;
  channels().set(key, channelFor(toByte(unit), toByte(secondary), name));
}

export function close(number: number): void {
  const key = toByte(number);
  channels().get(key)?.close?.();
  channels().delete(key);
}

function channel(number: number): Channel {
  return channels().get(toByte(number)) ?? fail("FILE NOT OPEN");
}

function divertTo(number: number): void {
  output().divert = channel(number).write ?? fail("NOT OUTPUT FILE");
}

/** CMD: like PRINT#, but PRINT then goes to the file too, until the next PRINT#. */
export function cmd(number: number, text = "", semicolon = ""): void {
  divertTo(number);
  print(semicolon ? text : `${text}\r`);
}

/** What PRINT# prints on. */
export function file(number: number): Device {
  return redirected(
    () => divertTo(number),
    () => (output().divert = undefined),
  );
}

/** GET#. */
export async function getKeyFrom(number: number): Promise<string> {
  return await (channel(number).get ?? fail("NOT INPUT FILE"))();
}

export async function getDigitFrom(number: number): Promise<number> {
  return digitOf(await getKeyFrom(number));
}

/** INPUT#. */
export async function stringFrom(number: number): Promise<string> {
  const source = channel(number);
  const line = source.rest ?? (await (source.line ?? fail("NOT INPUT FILE"))());
  const [, quoted, bare, rest] = /^ *(?:"([^"]*)"?)?([^,:]*)(?:,(.*))?/s.exec(
    line,
  ) as RegExpExecArray;
  source.rest = rest;
  return quoted ?? bare;
}

export async function numberFrom(number: number): Promise<number> {
  return machine.dialect.parseNumber(await stringFrom(number)) ?? fail("FILE DATA");
}
