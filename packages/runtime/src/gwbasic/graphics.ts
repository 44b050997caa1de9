// Pixel graphics go to the host's `hardware.graphics`, by keyword, with BASIC's operands in order.
// A point is three operands: x, y, and "STEP" if it is relative to the last one drawn.
import { hardware } from "../core/hardware.ts";
import { machine } from "../core/machine.ts";
import { illegalCall } from "./errors.ts";
import { expandMacro } from "./macro-text.ts";
import { pcScreen } from "./screen/pc-screen.ts";

export type Point = readonly [x: number, y: number, step: "STEP" | undefined];

type Operand = number | string | undefined;

const NO_POINT = [undefined, undefined, undefined];

export function pixel(x: number, y: number): Point {
  return [x, y, undefined];
}

export function pixelStep(x: number, y: number): Point {
  return [x, y, "STEP"];
}

function graphics(keyword: string, ...operands: Operand[]): number {
  if (pcScreen().mode === 0) illegalCall();
  return hardware("graphics", keyword)(keyword, ...operands) ?? 0;
}

export function pset(at: Point, colour?: number): void {
  graphics("PSET", ...at, colour);
}

export function preset(at: Point, colour?: number): void {
  graphics("PRESET", ...at, colour);
}

/** `box` is "B" or "BF". */
export function drawLine(
  from: Point | undefined,
  to: Point,
  colour?: number,
  box?: string,
  style?: number,
): void {
  graphics("LINE", ...(from ?? NO_POINT), ...to, colour, box, style);
}

export function circle(
  centre: Point,
  radius: number,
  colour?: number,
  start?: number,
  end?: number,
  aspect?: number,
): void {
  graphics("CIRCLE", ...centre, radius, colour, start, end, aspect);
}

export function paint(
  at: Point,
  fill?: number | string,
  border?: number,
  background?: string,
): void {
  graphics("PAINT", ...at, fill, border, background);
}

/** DRAW. The commands may refer to `variables`, which are given as names and values in turn. */
export function draw(commands: string, ...variables: (string | number)[]): void {
  graphics("DRAW", expandMacro("DRAW", commands, variables));
}

const arrayNumbers = /* @__PURE__ */ new WeakMap<object, number>();
let arraysNumbered = 0;

/** The host keeps each picture, under a number that stands for the array. */
function numberFor(array: object): number {
  if (!arrayNumbers.has(array)) arrayNumbers.set(array, ++arraysNumbered);
  return arrayNumbers.get(array) as number;
}

export function getImage(from: Point, to: Point, array: object): void {
  graphics("GET", ...from, ...to, numberFor(array));
}

export function putImage(at: Point, array: object, action?: string): void {
  graphics("PUT", ...at, numberFor(array), action);
}

/** Text keeps its usual colours, so PALETTE can be done without. */
export function palette(attribute?: number, colour?: number): void {
  machine.host.hardware?.graphics?.("PALETTE", attribute, colour);
}

/** The array gives each attribute's colour; -1 leaves one alone. */
export function paletteUsing(array: { get(index: number): unknown }, start = 0): void {
  const count = { 1: 4, 2: 2, 10: 4 }[pcScreen().mode] ?? 16;
  for (let attribute = 0; attribute < count; attribute++) {
    const colour = array.get(start + attribute);
    if (typeof colour !== "number") illegalCall();
    if (colour !== -1) palette(attribute, colour);
  }
}

export function graphicsView(
  from?: Point,
  to?: Point,
  fill?: number,
  border?: number,
  isScreen?: boolean,
): void {
  graphics(
    isScreen ? "VIEW SCREEN" : "VIEW",
    ...(from ?? NO_POINT),
    ...(to ?? NO_POINT),
    fill,
    border,
  );
}

export function graphicsWindow(from?: Point, to?: Point, isScreen?: boolean): void {
  graphics(isScreen ? "WINDOW SCREEN" : "WINDOW", ...(from ?? NO_POINT), ...(to ?? NO_POINT));
}

export function point(x: number, y?: number): number {
  return graphics("POINT", x, y);
}

export function pmap(coordinate: number, mapping: number): number {
  return graphics("PMAP", coordinate, mapping);
}
