import { Groups, IdSet } from "@ungoto/base";
import { actionOf, type Program, type Step, type Variable } from "@ungoto/lower/ir";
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
  const { steps } = back.flow;
  const allReads = stepsBy(steps, readAt);
  const allStores = stepsBy(steps, replacedAt);
  const whole = usedByFunctions(program);
  const allClears = steps.filter(({ operation }) => operation.kind === "clear");
  // A step's id stands for the value on reaching it, and that plus `size` for the value that it stores.
  const size = program.steps.length;
  const groups = new Groups(2 * size);
  const readers = new IdSet<Step>(size);
  const seen = new IdSet<Step>(size);
  const webs: Web[] = (state.webs = []);

  function addWebsOf(variable: Variable, reads: Step[], stores: Step[]): void {
    // Temporaries live for a few steps, so they are searched whatever the budget.
    if (back.isSpent && (variable.role === "listing" || variable.role === "bound")) {
      webs.push({ variable, stores, reads, clears: variable.perCall ? [] : allClears });
      return;
    }
    groups.clear();
    readers.clear().addAll(reads);
    // A trapped statement may store nothing, and INPUT reads and stores under one name. But a call's
    // own temporary is not read once its store has failed, and must not become every call's.
    const isOwn = variable.perCall && variable.role === "temporary";
    const isInPlace = (step: Step): boolean =>
      step.operation.kind === "attempt"
        ? !isOwn
        : readers.has(step) && actionOf(step.operation)?.kind === "input";
    const storedBy = (step: Step): number => (isInPlace(step) ? step.id : step.id + size);
    const clearings: { clear: Step; next: number }[] = [];
    const meet = (from: Step, next: number): boolean => {
      if (from.operation.kind === "clear") clearings.push({ clear: from, next });
      else groups.join(storedBy(from), next);
      return isInPlace(from);
    };
    seen.clear().addAll(back.latest(reads, { doers: stores, meet, passed: groups }));

    // `C=C+1` carries on the same use of C.
    for (const step of stores)
      if (readers.has(step) && seen.has(step)) groups.join(step.id, storedBy(step));

    const isOne = whole.has(variable) || variable.isArray;
    const byGroup = new Map<number, Web>();
    const webAt = (node: number, isLive = true): Web => {
      const key = isOne && isLive ? -1 : groups.find(node);
      let web = byGroup.get(key);
      if (!web) {
        byGroup.set(key, (web = { variable, stores: [], reads: [], clears: [] }));
        webs.push(web);
      }
      return web;
    };
    for (const step of stores)
      webAt(storedBy(step), seen.has(step) || isInPlace(step)).stores.push(step);
    for (const step of reads) webAt(step.id).reads.push(step);
    for (const { clear, next } of clearings) webAt(next).clears.push(clear);
    for (const web of byGroup.values())
      if (web.clears.length > 1) web.clears = [...new Set(web.clears)];
  }

  for (const variable of new Set([...allStores.keys(), ...allReads.keys()])) {
    if (variable.role === "parameter") continue;
    addWebsOf(variable, allReads.get(variable) ?? [], allStores.get(variable) ?? []);
  }
}
