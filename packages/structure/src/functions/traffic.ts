import { readAt, replacedAt } from "@ungoto/flow";
import { assignmentAt, callFlowOf, type Program, type Step, type Variable } from "@ungoto/lower/ir";

/** A variable that this many steps mention, and that changes, is the program's state. */
const STATE_MENTIONS = 8;
const STATE_STORES = 2;

/** How many steps read a variable, and how many store it. */
interface Tally {
  reads: number;
  stores: number;
}

/** The values that would have to go into a function, and come out of it. */
export interface Crossing {
  inputs: Variable[];
  outputs: Variable[];
}

/**
 * Says which values cross the border of some steps. Each variable is by now one set of stores and the
 * reads that see them, so one that is mentioned on both sides does cross.
 */
export class Traffic {
  private readonly program: Program;
  private readonly mentions: ([Variable[], Variable[]] | undefined)[] = [];
  private readonly constants = new Set<Variable>();
  private known: Map<Variable, Tally> | undefined;

  constructor(program: Program) {
    this.program = program;
  }

  across(steps: Iterable<Step>): Crossing {
    const crossing: Crossing = { inputs: [], outputs: [] };
    for (const [variable, inside] of this.tally(steps)) {
      const all = this.totals.get(variable) ?? inside;
      const isStoredOutside = all.stores > inside.stores;
      if (inside.reads > 0 && isStoredOutside && !this.constants.has(variable)) {
        crossing.inputs.push(variable);
      }
      // What it is given, reads and changes, it may need again the next time that it runs.
      const isCarried = inside.reads > 0 && isStoredOutside;
      if (inside.stores > 0 && (all.reads > inside.reads || isCarried))
        crossing.outputs.push(variable);
    }
    return crossing;
  }

  /** Whether it is used all over, so that module level is a fit place for it. */
  isState(variable: Variable): boolean {
    const { reads = 0, stores = 0 } = this.totals.get(variable) ?? {};
    return reads + stores >= STATE_MENTIONS && (variable.isArray || stores >= STATE_STORES);
  }

  private get totals(): Map<Variable, Tally> {
    if (this.known) return this.known;
    const { steps } = callFlowOf(this.program);
    this.known = this.tally(steps);
    for (const step of steps) {
      const { target, value } = assignmentAt(step) ?? {};
      if (target?.kind !== "variable" || (value?.kind !== "number" && value?.kind !== "string"))
        continue;
      if (this.known.get(target.variable)?.stores === 1) this.constants.add(target.variable);
    }
    return this.known;
  }

  private tally(steps: Iterable<Step>): Map<Variable, Tally> {
    const tallies = new Map<Variable, Tally>();
    const tallyOf = (variable: Variable): Tally => {
      let tally = tallies.get(variable);
      if (!tally) tallies.set(variable, (tally = { reads: 0, stores: 0 }));
      return tally;
    };
    for (const step of steps) {
      const [read, stored] = (this.mentions[step.id] ??= [[...readAt(step)], replacedAt(step)]);
      for (const variable of read) tallyOf(variable).reads++;
      for (const variable of stored) tallyOf(variable).stores++;
    }
    return tallies;
  }
}
