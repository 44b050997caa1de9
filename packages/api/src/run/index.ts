export { compare } from "../compare.ts";
export {
  IGNORABLE,
  type Cause,
  type CompareResult,
  type Difference,
  type Ignorable,
  type Pair,
  type Side,
  type Statement,
  type TextDifference,
  type ValueDifference,
} from "../compare/result.ts";
export { fromBase64, parseRecording, toBase64, type Recording } from "../recording/events.ts";
export { replay } from "../recording/replay.ts";
export { accountOf, asFailure, STACK_FRAMES, type Account, type Site } from "../report/account.ts";
export { framesOf, type Frame } from "../report/stack-frames.ts";
export { asDataUrl, linkProgram, PROGRAM_URL } from "./link-program.ts";
export { ListingMap, type Position } from "./listing-map.ts";
export { framesIn } from "./locate-error.ts";
export { prepareRun, type DebugOptions } from "./prepare-run.ts";
export type { TrialResult } from "./probe/debug-observer.ts";
export type { Ending, LoadRequest, TerminalWorld, Thrown } from "./protocol.ts";
export { asError, runConverted } from "./run-converted.ts";
