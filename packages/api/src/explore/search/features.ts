// A feature is something that a trial can be the first to do. Each is a small number.
import type { Plan } from "@ungoto/flow";

/** A statement has one for its first run in a trial, its second, its fourth, and so on. */
export const DOUBLINGS = 8;
/** A comparison has one for each way that it and the two before it in its statement come out. */
export const OUTCOMES = 8;

export function featureCount({ statements, comparisons }: Plan): number {
  return statements.length * DOUBLINGS + comparisons.length * OUTCOMES;
}

/** The statement whose first run this is, if it is one. */
export function statementOf(feature: number, { statements }: Plan): number | undefined {
  const statement = feature / DOUBLINGS;
  return Number.isInteger(statement) && statement < statements.length ? statement : undefined;
}
