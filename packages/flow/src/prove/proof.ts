import type { Expression, Machine } from "@ungoto/lower/ir";
import type { Model } from "../values/arithmetic.ts";
import type { Facts } from "../values/facts.ts";

/** What a proof may use. The facts also know the operands that earlier proofs have rewritten. */
export interface Evidence extends Omit<Facts, "supposing" | "arrayOf"> {
  machine: Machine;
  model: Model;
  /** Whether the program can go on after an error here, and so see what was done before it. */
  resumes: boolean;
}

/** Gives an expression that does just the same, or undefined to leave it. */
export type Proof = (expression: Expression, evidence: Evidence) => Expression | undefined;
