// The TRS-80 Pocket Computer PC-1, which is Sharp's PC-1211.
import type { Main } from "./core/host.ts";
import { programFor, type ProgramOptions, type Start } from "./core/program.ts";
import { POCKET } from "./pocket/dialect.ts";

export * from "./core/common.ts";
export * from "./pocket/angles.ts";
export { expose } from "./pocket/answers.ts";
export * from "./pocket/letters.ts";
export { beginLoop, loopToRepeat, stepOf } from "./pocket/loops.ts";
export {
  clearCells,
  numberArray,
  stringArray,
  type NumberArray,
  type StringArray,
} from "./pocket/cells.ts";
export { glyphs } from "./pocket/characters.ts";
export { beep, pause, print, println, using, zone } from "./pocket/display.ts";
export {
  continued,
  displayedNumber,
  displayedString,
  inputNumber,
  inputString,
  keyPressed,
  nextKey,
  unanswered,
} from "./pocket/keyboard.ts";
export {
  add,
  div,
  exp,
  ln,
  log10,
  loopLimit,
  loopStep,
  mul,
  pow,
  sqr,
  sub,
} from "./pocket/numbers.ts";
export { loadCells, saveCells } from "./pocket/tape.ts";

export function program(start: Start, options?: ProgramOptions): Main {
  return programFor(POCKET, start, options);
}
