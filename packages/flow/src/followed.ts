import { callFlowOf, type CallFlow, type Program } from "@ungoto/lower/ir";
import type { Pairing } from "./loops/pairing.ts";
import { analyseValues, type Values } from "./values/analyse-values.ts";

export interface Paired {
  program: Program;
  pairing: Pairing;
}

/** A program as its author meant it, with where its control can go and what its variables hold. */
export interface Followed extends Paired {
  flow: CallFlow;
  values: Values;
}

export function follow({ program, pairing }: Paired): Followed {
  return { program, pairing, flow: callFlowOf(program), values: analyseValues(program, "reader") };
}
