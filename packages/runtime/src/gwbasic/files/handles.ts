import { fromBytes, toBytes } from "../../core/charset.ts";
import { perMachine } from "../../core/machine.ts";
import { OpenFile } from "../../disk/open-file.ts";
import { fail } from "../errors.ts";
import { ENDLESS, Stream, type Device } from "../print/devices.ts";
import { disk } from "./disk.ts";

/** Ctrl-Z, which ends a text file. */
export const END_MARK = 26;
const LINE_FEED = 10;
const RETURN = 13;
/** LOC counts a sequential file in blocks. */
const BLOCK = 128;

export type FileMode = "input" | "output" | "append" | "random";

/** Bytes that INPUT# can read. */
export interface Source {
  /** Whether a lone line feed ends a line. */
  readonly isUnixText?: boolean;
  /** If not "Input past end". */
  readonly errorAtEnd?: "FIELD overflow";
  /** The next byte, or undefined at the end. */
  peek(): string | undefined;
  skip(): void;
}

/** An open file or device. It lacks whatever its mode does not allow. */
export interface Handle {
  readonly mode: FileMode | "binary";
  readonly file?: OpenFile;
  readonly output?: Device;
  readonly input?: Source;
  /** How many bytes, or a random file's records, lie before the next to be read or written. */
  position: number;
  /** LOC and EOF. */
  location?(): number;
  isAtEnd?(): boolean;
  close?(): void;
}

/** The files that this run has begun afresh. */
const ownFiles = /* @__PURE__ */ perMachine(() => new Set<string>());

/** Text made since DOS, whose lines end in a line feed alone. */
function isUnixText(name: string, bytes: Uint8Array): boolean {
  const isFromDos = ownFiles().has(name) || bytes.includes(RETURN) || bytes.at(-1) === END_MARK;
  return !isFromDos && bytes.includes(LINE_FEED);
}

/** `twin` is the same file, if it is open already. */
export function openForInput(name: string, twin?: OpenFile): Handle {
  const bytes = disk().read(name) ?? fail("File not found", name);
  const file = twin ?? new OpenFile(disk(), name, bytes);
  function peek(): string | undefined {
    const next = file.at(handle.position);
    return next?.charCodeAt(0) === END_MARK ? undefined : next;
  }
  const handle: Handle = {
    mode: "input",
    file,
    position: 0,
    input: { isUnixText: isUnixText(name, bytes), peek, skip: () => void handle.position++ },
    location: () => Math.max(Math.ceil(handle.position / BLOCK), 1),
    isAtEnd: () => peek() === undefined,
  };
  return handle;
}

/** `mark` is the byte that closing adds, if any. Unix text that is added to stays Unix text. */
export function openForOutput(name: string, mode: "output" | "append", mark?: number): Handle {
  const old = (mode === "append" && disk().read(name)) || new Uint8Array();
  disk().write(name, old);
  if (old.length === 0) ownFiles().add(name);
  const isUnix = isUnixText(name, old);
  const end = old.indexOf(END_MARK, Math.max(old.length - BLOCK, 0));
  const position = end < 0 ? old.length : end;
  // Without a mark to add, the old one and what follows it stay until they are written over.
  const file = new OpenFile(disk(), name, mark === undefined ? old : old.subarray(0, position));
  const handle: Handle = {
    mode,
    file,
    position,
    output: new Stream(ENDLESS, (text) => {
      const bytes = isUnix ? text.replaceAll("\r\n", "\n") : text;
      file.write(handle.position, bytes);
      handle.position += bytes.length;
    }),
    location: () => Math.floor(handle.position / BLOCK),
    close: () => file.save(isUnix ? undefined : mark),
  };
  return handle;
}

/** A file that is read and written at any place, counted in units of so many bytes. */
export class DirectFile implements Handle {
  readonly mode: "random" | "binary";
  readonly file: OpenFile;
  position = 0;
  /** The last read was cut short. */
  isPastEnd = false;
  /** All that it may be used for, if it was opened with ACCESS. */
  access?: "read" | "write";
  private readonly unit: number;

  constructor(mode: "random" | "binary", name: string, unit: number, twin?: OpenFile) {
    const old = disk().read(name);
    if (!old) disk().write(name, new Uint8Array());
    this.mode = mode;
    this.file = twin ?? new OpenFile(disk(), name, old);
    this.unit = unit;
  }

  /** Reads at the position, and leaves moving on to the caller. */
  read(count: number): string {
    if (this.access === "write") fail("Path/File Access Error", this.file.name);
    const bytes = this.file.read(this.position * this.unit, count);
    this.isPastEnd = bytes.length < count;
    return bytes;
  }

  write(bytes: string): void {
    if (this.access === "read") fail("Path/File Access Error", this.file.name);
    this.file.write(this.position * this.unit, bytes);
    this.isPastEnd = false;
  }

  location(): number {
    return this.position;
  }

  isAtEnd(): boolean {
    return this.isPastEnd;
  }

  close(): void {
    if (this.file.isChanged) this.file.save();
  }
}

/** A file of records. PRINT# and INPUT# work on its buffer, as FIELD does. */
export class RandomFile extends DirectFile {
  buffer: number[];
  hasFields = false;
  private inBuffer = 0;

  readonly output = new Stream(ENDLESS, (text) => {
    if (this.inBuffer + text.length > this.buffer.length) fail("FIELD overflow");
    this.store(this.inBuffer, text);
    this.inBuffer += text.length;
  });

  readonly input: Source = {
    peek: () => this.slice(this.inBuffer, 1) || undefined,
    skip: () => void this.inBuffer++,
    errorAtEnd: "FIELD overflow",
  };

  constructor(name: string, recordLength: number, twin?: OpenFile) {
    super("random", name, recordLength, twin);
    this.buffer = new Array<number>(recordLength).fill(0);
  }

  slice(offset: number, length: number): string {
    return fromBytes(this.buffer.slice(offset, offset + length));
  }

  store(offset: number, text: string): void {
    this.buffer.splice(offset, text.length, ...toBytes(text));
  }

  /** GET. */
  get(): void {
    this.store(0, this.read(this.buffer.length).padEnd(this.buffer.length, "\0"));
    this.endRecord();
  }

  /** PUT. */
  put(): void {
    this.write(fromBytes(this.buffer));
    this.endRecord();
  }

  private endRecord(): void {
    this.position++;
    this.inBuffer = this.output.column = 0;
  }
}
