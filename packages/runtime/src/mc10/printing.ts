import { encodeWith } from "../core/charset.ts";
import { lacking } from "../core/errors.ts";
import { machine, perMachine } from "../core/machine.ts";
import { flush, print, println, send } from "../core/output.ts";
import type { PrintControl } from "../core/dialect.ts";
import { toByte, wholeIn } from "../core/whole.ts";
import { redirected } from "../micro/redirection.ts";
import { QUADRANTS } from "./semigraphics.ts";
import { CELLS, clearingCode, video } from "./video.ts";

const ZONE_WIDTH = 16;
const PRINTER_WIDTH = 132;
const LAST_PRINTER_ZONE = 112;

const GLYPHS = /* @__PURE__ */ Array.from({ length: 256 }, (_, code) =>
  code < 128 ? String.fromCharCode(code) : QUADRANTS[code & 15],
);

const paper = /* @__PURE__ */ perMachine(() => ({ inUse: false, column: 0 }));

/** Unicode as the machine's bytes. Blocks come out green. */
export function glyphs(text: string): string {
  return encodeWith(GLYPHS, text);
}

export function printText(text: string): void {
  const screen = video();
  const state = paper();
  let shown = "";
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    shown += code === 13 ? "\n" : code < 32 ? "" : GLYPHS[code];
    if (state.inUse) state.column = code === 13 ? 0 : (state.column + 1) % PRINTER_WIDTH;
    else screen.write(code);
  }
  if (state.inUse) machine.host.printer?.(shown);
  else send(shown);
}

function column(): number {
  return paper().inUse ? paper().column : video().column;
}

export const zone: PrintControl = () => {
  const lastZone = paper().inUse ? LAST_PRINTER_ZONE : ZONE_WIDTH;
  printText(column() >= lastZone ? "\r" : " ".repeat(ZONE_WIDTH - (column() % ZONE_WIDTH)));
};

export function tab(target: number): PrintControl {
  const wanted = toByte(target);
  return () => printText(" ".repeat(Math.max(wanted - column(), 0)));
}

/** PRINT@. */
export function at(position: number): PrintControl {
  const index = wholeIn(position, 0, CELLS - 1);
  return () => {
    video().position = index;
    video().live = true;
  };
}

export function cls(colour?: number): void {
  const chosen = colour === undefined ? colour : toByte(colour);
  video().fill(clearingCode(chosen));
  if (chosen !== undefined && chosen > 8) println("MICROSOFT");
  else flush();
}

/** What LPRINT prints on. */
export const printer = /* @__PURE__ */ redirected(
  { print, println },
  () => {
    if (!machine.host.printer) lacking("printer", "LPRINT");
    paper().inUse = true;
  },
  () => (paper().inUse = false),
);
