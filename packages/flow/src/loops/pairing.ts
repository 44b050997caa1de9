import type { Loop, Program, SourceStatement, Step } from "@ungoto/lower/ir";
import type { OpenLoops } from "./open-loops.ts";

export interface Pairing {
  /** Each reachable NEXT, with the loops that it can close and whether it can find none, if known. */
  nexts: { origin: SourceStatement; loops: Loop[]; canMiss: boolean }[];
  /** The FOR statement of each loop. */
  openers: Map<Loop, SourceStatement>;
  /** The loops that can be open on reaching a step that lowering made. */
  openAt(step: Step): Loop[];
  /** Whether some NEXT can only be paired at run time. */
  usesStack: boolean;
}

export interface LoopTrace {
  /** The loops open on reaching each step; an unreachable step has no entry. */
  before: Map<Step, OpenLoops>;
  /** Where a step leads, and with what open. */
  edgesFrom(step: Step): [Step, OpenLoops][];
}

/** What the passes of pairing share. */
export interface PairingState {
  program: Program;
  /** There is none if the budget ran out. */
  trace?: LoopTrace;
  /** The steps that use the explicit stack. */
  stackUsers: Step[];
  pairing?: Pairing;
}
