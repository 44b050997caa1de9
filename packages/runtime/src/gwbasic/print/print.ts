import { onceBy } from "../../core/once.ts";
import { asBytes, flush } from "../../core/output.ts";
import type { Numeric } from "../../double/double.ts";
import { str } from "../numbers/format.ts";
import { toWord } from "../numbers/integers.ts";
import { ENDLESS, linePrinter, SCREEN, type Device } from "./devices.ts";

/** A comma, TAB or SPC. It checks its argument when made, and acts when printed. */
export type PrintControl = (device: Device) => void;
export type PrintItem = string | Numeric | PrintControl;

/** A file or the printer, as the target of PRINT. */
export interface Channel<Item = PrintItem> {
  readonly device: () => Device;
  print(...items: Item[]): void;
  println(...items: Item[]): void;
}

const ZONE_WIDTH = 14;

/** A comma: to the next zone, or to a new line from the last whole one. */
export const zone: PrintControl = (device) => {
  const { column, width } = device;
  const lastZone = (Math.floor(width / ZONE_WIDTH) - 1) * ZONE_WIDTH;
  if (width !== ENDLESS && column >= lastZone) device.newLine();
  else device.write(" ".repeat(ZONE_WIDTH - (column % ZONE_WIDTH)));
};

/** TAB and SPC take what is negative, as 16 bits, for 0. */
function countOf(value: number): number {
  const count = toWord(value);
  return count < 0x8000 ? count : 0;
}

function withinLine(count: number, { width }: Device): number {
  return count % (width === ENDLESS ? 256 : width);
}

export function tab(column: number): PrintControl {
  const wanted = Math.max(countOf(column) - 1, 0);
  return (device) => {
    const target = withinLine(wanted, device);
    if (device.column > target) device.newLine();
    device.write(" ".repeat(target - device.column));
  };
}

export function spc(count: number): PrintControl {
  const wanted = countOf(count);
  return (device) => device.write(" ".repeat(withinLine(wanted, device)));
}

/** Control codes take no room, and text that holds a line's end is left to break there. */
function fits(device: Device, text: string): boolean {
  const room = device.width - device.column;
  if (text.length <= room || device.column === 0 || device.width === ENDLESS) return true;
  return /[\r\n]/.test(text) || text.replace(/[^ -\xff]/g, "").length <= room;
}

function printItems(device: Device, items: PrintItem[]): void {
  for (const item of items) {
    if (typeof item === "function") {
      item(device);
      continue;
    }
    const text = typeof item === "string" ? asBytes(item) : `${str(item)} `;
    if (!fits(device, text) && device.breaksLines) device.newLine();
    device.write(text);
  }
}

export function channelTo(device: () => Device): Channel {
  return {
    device,
    print(...items) {
      printItems(device(), items);
      flush();
    },
    println(...items) {
      printItems(device(), items);
      device().endLine();
      flush();
    },
  };
}

export const display = /* @__PURE__ */ channelTo(() => SCREEN);
/** LPRINT. */
export const printer = /* @__PURE__ */ channelTo(linePrinter);

export function print(...items: PrintItem[]): void {
  display.print(...items);
}

export function println(...items: PrintItem[]): void {
  display.println(...items);
}

export const once = /* @__PURE__ */ onceBy<PrintItem>(print);

export function newLines(count: number): void {
  for (let done = 0; done < count; done++) println();
}

/** Values as INPUT would read them back. */
export function listOf<Value>(values: (string | Value)[], spell: (value: Value) => string): string {
  return values
    .map((value) => (typeof value === "string" ? `"${value}"` : spell(value).trim()))
    .join(",");
}

/** WRITE. */
export function writeTo<Value>(
  device: Device,
  values: (string | Value)[],
  spell: (value: Value) => string,
): void {
  device.write(listOf(values, spell));
  device.newLine();
  flush();
}

export function write(...values: (string | Numeric)[]): void {
  writeTo(SCREEN, values, str);
}

/** The part of a WRITE that stands before something that can fail, and the comma after it, if any. */
export function writeUnfinished(ending: string, ...values: (string | Numeric)[]): void {
  SCREEN.write(listOf(values, str) + ending);
  flush();
}
