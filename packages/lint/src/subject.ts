import { Dominators } from "@ungoto/base";
import { replacedAt, usedAt, type Followed, type Pairing } from "@ungoto/flow";
import type { Values } from "@ungoto/flow/values";
import type { CallFlow, Program, SourceStatement, Step, Variable } from "@ungoto/lower/ir";
import type { Listing } from "@ungoto/syntax";
import type { ParsedLine } from "@ungoto/syntax/parse";
import { mendFaults, type Mended } from "./analysis/mend.ts";
import { findReached } from "./analysis/reached.ts";
import { Written } from "./analysis/written.ts";

/** The owner of a listing's analyses. */
export interface Examinable {
  lines: ParsedLine[];
  lowered: Program;
  /** A copy of `lowered`, in which each step has kept its id. */
  followed: Followed;
  /** The same for a copy that has been changed. */
  followMended(program: Program): Followed;
  /** For trying out a respelling, or another dialect. */
  lowerOther(listing: Listing): Program;
}

/**
 * What most rules need to know. Its program has its loops paired, and a way past each statement
 * that the machine would refuse.
 */
export class Subject extends Written {
  readonly source: Examinable;
  readonly mended: Mended;
  /** Whether some path leads to a statement, whatever the variables hold. */
  readonly isReached: (statement: SourceStatement) => boolean;
  readonly pairing: Pairing;
  readonly flow: CallFlow;
  readonly values: Values;
  /** Every step, in the listing's order. */
  readonly allSteps: Step[];
  /** Those of them that can run. */
  readonly steps: Step[];
  private readonly uses: Variable[][];
  private readonly replaces: Variable[][];
  private tree: Dominators<Step> | undefined;

  constructor(source: Examinable) {
    super(source.lowered);
    this.source = source;
    this.mended = mendFaults(this);
    this.isReached = findReached(this);
    const { program, pairing, flow, values } =
      this.program === source.lowered ? source.followed : source.followMended(this.program);
    this.moveTo(program);
    this.pairing = pairing;
    this.flow = flow;
    this.values = values;
    this.allSteps = program.steps.toSorted((a, b) => a.origin.index - b.origin.index);
    this.steps = this.allSteps.filter((step) => values.isReachable(step));
    this.replaces = new Array<Variable[]>(program.steps.length);
    this.uses = new Array<Variable[]>(program.steps.length);
  }

  get dominators(): Dominators<Step> {
    return (this.tree ??= new Dominators(this.program.entry, this.flow.into));
  }

  /** Where control can really go from a step, without entering a GOSUB. */
  waysOn(step: Step): Step[] {
    const ways = this.flow.across(step);
    for (let way = 0; way < ways.length; way++) {
      if (!this.values.canTake(step, way))
        return ways.filter((_, at) => this.values.canTake(step, at));
    }
    return ways;
  }

  /** The variables whose values a step uses. */
  usesAt(step: Step): Variable[] {
    return (this.uses[step.id] ??= usedAt(step));
  }

  /** The variables that a step gives a whole new value. */
  replacesAt(step: Step): Variable[] {
    return (this.replaces[step.id] ??= replacedAt(step));
  }
}

/** An analysis that several rules share, and that is made at most once for a subject. */
export function shared<Result extends object>(
  analyse: (subject: Subject) => Result,
): typeof analyse {
  const results = new WeakMap<Subject, Result>();
  return (subject) => {
    let result = results.get(subject);
    if (!result) results.set(subject, (result = analyse(subject)));
    return result;
  };
}
