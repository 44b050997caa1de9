import type { Program, Step } from "@ungoto/lower/ir";
import type { Graph, Item } from "./blocks/graph.ts";
import { surveyOf } from "./blocks/survey.ts";

/** Counts each time that a BASIC statement is written after its first. */
export class Copies {
  total = 0;
  private readonly uses: Int32Array;
  /** For each statement, the most copies of any one of its steps. */
  private readonly most: Int32Array;

  constructor({ steps, statements }: Program) {
    this.uses = new Int32Array(steps.length);
    this.most = new Int32Array(statements.length);
  }

  countIn(graph: Graph): void {
    for (const { items, exit } of surveyOf(graph).order) {
      items.forEach(this.countItem);
      exit.steps.forEach(this.countStep);
      if (exit.kind === "attempt") exit.items.forEach(this.countItem);
    }
  }

  private readonly countItem = ({ step }: Item): void => step && this.countStep(step);

  private readonly countStep = ({ id, origin }: Step): void => {
    if (this.uses[id]++ <= this.most[origin.index]) return;
    this.most[origin.index]++;
    this.total++;
  };
}
