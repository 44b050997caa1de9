import { append, Dominators } from "@ungoto/base";
import type { Followed } from "@ungoto/flow/followed";
import type { Pairing } from "@ungoto/flow/loops/pair-loops";
import type { Values } from "@ungoto/flow/values/analyse-values";
import {
  copyProgram,
  type CallFlow,
  type Program,
  type SourceStatement,
  type Step,
} from "@ungoto/lower/ir";
import type { Listing } from "@ungoto/syntax/listing";
import type { ParsedLine } from "@ungoto/syntax/parse/tree";
import { findJumps, handlersOf, type Jump } from "./analysis/jumps.ts";
import { mendFaults, type Mended } from "./analysis/mend.ts";
import { reachedStatements } from "./analysis/reached.ts";
import { Text } from "./analysis/text.ts";

/** The owner of a listing's analyses. */
export interface Examinable {
  lines: ParsedLine[];
  lowered: Program;
  /** A copy of `lowered`, in which each step has kept its place. */
  followed: Followed;
  /** The same for a copy that has been changed. */
  followMended(program: Program): Followed;
  /** For trying out a respelling, or another dialect. */
  lowerOther(listing: Listing): Program;
}

/** The program under examination, with what most rules need to know of it. */
export class Subject {
  readonly source: Examinable;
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

  constructor(source: Examinable) {
    const { lowered } = source;
    this.source = source;
    this.listing = lowered.listing;
    this.text = new Text(lowered);
    this.program = lowered;
    this.jumps = this.indexSteps(lowered.steps);
    const isFaulty = lowered.steps.some(({ operation }) => operation.kind === "fail");
    if (isFaulty || handlersOf(this).size > 0) {
      this.program = copyProgram(lowered);
      this.jumps = this.indexSteps(this.program.steps);
    }
    this.mended = mendFaults(this);
    this.reached = reachedStatements(this);
    const isMended = isFaulty || this.program.steps.length > lowered.steps.length;
    const { program, pairing, flow, values } = isMended
      ? source.followMended(this.program)
      : source.followed;
    if (!isMended) {
      const twins = new Map(this.program.steps.map((step, at) => [step, program.steps[at]]));
      const twinOf = (step: Step): Step => twins.get(step) as Step;
      for (const [statement, steps] of this.byStatement)
        this.byStatement.set(statement, steps.map(twinOf));
      for (const jump of this.jumps)
        [jump.from, jump.to] = [twinOf(jump.from), jump.to && twinOf(jump.to)];
    }
    this.program = program;
    this.pairing = pairing;
    this.flow = flow;
    this.values = values;
    this.dominators = new Dominators(program.entry, flow.into);
    this.steps = program.steps
      .filter((step) => this.values.isReachable(step))
      .sort((first, second) => first.origin.index - second.origin.index);
  }

  private indexSteps(steps: Step[]): Jump[] {
    this.byStatement.clear();
    for (const step of steps) {
      if (step !== this.program.entry) append(this.byStatement, step.origin, step);
    }
    return findJumps(this);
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
