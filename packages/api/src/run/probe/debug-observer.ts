import type { Plan } from "@ungoto/flow";
import { bySubscripts, covers, type Cell } from "./memory.ts";
import type { Observer } from "./observer.ts";
import { nameOf, spell, type Value } from "./values.ts";

/** Values are written as in BASIC, a string in its quotes. */
export interface Change {
  name: string;
  from: string;
  to: string;
}

export type DebugEvent =
  /** `resumed` means that NEXT or RETURN came back to the middle of the line, where `text` starts. */
  | { kind: "line"; line: number; text: string; resumed: boolean }
  /** There is no `line` when CLEAR, RUN or ERASE made the change. */
  | ({ kind: "change"; line?: number } & Change);

export interface TrialResult {
  /** False if the run ended inside the subroutine. */
  finished: boolean;
  /** What it left different, by name and subscripts. */
  changes: Change[];
}

export function formatEvent(event: DebugEvent): string {
  if (event.kind === "line") return `${event.line} ${event.resumed ? "... " : ""}${event.text}`;
  const where = event.line === undefined ? "cleared" : `in ${event.line}`;
  return `    ${event.name} = ${event.to} (was ${event.from}) ${where}`;
}

/** Shows traced lines and watched changes: all of them or, with `isTrial`, the subroutine's. */
export function debugObserver(
  plan: Plan,
  isTrial: boolean,
  show: (event: DebugEvent) => void,
): Observer<TrialResult | undefined> {
  let isShowing = !isTrial;
  let previous = -1;
  let finished = false;
  /** What each cell held before the trial first stored in it. */
  let originals: Map<string, { cell: Cell; old: Value }> | undefined;

  function changeOf({ variable, subscripts, alias }: Cell, old: Value, value: Value): Change {
    const limit = plan.variables[variable].isDouble ? Number.MAX_SAFE_INTEGER : plan.exactLimit;
    const [from, to] = [old, value].map((one) => spell(one, limit));
    return { name: alias ?? nameOf(plan, variable, subscripts), from, to };
  }

  function byName({ cell: first }: { cell: Cell }, { cell: second }: { cell: Cell }): number {
    const [name, other] = [first, second].map(({ variable }) => plan.variables[variable].name);
    return name.localeCompare(other, "en") || bySubscripts(first.subscripts, second.subscripts);
  }

  return {
    reach(statement) {
      const { line, ordinal, rest } = plan.statements[statement];
      const goesOn = previous < statement && previous >= statement - ordinal;
      previous = statement;
      if (isShowing && !goesOn) show({ kind: "line", line, text: rest, resumed: ordinal > 0 });
    },
    store(cell, value, old, statement) {
      if (!isShowing || value === old) return;
      const key = `${cell.variable} ${cell.subscripts}`;
      if (originals && !originals.has(key)) originals.set(key, { cell, old });
      if (!plan.watches.some((watch) => covers(watch, cell))) return;
      const line = statement === undefined ? undefined : plan.statements[statement].line;
      show({ kind: "change", line, ...changeOf(cell, old, value) });
    },
    startTrial() {
      isShowing = true;
      originals = new Map();
    },
    endTrial() {
      finished = true;
    },
    result: (memory) =>
      originals && {
        finished,
        changes: [...originals.values()]
          .filter(({ cell, old }) => memory.get(cell) !== old)
          .sort(byName)
          .map(({ cell, old }) => changeOf(cell, old, memory.get(cell))),
      },
  };
}
