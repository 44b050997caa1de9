import type { Program } from "@ungoto/lower/ir";
import { expandLoops } from "./expand-loops.ts";
import { guardStack } from "./explicit-stack.ts";
import type { Pairing, PairingState } from "./pairing.ts";
import { splitSharedNexts } from "./split-shared-next.ts";

export type { Pairing };

/** They work out which FOR each NEXT belongs to, and turn both into ordinary steps. */
export const PAIRING_PASSES = { splitSharedNexts, expandLoops, guardStack };

export function pairLoops(program: Program): Pairing {
  const state: PairingState = { program, stackUsers: [] };
  for (const pass of Object.values(PAIRING_PASSES)) pass(state);
  return state.pairing as Pairing;
}
