import { append, Groups } from "@ungoto/base";
import type { Program, Step, Variable } from "@ungoto/lower/ir";
import { LookBack } from "./look-back.ts";
import { readAt, replacedAt, stepsBy, usedByFunctions } from "./uses.ts";

/** Stores of one variable together with all the reads that can see them. */
export interface Web {
  variable: Variable;
  stores: Step[];
  reads: Step[];
  /** The `clear` steps whose power-on value a read can see. */
  clears: Step[];
}

/** What the passes over variables share. They keep `webs` true from `findWebs` on. */
export interface DataState {
  program: Program;
  webs: Web[];
}

/** The unrelated uses of each variable, in the listing's order. */
export function findWebs(state: DataState): void {
  const { program } = state;
  const back = new LookBack(program);
  const reads = stepsBy(back.steps, readAt);
  const stores = stepsBy(back.steps, (step) => new Set(replacedAt(step)));
  const whole = usedByFunctions(program);
  const clears = back.steps.filter(({ operation }) => operation.kind === "clear");
  state.webs = [...new Set([...stores.keys(), ...reads.keys()])]
    .filter(({ role }) => role !== "parameter")
    .flatMap((variable) => {
      const isOne = whole.has(variable) || variable.isArray;
      const uses = { reads: reads.get(variable) ?? [], stores: stores.get(variable) ?? [] };
      // Temporaries live for a few steps, so they are searched whatever the budget.
      if (back.isSpent && (variable.role === "listing" || variable.role === "bound"))
        return { variable, ...uses, clears: variable.perCall ? [] : clears };
      return websOf(variable, uses.reads, uses.stores, back, isOne);
    });
}

function websOf(
  variable: Variable,
  reads: Step[],
  stores: Step[],
  back: LookBack,
  isOne: boolean,
): Web[] {
  const doers = new Set(stores);
  const readers = new Set(reads);
  // A trapped statement may store nothing, and INPUT reads and stores under one name. But a call's
  // own temporary is not read once its store has failed, and must not become every call's.
  const isOwn = variable.perCall && variable.role === "temporary";
  const isInPlace = (step: Step): boolean =>
    (step.operation.kind === "attempt" && !isOwn) ||
    (step.operation.kind === "act" && step.operation.action.kind === "input" && readers.has(step));
  // A step stands for the value on reaching it, so the value that it stores needs a token.
  const storedBy = (step: Step): object => {
    if (isInPlace(step)) return step;
    if (!outputs.has(step)) outputs.set(step, {});
    return outputs.get(step) as object;
  };
  const outputs = new Map<Step, object>();
  const groups = new Groups<object>();
  const clearings: [clear: Step, next: Step][] = [];
  const seen = back.latest(reads, {
    doers,
    seesThrough: isInPlace,
    link: (from, to) => {
      if (from.operation.kind === "clear") clearings.push([from, to]);
      else groups.join(doers.has(from) ? storedBy(from) : from, to);
    },
  });

  // `C=C+1` carries on the same use of C.
  for (const step of stores)
    if (readers.has(step) && seen.has(step)) groups.join(step, storedBy(step));

  const webs = new Map<object, Web>();
  const webAt = (node: object, isLive = true): Web => {
    const key = isOne && isLive ? variable : groups.find(node);
    const web = webs.get(key) ?? { variable, stores: [], reads: [], clears: [] };
    webs.set(key, web);
    return web;
  };
  for (const step of stores)
    webAt(storedBy(step), seen.has(step) || isInPlace(step)).stores.push(step);
  for (const step of reads) webAt(step).reads.push(step);
  const cleared = new Map<Web, Step[]>();
  for (const [clear, next] of clearings) append(cleared, webAt(next), clear);
  for (const [web, clears] of cleared) web.clears = [...new Set(clears)];
  return [...webs.values()];
}
