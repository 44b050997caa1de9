import { append, Dominators } from "@ungoto/base";
import { findFixedFunctions } from "@ungoto/flow/data/fixed-functions";
import { pairLoops, type Pairing } from "@ungoto/flow/loops/pair-loops";
import { analyseValues, type Values } from "@ungoto/flow/values/analyse-values";
import {
  callFlowOf,
  type CallFlow,
  type Program,
  type SourceStatement,
  type Step,
} from "@ungoto/lower/ir";
import { lowerListing } from "@ungoto/lower/lower-listing";
import type { Listing } from "@ungoto/syntax/listing";
import { findJumps, type Jump } from "./analysis/jumps.ts";
import { mendFaults, type Mended } from "./analysis/mend.ts";
import { reachedStatements } from "./analysis/reached.ts";
import { Text } from "./analysis/text.ts";

/** The program under examination, with what most rules need to know of it. */
export class Subject {
  readonly listing: Listing;
  /** With its loops paired, and with a way past each statement that the machine would refuse. */
  readonly program: Program;
  readonly text: Text;
  readonly jumps: Jump[];
  readonly mended: Mended;
  /** The statements that some path leads to, whatever the variables hold. */
  readonly reached: Set<SourceStatement>;
  readonly pairing: Pairing;
  readonly flow: CallFlow;
  readonly dominators: Dominators<Step>;
  readonly values: Values;
  /** The steps that can run, in the listing's order. */
  readonly steps: Step[];
  private readonly byStatement = new Map<SourceStatement, Step[]>();

  constructor(listing: Listing) {
    const program = lowerListing(listing, "exact");
    this.listing = listing;
    this.program = program;
    this.text = new Text(program);
    for (const step of program.steps) {
      if (step !== program.entry) append(this.byStatement, step.origin, step);
    }
    this.jumps = findJumps(this);
    this.mended = mendFaults(this);
    this.reached = reachedStatements(this);
    this.pairing = pairLoops(program);
    findFixedFunctions(program);
    this.flow = callFlowOf(program);
    this.dominators = new Dominators(program.entry, this.flow.into);
    this.values = analyseValues(program, "reader");
    this.steps = program.steps
      .filter((step) => this.values.isReachable(step))
      .sort((first, second) => first.origin.index - second.origin.index);
  }

  /** The steps that lowering made of a statement. It is entered at the first. */
  stepsOf(statement: SourceStatement): Step[] {
    return this.byStatement.get(statement) ?? [];
  }

  /** The step at which a line is entered, if there is such a line. */
  startOf(line: number): Step | undefined {
    return this.stepsOf(this.text.statementsIn(line)[0])[0];
  }

  /** Where control can really go from a step, without entering a GOSUB. */
  waysOn(step: Step): Step[] {
    return this.flow.across(step).filter((_, index) => this.values.canTake(step, index));
  }
}

/** An analysis that several rules share, and that is made at most once for a subject. */
export function shared<Result>(analyse: (subject: Subject) => Result): typeof analyse {
  const results = new WeakMap<Subject, Result>();
  return (subject) => {
    if (!results.has(subject)) results.set(subject, analyse(subject));
    return results.get(subject) as Result;
  };
}
