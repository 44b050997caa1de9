// In DEF mode, SHIFT and a key start the program at the line labelled with that key.
import { POCKET_BUILTINS } from "@ungoto/syntax/dialects";
import { call, constant, equals } from "../build.ts";
import type { Context } from "../context.ts";
import { reference } from "../ir/expression.ts";
import { addStep, type Operation, type Step } from "../ir/program.ts";
import { stepsOfKind } from "../steps.ts";

/** Wherever the program ends, it takes a key and goes on there, with only its variables kept. */
export function expandKeys({ program, survey: { keys }, steps, names }: Context): void {
  if (keys.size === 0) return;
  const ends = stepsOfKind(program, "end");
  if (ends.length === 0) return;
  const origin = program.statements[Math.min(...keys.values())];
  const add = (operation: Operation, ...next: Step[]): Step =>
    addStep(program, operation, next, origin);
  const target = reference(names.create("key", "string", "temporary"));
  let choice = add({ kind: "end" });
  for (const [key, index] of [...keys].reverse()) {
    const condition = equals(target, constant(key));
    choice = add({ kind: "branch", condition }, steps.resolve(index), choice);
  }
  const value = call(POCKET_BUILTINS.nextKey, constant([...keys.keys()].join("")));
  const ready = add({ kind: "act", action: { kind: "assign", target, value } }, choice);
  const afresh = add({ kind: "unwind" }, ready);
  for (const end of ends) Object.assign(end, { operation: { kind: "skip" }, next: [afresh] });
}
