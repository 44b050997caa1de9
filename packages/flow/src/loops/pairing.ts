import type { Loop, Program, SourceStatement, Step } from "@ungoto/lower/ir";
import type { LoopTrace } from "./trace-loops.ts";

export interface Pairing {
  /** Each reachable NEXT, with the loops that it can close and whether it can find none, if known. */
  nexts: { origin: SourceStatement; loops: Loop[]; canMiss: boolean }[];
  /** The loops that can be open on reaching a step that lowering made. */
  openAt(step: Step): Loop[];
}

/** What the passes of pairing share. */
export interface PairingState {
  program: Program;
  /** There is none if the budget ran out, or if there are no loops. */
  trace?: LoopTrace;
  /** The steps that use the explicit stack. */
  stackUsers: Step[];
  pairing?: Pairing;
}
