import { analyseValues } from "../../packages/flow/src/values/analyse-values.ts";
import type { Program } from "@ungoto/lower/ir";
import { runSteps, type Observer } from "./step-runner.ts";
import { holds, prove, written } from "./support.ts";

/**
 * Runs the program before and after its proofs. Gives the first claim that a run belies, or else
 * how many values were checked.
 */
export async function firstFalseClaim(program: Program, seeds: number[], fuel: number) {
  const values = analyseValues(program);
  let claim: string | undefined;
  let checked = 0;
  let overflowed = false;
  // Native mode's infinities lead to NaN, of which nothing is claimed.
  const noteOverflow = (value: unknown) => {
    overflowed ||= typeof value === "number" && !Number.isFinite(value);
  };
  const observer: Observer = {
    value(expression, value, place) {
      noteOverflow(value);
      if (overflowed || !["number", "string", "boolean"].includes(typeof value)) return;
      const facts = "operation" in place ? values.at(place) : values.inside(place);
      checked++;
      if (facts && holds(facts.valueOf(expression), value as number)) return;
      const claimed = JSON.stringify(facts?.valueOf(expression));
      claim ??= `${place.origin.line.number}: ${written(expression)} is ${value}, not ${claimed}`;
    },
    edge(step, index) {
      if (overflowed || values.canTake(step, index)) return;
      claim ??= `${step.origin.line.number}: takes edge ${index}`;
    },
  };
  const traces = new Map<number, string[]>();
  for (const seed of seeds) {
    overflowed = false;
    const trace = await runSteps(program, seed, fuel, observer);
    if (!overflowed) traces.set(seed, trace);
  }
  prove(program);
  for (const [seed, before] of traces) {
    overflowed = false;
    const after = await runSteps(program, seed, fuel, { value: (_, value) => noteOverflow(value) });
    if (overflowed) continue;
    const place = before.findIndex((item, index) => item !== after[index]);
    if (place >= 0) claim ??= `value ${place} was ${before[place]} and is ${after[place]}`;
  }
  return claim ?? checked;
}
