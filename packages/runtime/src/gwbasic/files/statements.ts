import { unsupported } from "../../core/errors.ts";
import { machine, perMachine } from "../../core/machine.ts";
import { wholeIn } from "../../core/whole.ts";
import type { Numeric } from "../../double/double.ts";
import { fail } from "../errors.ts";
import { str } from "../numbers/format.ts";
import { cint } from "../numbers/integers.ts";
import { ENDLESS, linePrinter, SCREEN, Stream, type Device } from "../print/devices.ts";
import { channelTo, print, println, writeTo, type Channel } from "../print/print.ts";
import { width } from "../screen/statements.ts";
import { disk, fileName, matchingFiles } from "./disk.ts";
import { openForInput, openForOutput, RandomFile, type Handle } from "./handles.ts";

export type FileMode = "input" | "output" | "append" | "random";

const MOST_FILES = 3;
const MODES: Record<string, FileMode> = { I: "input", O: "output", A: "append", R: "random" };

const handles = /* @__PURE__ */ perMachine(() => new Map<number, Handle>());

export function handleOf(number: number): Handle {
  return handles().get(wholeIn(number, 0, 255)) ?? fail("Bad file number");
}

export function isOpen(number: number): boolean {
  return handles().has(number);
}

export function randomFile(number: number): RandomFile {
  const handle = handleOf(number);
  return handle instanceof RandomFile ? handle : fail("Bad file mode");
}

function deviceNamed(path: string): Device | undefined {
  const name = path.trim().toUpperCase();
  if (/^(SCRN:|CONS:|CON:?)$/.test(name)) return SCREEN;
  if (/^(LPT[1-3]|PRN):?$/.test(name)) return linePrinter();
  if (/^NUL:?$/.test(name)) return new Stream(ENDLESS, () => {});
  if (/^(COM\d|CAS1):/.test(name)) fail("Device Unavailable");
  return name.startsWith("KYBD:") ? unsupported("The device KYBD:") : undefined;
}

function openAlready(name: string): Handle[] {
  return [...handles().values()].filter((handle) => handle.name === name);
}

function openFile(name: string, mode: FileMode, recordLength: number): Handle {
  const others = openAlready(name);
  const writes = mode === "output" || mode === "append";
  if (others.some((other) => writes || !other.input)) fail("File already open");
  if (writes) return openForOutput(name, mode === "append");
  if (mode === "input") return openForInput(name);
  return new RandomFile(
    name,
    recordLength,
    others.find((other) => other instanceof RandomFile),
  );
}

export function open(path: string, mode: FileMode, number: number, recordLength = 128): void {
  const slot = wholeIn(number, 0, 255);
  const length = wholeIn(recordLength, 1, 32767);
  if (slot < 1 || slot > (machine.dialect.mostFiles ?? MOST_FILES)) fail("Bad file number");
  if (handles().has(slot)) fail("File already open");
  const output = deviceNamed(path);
  if (output && mode === "input") fail("Bad file mode");
  handles().set(slot, output ? { name: "", output } : openFile(fileName(path), mode, length));
}

/** The older form: OPEN "I", 1, "NAME". */
export function openByLetter(
  letter: string,
  number: number,
  path: string,
  recordLength?: number,
): void {
  open(path, MODES[letter.charAt(0).toUpperCase()] ?? fail("Bad file mode"), number, recordLength);
}

/** With no numbers, every file. */
export function close(...numbers: number[]): void {
  for (const number of numbers.length > 0 ? numbers.map(cint) : [...handles().keys()]) {
    const handle = handles().get(number);
    handles().delete(number);
    handle?.close?.();
  }
}

function outputOf(number: number): Device {
  return handleOf(number).output ?? fail("Bad file mode");
}

/** PRINT#. */
export function file(number: number): Channel {
  const device = outputOf(number);
  return channelTo(() => device);
}

export function writeFile(number: number, ...values: (string | Numeric)[]): void {
  writeTo(outputOf(number), values, str);
}

export function eof(number: number): number {
  return (handleOf(number).isAtEnd?.() ?? fail("Bad file mode")) ? -1 : 0;
}

export function lof(number: number): number {
  return handleOf(number).length?.() ?? fail("Bad file mode");
}

export function loc(number: number): number {
  return handleOf(number).location?.() ?? fail("Bad file mode");
}

export function getRecord(number: number, record?: number): void {
  randomFile(number).get(record);
}

export function putRecord(number: number, record?: number): void {
  randomFile(number).put(record);
}

function setWidth(device: Device, columns: number): void {
  if (device instanceof Stream) device.width = wholeIn(columns, 1, 255);
  else if (columns !== ENDLESS) width(columns);
}

export function fileWidth(number: number, columns: number): void {
  setWidth(outputOf(number), columns);
}

export function deviceWidth(name: string, columns: number): void {
  setWidth(deviceNamed(name) ?? fail("Bad file name"), columns);
}

function requireClosed(name: string): void {
  if (openAlready(name).length > 0) fail("File already open");
}

export function kill(pattern: string): void {
  const names = matchingFiles(pattern);
  names.forEach(requireClosed);
  for (const name of names) disk().remove(name);
}

/** NAME old AS new. */
export function rename(oldPath: string, newPath: string): void {
  const [from, to] = [fileName(oldPath), fileName(newPath)];
  const contents = disk().read(from) ?? fail("File not found");
  requireClosed(from);
  if (disk().read(to)) fail("File already exists");
  disk().write(to, contents);
  disk().remove(from);
}

/** FILES. */
export function listFiles(pattern = ""): void {
  for (const name of matchingFiles(/(^|[:\\])$/.test(pattern) ? "*.*" : pattern)) {
    const [stem, extension] = name.split(".");
    print(`${stem.padEnd(8)}${extension ? `.${extension}` : ""}`.padEnd(18));
  }
  println();
}
