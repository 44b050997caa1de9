import type { Action } from "./ir/action.ts";
import { looseStep, type Operation, type Step } from "./ir/program.ts";
import type { SourceStatement } from "./ir/source.ts";
import type { Entry } from "./layout.ts";
import type { Operand } from "./reading-order.ts";

/** A step that may not have been made yet. */
export type Destination = () => Step;

/** Collects steps in the listing's order, and links them once all are there. */
export class StepBuilder {
  /** By statement, the steps that run one after another. */
  private readonly sequences: Step[][];
  private readonly asides: Step[][];
  private readonly links: { step: Step; destinations: Destination[] }[] = [];
  private current: Entry;
  /** Running off the end of the listing, if anything does. */
  lastStep?: Step;
  lastOrigin: SourceStatement;
  /** What the machine has worked out since the last step, and so before any fault that is met now. */
  pending: Operand[] = [];

  constructor(entries: Entry[]) {
    this.sequences = entries.map(() => []);
    this.asides = entries.map(() => []);
    this.current = entries[0];
    this.lastOrigin = entries[entries.length - 1].source;
  }

  begin(entry: Entry): void {
    this.current = entry;
    this.pending = [];
  }

  get isEmpty(): boolean {
    return this.sequences[this.current.source.index].length === 0;
  }

  statement(index: number): Destination {
    return () => {
      const origin = this.lastOrigin;
      return (
        this.sequences[index]?.[0] ?? (this.lastStep ??= looseStep({ kind: "end" }, [], origin))
      );
    };
  }

  /** Whatever comes after the step that is added next. */
  onward(): Destination {
    const sequence = this.sequences[this.current.source.index];
    const position = sequence.length + 1;
    const following = this.statement(this.current.following);
    return () => sequence[position] ?? following();
  }

  add(operation: Operation, destinations: Destination[] = [this.onward()]): Step {
    const step = this.create(operation, destinations, this.current.source);
    this.sequences[step.origin.index].push(step);
    this.pending = [];
    return step;
  }

  act(action: Action): Step {
    return this.add({ kind: "act", action });
  }

  /** A step that is reached only through the destination that this gives. */
  aside(
    operation: Operation,
    destinations: Destination[],
    origin = this.current.source,
  ): Destination {
    const step = this.create(operation, destinations, origin);
    this.asides[origin.index].push(step);
    return () => step;
  }

  /** Until `finish`, a call keeps its callee as its first destination. */
  static call(): Operation {
    return { kind: "call" } as Operation;
  }

  private create(operation: Operation, destinations: Destination[], origin: SourceStatement): Step {
    const step = looseStep(operation, [], origin);
    this.links.push({ step, destinations });
    return step;
  }

  finish(): Step[] {
    for (const { step, destinations } of this.links) {
      step.next = destinations.map((destination) => destination());
      if (step.operation.kind === "call") [step.operation.callee] = step.next.splice(0, 1);
    }
    const steps = this.sequences.flatMap((sequence, index) => sequence.concat(this.asides[index]));
    return this.lastStep ? steps.concat(this.lastStep) : steps;
  }
}
