// What a search is told, and what it tells. All of it passes to or from a worker.
import type { Expectation, Plan } from "@ungoto/flow";
import type { Failure } from "../../report/account.ts";
import type { Endless, Play } from "../result.ts";

export interface Brief {
  plan: Plan;
  expectations: Map<number, Expectation[]>;
  /** Lines that may be typed at any question. */
  shortcuts: string[];
  /** The statements that the plays are to cover, and those of them that control can get to. */
  goals: number[];
  reachable: Set<number>;
  budget: number;
  /** A play may end in an error, if nothing else reaches some statement. */
  playsMayFail: boolean;
  /** The seed of every play, if it may not vary. */
  fixed?: { seed?: number };
  files: [name: string, contents: Uint8Array][];
}

export interface Findings {
  plays: Play[];
  /** The sensible ones first, and then the shortest. */
  crashes: { play: Play; sensible: boolean; failure: Failure; lastLine: number }[];
  endless: Endless[];
  reached: Set<number>;
  steps: number;
  tries: number;
}
