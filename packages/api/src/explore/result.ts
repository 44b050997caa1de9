import type { Reading } from "../load-listing.ts";

/** All that `run` needs to repeat a game. */
export interface Play {
  input?: string[];
  keys?: string;
  seed?: number;
}

export interface Crash {
  /** The shortest that was found. */
  play: Play;
  /** In a listing without line numbers, the row. */
  line: number;
  /** The machine's own. */
  message: string;
  /** In plain words, with the values at fault. */
  explanation?: string;
  /** Whether every answer in the play is one that the program invites. */
  sensible: boolean;
  /** The listing is not at fault: it needs hardware that the host lacks. */
  unsupported: boolean;
}

/** A play that was still running, and asking nothing, when it was stopped. `run` may never end it. */
export interface Endless {
  play: Play;
  /** The first line of the loop that it was in. */
  line: number;
  sensible: boolean;
  /** After this many statements it reaches nothing new. */
  statements: number;
}

export interface ExploreResult extends Reading {
  /** Each comes to an end. With `endless`, they run every statement that was reached. */
  plays: Play[];
  crashes: Crash[];
  endless: Endless[];
  /** Lines with nothing but remarks, DATA or declarations are in none of these. */
  lines: {
    reached: number[];
    /** Those of `reached` with a statement that could run and never did. */
    partly: number[];
    notReached: number[];
    /** No play can reach these. */
    unreachable: number[];
  };
  /** How much of the budget was spent, and on how many tries. */
  steps: number;
  tries: number;
}

export interface ExploreProgress {
  steps: number;
  budget: number;
  /** Statements: how many have run, and how many might. */
  reached: number;
  reachable: number;
  crashes: number;
}
