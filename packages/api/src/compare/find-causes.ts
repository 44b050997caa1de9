// One listing on two machines runs in step, statement for statement, until its paths part.
import { nameOf } from "../run/probe/values.ts";
import { areClose, commonLimit, describeValues } from "./compare-values.ts";
import { both, statementAt, type Run } from "./record-side.ts";
import type { Cause, Pair } from "./result.ts";

/** Rounding errors add up, but seldom to this fraction of a value. */
const SLIGHT = 1e-4;

/** How many statements the two ran in step. */
function stepsInCommon([first, second]: Pair<Run>): number {
  const length = Math.min(first.log.path.length, second.log.path.length);
  for (let moment = 0; moment < length; moment++) {
    const one = first.plan.statements[first.log.path[moment]];
    const other = second.plan.statements[second.log.path[moment]];
    if (one.place !== other.place) return moment;
  }
  return length;
}

/** The stores that both made at one moment, as an index into each log. */
function* storesInStep(runs: Pair<Run>, steps: number): Generator<Pair<number>> {
  const [first, second] = both(runs, ({ log }) => log.stores.moments);
  for (let one = 0, other = 0; first[one] < steps && second[other] < steps;) {
    if (first[one] < second[other]) one++;
    else if (first[one] > second[other]) other++;
    else yield [one++, other++];
  }
}

function* unlikeVariables(runs: Pair<Run>, steps: number, seenAt: number): Generator<Cause> {
  const limit = commonLimit(runs);
  const stores = both(runs, ({ log }) => log.stores);
  let isFirst = true;
  for (const indexes of storesInStep(runs, steps)) {
    const values = both(stores, (list, side) => list.values[indexes[side]]);
    const subscripts = both(stores, (list, side) => list.subscripts[indexes[side]]);
    const isSameCell = subscripts[0] === subscripts[1];
    if (isSameCell && values[0] === values[1]) continue;
    const isSlight = isSameCell && areClose(values, SLIGHT, limit);
    if (isSlight && !isFirst) continue;
    const moment = stores[0].moments[indexes[0]];
    const names = both(
      runs,
      ({ plan }, side) =>
        stores[side].aliases[indexes[side]] ??
        nameOf(plan, stores[side].variables[indexes[side]], subscripts[side]),
    );
    const described = describeValues(
      runs,
      both(runs, (run) => statementAt(run, moment)),
      names,
      values,
    );
    yield { kind: "variable", isLater: moment > seenAt, isSlight, ...described };
    if (!isSlight) return;
    isFirst = false;
  }
}

/** `seenAt` is the moment at which the output first differs. */
export function findCauses(runs: Pair<Run>, seenAt: number): Cause[] {
  const steps = stepsInCommon(runs);
  const causes = [...unlikeVariables(runs, steps, seenAt)];
  if (steps > 0 && runs.every(({ log }) => log.path.length > steps)) {
    const next = both(runs, (run) => statementAt(run, steps));
    const after = statementAt(runs[0], steps - 1);
    causes.push({ kind: "path", isLater: steps - 1 > seenAt, after, next });
  }
  return causes;
}
