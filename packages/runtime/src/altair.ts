// Microsoft 8K BASIC 4.0 on the Altair 8800.
import { ALTAIR } from "./altair/dialect.ts";
import type { Main } from "./core/host.ts";
import { programFor, type ProgramOptions, type Start } from "./core/program.ts";

export * from "./core/common.ts";
export { glyphs } from "./altair/dialect.ts";
export { peek, poke, wait } from "./altair/memory.ts";
export { num, val } from "./altair/numbers.ts";
export { randomInt, rnd } from "./altair/random.ts";
export { pos, spc, tab, zone } from "./altair/teletype.ts";
export { usr } from "./micro/host-calls.ts";
export { add, div, mul, sub } from "./single/arithmetic.ts";
export { formatSingle as str } from "./single/decimal.ts";
export { atn, cos, exp, log, pow, sin, sqr, tan } from "./single/functions.ts";
export { modulo } from "./single/idioms.ts";
export { fre, inp, out } from "./single/system.ts";

export function program(start: Start, options?: ProgramOptions): Main {
  return programFor(ALTAIR, start, options);
}
