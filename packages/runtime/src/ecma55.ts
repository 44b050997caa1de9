// Minimal BASIC, as ECMA-55 and ANSI X3.60 define it.
import type { Main } from "./core/host.ts";
import { programFor, type ProgramOptions, type Start } from "./core/program.ts";
import { ECMA55 } from "./ecma55/dialect.ts";

export * from "./core/common.ts";
export { beyondLimit as pastLimit } from "./core/logic.ts";
export { glyphs } from "./altair/dialect.ts";
export { optionBase } from "./core/arrays.ts";
export {
  add,
  div,
  exp,
  mul,
  nonNegative,
  nonZero,
  num,
  onIndex,
  positive,
  power,
  readNumber,
  sub,
} from "./ecma55/numbers.ts";
export { tab, zone } from "./ecma55/printing.ts";
export { randomInt, randomize, rnd } from "./ecma55/random.ts";

export function program(start: Start, options?: ProgramOptions): Main {
  return programFor(ECMA55, start, options);
}
