import type { Plan, Probe } from "@ungoto/flow";
import type { Cell, Memory } from "./memory.ts";
import type { Observer } from "./observer.ts";
import { sharedDraws } from "./shared-draws.ts";
import { plainValue, type Value } from "./values.ts";

/** Turns what instrumented code reports into what an observer hears. */
export function createProbe(
  plan: Plan,
  memory: Memory,
  observer: Observer<unknown>,
  seed = 0,
): Omit<Probe, "compare"> {
  /** A stack for each store, since working out its value may run the same store again. */
  const noted = plan.stores.map((): number[] => []);
  const prepared = new Set<number>();
  const toWhole = plan.toWhole === "floor" ? Math.floor : Math.round;
  let phase: "set-up" | "setting" | "trial" | "done" = "set-up";

  function change(cell: Cell, value: Value, statement?: number): void {
    const old = memory.get(cell);
    memory.set(cell, value);
    observer.store(cell, value, old, statement);
  }

  return {
    ...sharedDraws(seed),
    reach: (statement) => observer.reach(statement),
    leave: () => observer.leave?.(memory),
    subscript(store, value) {
      noted[store].push(value);
      return value;
    },
    isLocated: (store) => noted[store].length >= plan.stores[store].rank,
    noted: (store, position) => noted[store].at(position - plan.stores[store].rank) as number,
    store(store, value) {
      const { variable, rank, statement, alias } = plan.stores[store];
      const subscripts = rank === 0 ? "" : noted[store].splice(-rank).map(toWhole).join();
      change({ variable, subscripts, alias }, plainValue(value, plan), statement);
      return value;
    },
    erase(only) {
      if (only === undefined) prepared.clear();
      for (const variable of only === undefined ? plan.variables.keys() : [only]) {
        for (const cell of memory.cellsOf(variable)) change(cell, memory.emptyValue(variable));
      }
    },
    prepared: (need) => void prepared.add(need),
    endsSetUp(forced) {
      if (phase !== "set-up" || (!forced && prepared.size < plan.needs)) return false;
      phase = "setting";
      return true;
    },
    startTrial() {
      phase = "trial";
      observer.startTrial?.();
    },
    endTrial() {
      phase = "done";
      observer.endTrial?.();
    },
    isTrying: () => phase === "trial",
  };
}
