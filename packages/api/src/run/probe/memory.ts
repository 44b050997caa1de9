import type { Plan, Watch } from "@ungoto/flow";
import type { Value } from "./values.ts";

/** A variable or an element. `subscripts` are written as in BASIC, and are empty for a variable. */
export interface Cell {
  variable: number;
  subscripts: string;
  /** What the listing calls it, if not by that variable and those subscripts. */
  alias?: string;
}

export function covers({ variables, subscripts }: Watch, cell: Cell): boolean {
  return (
    variables.includes(cell.variable) && (!subscripts || subscripts.join() === cell.subscripts)
  );
}

export function bySubscripts(first: string, second: string): number {
  const others = second.split(",");
  const gaps = first.split(",").map((one, index) => Number(one) - Number(others[index]));
  return gaps.find((gap) => gap !== 0) ?? 0;
}

/** A copy of the variables, kept up from their reports, so that looking at it disturbs nothing. */
export class Memory {
  private readonly plan: Plan;
  private readonly values: Map<string, Value>[];

  constructor(plan: Plan) {
    this.plan = plan;
    this.values = plan.variables.map(() => new Map());
  }

  emptyValue(variable: number): Value {
    return this.plan.variables[variable].isString ? "" : 0;
  }

  get({ variable, subscripts }: Cell): Value {
    return this.values[variable].get(subscripts) ?? this.emptyValue(variable);
  }

  set({ variable, subscripts }: Cell, value: Value): void {
    if (value === this.emptyValue(variable)) this.values[variable].delete(subscripts);
    else this.values[variable].set(subscripts, value);
  }

  /** Those that are not empty. */
  cellsOf(variable: number): Cell[] {
    return Array.from(this.values[variable].keys(), (subscripts) => ({ variable, subscripts }));
  }
}
