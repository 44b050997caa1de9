import type { DialectName } from "@ungoto/syntax";
import type { LineRange } from "../text/words.ts";

/** How a listing works, as plain data. Its texts are plain, and may quote the listing. */
export interface Explanation {
  version: 1;
  name: string;
  dialect: DialectName;
  /** Routine by routine, each region before those inside it. */
  regions: RegionFacts[];
  pseudocode: Procedure[];
  variables: VariableFacts[];
  subroutines: SubroutineFacts[];
}

export interface RegionFacts {
  /** The title of the routine that it belongs to. */
  routine: string;
  /** How many regions it lies inside. */
  depth: number;
  /** A `part` is one of the things that a tangle does. */
  kind: "sequence" | "loop" | "tangle" | "part" | "unreachable" | "data";
  lines: LineRange;
  /** Of a loop, this leaves aside the regions inside it. */
  structured: boolean;
  summary: string;
  /** Sentences that say what the fields below hold. */
  details: string[];
  entries?: Crossing[];
  loopsBackTo?: number[];
  exits?: Crossing[];
  flags?: { name: string; purpose: string }[];
}

/** A line that control arrives at, and the lines that it comes from. */
export interface Crossing {
  line: number;
  from: number[];
}

export interface Procedure {
  title: string;
  steps: PseudocodeStep[];
}

export interface PseudocodeStep {
  depth: number;
  text: string;
  lines?: LineRange;
}

export type Role =
  | "loop index"
  | "counter"
  | "running total"
  | "flag"
  | "flag that is only ever set"
  | "subscript"
  | "random choice"
  | "input"
  | "data"
  | "constant"
  | "never read"
  | "never set";

export interface VariableFacts {
  /** As the listing spells it; an array's ends in `()`. */
  name: string;
  /** Its names in the converted code, where they say more. */
  alias?: string;
  roles: Role[];
  /** All that it can hold, in words. */
  values: string;
  set: number[];
  read: number[];
  /** The arrays of which it is a subscript. */
  subscriptOf: string[];
  /** The roles and values as sentences. */
  summary: string;
}

export interface SubroutineFacts {
  line: number;
  title: string;
  alias?: string;
  lines: LineRange[];
  /** The lines that GOSUB to it. */
  callers: number[];
  /** The lines outside it that jump or fall into it. */
  enteredFrom: number[];
  calls: number[];
  /** These two take in what it calls or goes on into. */
  reads: string[];
  changes: string[];
  /** Where it jumps back into the main program without a RETURN. */
  escapesTo: number[];
}
