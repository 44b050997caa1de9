// A TRS-80's program, from Disk BASIC (after $FF) or from a tape (after a header with its name).
import { byteString } from "../bytes.ts";
import { machineOf } from "../machines.ts";
import { expandTokens, tokenTable } from "./expand-tokens.ts";
import type { SavedProgram } from "./saved-program.ts";
import { readStoredLines } from "./stored-lines.ts";

const HEADER = /^(?:\xff|(?:\0*\xa5|U+\x7f)?\xd3{3}.)/s;
const LONGEST_LEADER = 1024;
/** ELSE and the apostrophe are stored behind bytes that LIST hides. */
const COMPOUNDS = tokenTable([
  [0x3a95, "ELSE"],
  [0x3a93fb, "'"],
]);

export function openTrs80(bytes: Uint8Array): SavedProgram | undefined {
  const start = HEADER.exec(byteString(bytes.subarray(0, LONGEST_LEADER)))?.[0].length;
  if (start === undefined) return undefined;
  return {
    dialect: "trs80",
    format: start === 1 ? "a tokenized TRS-80 program" : "a TRS-80 tape image",
    ...readStoredLines(bytes, {
      start,
      expand: (stored, offset) => expandTokens(stored, offset, machineOf("trs80"), COMPOUNDS),
    }),
  };
}
