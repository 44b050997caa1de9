import { reach } from "@ungoto/base";
import type { Jumps } from "@ungoto/flow";
import {
  reference,
  type Program,
  type SourceStatement,
  type Step,
  type Word,
} from "@ungoto/lower/ir";
import { assignment, controlVariable, newBlock, NONE, passage, selection, stop } from "./block.ts";
import { wordsFor } from "./outcomes.ts";
import type { Block } from "./graph.ts";

/** When the main routine runs into a subroutine, the RETURN that it meets is an error in that line. */
export class StrayReturns {
  private readonly message: string;
  private readonly jumps: Jumps;
  private readonly noted = new Set<Step>();
  /** One for each line that has such a RETURN. */
  private readonly words: Word[] = [];
  private readonly last = controlVariable(
    "returnedAt",
    "The last RETURN, for the error if no GOSUB led there.",
    this.words,
  );

  constructor(program: Program, jumps: Jumps) {
    this.message = program.machine.errors.returnWithoutGosub;
    this.jumps = jumps;
  }

  failure(origin: SourceStatement): Block {
    return stop({ kind: "fail", message: this.message, origin });
  }

  /** What the main routine does when a function that it ran into at `entry` returns. */
  after(entry: Step): Block {
    const { next, returning } = this.jumps;
    const steps = reach([entry], (step) => next(step).filter((to) => returning.has(to)));
    const returns = [...steps].filter(({ operation }) => operation.kind === "return");
    const origins = new Map(returns.map(({ origin }) => [origin.line.number, origin]));
    const failures = [...origins.values()].map((origin) => this.failure(origin));
    if (failures.length === 1) return failures[0];
    for (const step of returns) this.noted.add(step);
    const cases = [...origins.values()].map((origin) => this.wordFor(origin));
    return newBlock(NONE, selection(reference(this.last), cases, entry.origin), failures);
  }

  private wordFor(origin: SourceStatement): Word {
    const known = this.words.find(({ word }) => word.place?.line === origin.line);
    return known ?? this.words[this.words.push(...wordsFor([origin])) - 1];
  }

  /** The way to `exit` from a RETURN in a function. */
  noting(step: Step, exit: Block): Block {
    if (!this.noted.has(step)) return exit;
    const { origin } = step;
    return passage([assignment(this.last, this.wordFor(origin), origin)], exit, origin);
  }
}
