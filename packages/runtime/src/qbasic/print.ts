import { onceBy } from "../core/once.ts";
import { flush } from "../core/output.ts";
import { file as fileChannel } from "../gwbasic/files/statements.ts";
import { linePrinter, SCREEN, type Device } from "../gwbasic/print/devices.ts";
import { channelTo, tab as pcTab, writeTo } from "../gwbasic/print/print.ts";
import type { Channel, PrintControl } from "../gwbasic/print/print.ts";
import { formatterFor, USING } from "../gwbasic/print/using.ts";
import { pcScreen } from "../gwbasic/screen/pc-screen.ts";
import type { Formatter, UsingDialect } from "../using/print-using.ts";
import { str, type Precise } from "./format.ts";
import { cint } from "./numbers.ts";
import { fillNumber } from "./using.ts";

type Printed = string | number | Precise;
type PrintItem = Printed | PrintControl;

/** Unlike GW-BASIC's, it leaves no blank row after a full one. */
const DISPLAY: Device = {
  get column() {
    return pcScreen().column;
  },
  get width() {
    return SCREEN.width;
  },
  get breaksLines() {
    return SCREEN.breaksLines;
  },
  write: (text) => SCREEN.write(text),
  newLine: () => SCREEN.newLine(),
  endLine: () => SCREEN.newLine(),
};

export function tab(column: number): PrintControl {
  const wanted = Math.max(cint(column) - 1, 0);
  return (device) => pcTab((wanted % device.width) + 1)(device);
}

export function spc(count: number): PrintControl {
  const wanted = Math.max(cint(count), 0);
  return (device) => {
    device.write(" ".repeat(wanted % device.width));
    if (device.column > device.width) device.newLine();
  };
}

/** A number may overflow only as it is spelled, which is after the items before it are printed. */
function spelled(item: PrintItem): string | PrintControl {
  if (typeof item === "string" || typeof item === "function") return item;
  return (device) => channelTo(() => device).print(`${str(item)} `);
}

function channelOn(device: () => Device): Channel<PrintItem> {
  const channel = channelTo(device);
  return {
    device,
    print: (...items) => channel.print(...items.map(spelled)),
    println: (...items) => channel.println(...items.map(spelled)),
  };
}

const display = /* @__PURE__ */ channelOn(() => DISPLAY);
/** LPRINT. */
export const printer = /* @__PURE__ */ channelOn(linePrinter);

/** PRINT#. */
export function file(number: number): Channel<PrintItem> {
  return channelOn(fileChannel(number).device);
}

export function print(...items: PrintItem[]): void {
  display.print(...items);
}

export const once = /* @__PURE__ */ onceBy<PrintItem>(print);

export function println(...items: PrintItem[]): void {
  display.println(...items);
}

export function newLines(count: number): void {
  for (let done = 0; done < count; done++) DISPLAY.newLine();
  flush();
}

export function write(...values: Printed[]): void {
  writeTo(DISPLAY, values, str);
}

export function writeFile(number: number, ...values: Printed[]): void {
  writeTo(file(number).device(), values, str);
}

/** PRINT USING. */
export function using(format: string, channel = display): Formatter<PrintItem> {
  const exponents = ["^^^^^", "^^^^"];
  const dialect: UsingDialect<PrintItem> = {
    ...USING,
    exponents,
    waitsForValue: true,
    fillNumber: (field, item) => fillNumber(field, item as number | Precise),
    perform(item) {
      if (typeof item === "function") item(channel.device());
      return typeof item === "function";
    },
  };
  return formatterFor(dialect, format, channel.device);
}
