import { bySubscripts } from "../run/probe/memory.ts";
import type { Value } from "../run/probe/values.ts";
import { areClose, commonLimit, describeValues } from "./compare-values.ts";
import { both, lineAt, type Run } from "./record-side.ts";
import type { Difference, Pair } from "./result.ts";

function compareAt(runs: Pair<Run>, pass: number, tolerance?: number): Difference | undefined {
  const samples = both(runs, ({ log }) => log.samples[pass]);
  const limit = commonLimit(runs);
  for (const index of runs[0].plan.watches.keys()) {
    const cells = both(samples, ({ values }) => values[index]);
    for (const subscripts of Object.keys({ ...cells[0], ...cells[1] }).sort(bySubscripts)) {
      const values = both(runs, ({ plan }, side): Value => {
        const { isString } = plan.variables[plan.watches[index].variables[0]];
        return cells[side][subscripts] ?? (isString ? "" : 0);
      });
      // By default they may differ by what the coarser machine's last bit is worth.
      if (areClose(values, tolerance ?? 2 / limit, tolerance === undefined ? limit : 0)) continue;
      const names = both(runs, ({ plan }) =>
        plan.watches[index].label.replace(/\(\s*\)$/, `(${subscripts})`),
      );
      const lines = both(runs, (run, side) => lineAt(run, samples[side].moment));
      return { kind: "watch", pass: pass + 1, ...describeValues(runs, lines, names, values) };
    }
  }
  return undefined;
}

/** Holds the watched values against each other, each time that the two sides leave their lines. */
export function compareWatches(
  runs: Pair<Run>,
  tolerance: number | undefined,
): { passes: number; difference?: Difference } {
  const counts = both(runs, ({ log }) => log.samples.length);
  const passes = Math.min(...counts);
  for (let pass = 0; pass < passes; pass++) {
    const difference = compareAt(runs, pass, tolerance);
    if (difference) return { passes: pass + 1, difference };
  }
  // A side that ran out of input, or was stopped, might have caught up.
  const { end } = runs[counts.indexOf(passes)].side;
  const fallsShort = counts[0] !== counts[1] && (end === "end" || end === "error");
  if (passes > 0 && !fallsShort) return { passes };
  return { passes, difference: { kind: "passes", passes: counts } };
}
