import { groupBy } from "@ungoto/base";
import {
  armsEvent,
  copyProgram,
  textOf,
  type LineReference,
  type Program,
  type SourceStatement,
  type Step,
} from "@ungoto/lower/ir";
import type { Listing } from "@ungoto/syntax";
import { Text } from "./text.ts";

/** One line number after GOTO, THEN, ELSE or GOSUB, those in an ON's list included. */
export interface Jump {
  statement: SourceStatement;
  target: LineReference;
  calls: boolean;
  isBackward: boolean;
  /** The step that makes it. */
  from: Step;
  /** The step that it comes to; none if the line is missing. */
  to?: Step;
}

/** The listing's statements and jumps, and the steps that lowering made of them. */
export class Written {
  readonly listing: Listing;
  readonly text: Text;
  readonly jumps: Jump[] = [];
  /** ON ERROR, ON KEY and their like name lines that need have no edge to them. */
  readonly trapSetters = new Set<SourceStatement>();
  program: Program;
  private readonly lowered: Program;
  private readonly byStatement: Step[][];

  constructor(lowered: Program) {
    this.program = this.lowered = lowered;
    this.listing = lowered.listing;
    this.text = new Text(lowered);
    const lists = (this.byStatement = new Array<Step[]>(lowered.statements.length));
    for (const step of lowered.steps) {
      if (step === lowered.entry) continue;
      if (lists[step.origin.index]) lists[step.origin.index].push(step);
      else lists[step.origin.index] = [step];
    }
    for (const statement of lowered.statements) {
      if (statement.jumps.length > 0) this.addJumps(statement);
    }
  }

  /** The steps that lowering made of a statement. It is entered at the first. */
  stepsOf(statement: SourceStatement): Step[] {
    return this.byStatement[statement.index] ?? [];
  }

  /** Whether a step passes the test, of the statements that are written between two others. */
  someBetween(
    first: SourceStatement,
    last: SourceStatement,
    test: (step: Step) => boolean,
  ): boolean {
    return this.byStatement.slice(first.index + 1, last.index).some((steps) => steps.some(test));
  }

  /** Those of these jumps that come to a line, by the place in the code at which they come down. */
  byLanding(jumps: Jump[]): Map<number, Jump[]> {
    const found = jumps.filter(({ to }) => to);
    return groupBy(found, ({ target }) => this.text.landing(target.line));
  }

  /** The step at which a line is entered, if there is such a line. */
  startOf(line: number): Step | undefined {
    const first = this.text.statementsIn(line).at(0);
    return first && this.stepsOf(first)[0];
  }

  /** The steps at which the traps that a statement sets are entered. */
  handlersOf({ jumps }: SourceStatement): Step[] {
    return jumps.flatMap(({ line }) => this.startOf(line) ?? []);
  }

  /** The program, once it is a copy that may be changed. Others share the original. */
  changeable(): Program {
    if (this.program === this.lowered) this.moveTo(copyProgram(this.lowered));
    return this.program;
  }

  /** From now on, gives the steps of a copy of the program. */
  protected moveTo(copy: Program): void {
    const { steps } = (this.program = copy);
    for (const own of this.byStatement) {
      for (let at = 0; at < own?.length; at++) own[at] = steps[own[at].id];
    }
    for (const jump of this.jumps) {
      jump.from = steps[jump.from.id];
      jump.to &&= steps[jump.to.id];
    }
  }

  private addJumps(statement: SourceStatement): void {
    const { keyword } = statement;
    const steps = this.stepsOf(statement);
    const isChoice = keyword === "ON" && !armsEvent(statement);
    const from =
      keyword === "GOTO" || keyword === "GOSUB"
        ? steps[0]
        : isChoice && steps.find(({ operation }) => operation.kind === "select");
    if (!from) {
      if (keyword !== "RESTORE") this.trapSetters.add(statement);
      return;
    }
    const calls = keyword === "GOSUB" || (isChoice && /GO\s*SUB/i.test(textOf(statement)));
    for (const target of statement.jumps) {
      const isBackward = target.line <= statement.line.number;
      this.jumps.push({
        statement,
        target,
        calls,
        isBackward,
        from,
        to: this.startOf(target.line),
      });
    }
  }
}
