import { fromBytes, toBytes } from "../characters.ts";
import { fail } from "../errors.ts";
import { ENDLESS, Stream, type Device } from "../print/devices.ts";
import { disk } from "./disk.ts";

/** Ctrl-Z, which ends a text file. */
const END_MARK = 26;
/** LOC counts a sequential file in blocks. */
const BLOCK = 128;
/** The most that a disk held under DOS 3. */
const LARGEST_FILE = 32 * 2 ** 20;

/** Bytes that INPUT# can read. */
export interface Source {
  /** The next byte, or undefined at the end. */
  peek(): string | undefined;
  skip(): void;
}

/** An open file or device. It lacks whatever its mode does not allow. */
export interface Handle {
  readonly name: string;
  readonly output?: Device;
  readonly input?: Source;
  /** LOF, LOC and EOF. */
  length?(): number;
  location?(): number;
  isAtEnd?(): boolean;
  close?(): void;
}

export function openForInput(name: string): Handle {
  const bytes = disk().read(name) ?? fail("File not found");
  let position = 0;
  const isAtEnd = (): boolean => position >= bytes.length || bytes[position] === END_MARK;
  return {
    name,
    input: {
      peek: () => (isAtEnd() ? undefined : String.fromCharCode(bytes[position])),
      skip: () => void position++,
    },
    length: () => bytes.length,
    location: () => Math.max(Math.ceil(position / BLOCK), 1),
    isAtEnd,
  };
}

export function openForOutput(name: string, appends: boolean): Handle {
  const old = (appends && disk().read(name)) || new Uint8Array();
  const bytes = [...old];
  while (bytes.at(-1) === END_MARK) bytes.pop();
  disk().write(name, old);
  return {
    name,
    output: new Stream(ENDLESS, (text) => bytes.push(...toBytes(text))),
    length: () => bytes.length,
    location: () => Math.floor(bytes.length / BLOCK),
    close: () => disk().write(name, Uint8Array.from([...bytes, END_MARK])),
  };
}

/** A file of records. PRINT# and INPUT# work on its buffer, as FIELD does. */
export class RandomFile implements Handle {
  readonly name: string;
  readonly buffer: number[];
  /** The whole file, shared by all the handles that have it open. */
  readonly contents: { bytes: Uint8Array; length: number; changed: boolean };
  private record = 0;
  private inBuffer = 0;
  private pastEnd = false;

  readonly output = new Stream(ENDLESS, (text) => {
    if (this.inBuffer + text.length > this.buffer.length) fail("FIELD overflow");
    this.store(this.inBuffer, text);
    this.inBuffer += text.length;
  });

  readonly input: Source = {
    peek: () => this.slice(this.inBuffer, 1) || undefined,
    skip: () => void this.inBuffer++,
  };

  constructor(name: string, recordLength: number, twin?: RandomFile) {
    const old = disk().read(name);
    const bytes = old ?? new Uint8Array();
    if (!old) disk().write(name, bytes);
    this.name = name;
    this.buffer = new Array<number>(recordLength).fill(0);
    this.contents = twin?.contents ?? { bytes, length: bytes.length, changed: false };
  }

  slice(offset: number, length: number): string {
    return fromBytes(this.buffer.slice(offset, offset + length));
  }

  store(offset: number, text: string): void {
    this.buffer.splice(offset, text.length, ...toBytes(text));
  }

  /** Goes to a record, or to the next one, and gives its offset. */
  private seek(record: number | undefined): number {
    const wanted = record === undefined ? this.record + 1 : Math.round(record);
    if (wanted < 1 || wanted >= 2 ** 24) fail("Bad record number");
    this.record = wanted;
    this.inBuffer = this.output.column = 0;
    return (wanted - 1) * this.buffer.length;
  }

  get(record: number | undefined): void {
    const offset = this.seek(record);
    const { bytes, length } = this.contents;
    this.buffer.forEach((_, index) => (this.buffer[index] = bytes[offset + index] ?? 0));
    this.pastEnd = offset >= length;
  }

  put(record: number | undefined): void {
    const { contents, buffer } = this;
    const offset = this.seek(record);
    const end = offset + buffer.length;
    if (end > LARGEST_FILE) fail("Disk full");
    if (end > contents.bytes.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(contents.bytes);
      contents.bytes = larger;
    }
    contents.bytes.set(buffer, offset);
    contents.length = Math.max(contents.length, end);
    contents.changed = true;
  }

  length(): number {
    return this.contents.length;
  }

  location(): number {
    return this.record;
  }

  isAtEnd(): boolean {
    return this.pastEnd;
  }

  close(): void {
    const { bytes, length, changed } = this.contents;
    if (changed) disk().write(this.name, bytes.slice(0, length));
  }
}
