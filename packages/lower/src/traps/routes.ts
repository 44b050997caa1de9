import { append } from "@ungoto/base";
import { addControl, equals, setting } from "../build.ts";
import { calleeOf } from "../ir/calls.ts";
import { reference, signedLiteral, type Variable } from "../ir/expression.ts";
import { addStep, insertAfter, type Operation, type Program, type Step } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import { errorLineOf } from "./error-line.ts";
import { outcomeOf, possibleResumes, type Handler, type Outcome } from "./handlers.ts";
import { resumeAt, type Traps } from "./traps.ts";

const CONTROLS = {
  errorHandler: "The handler that ON ERROR last named.",
  resumeAt: "Where the error handler's RESUME is to go on.",
  isRetrying: "RESUME has left a function, to run the statement that called it again.",
  failedStatement: "Which statement the error handler is to go back to.",
};

function codeOf(outcome: Outcome): number {
  if (typeof outcome === "string") return outcome === "retry" ? -1 : -2;
  const { operation, origin } = outcome;
  return operation.kind === "fail" && operation.fault.kind === "missing-line"
    ? operation.fault.line
    : origin.line.number;
}

/** Builds the ways from a failed statement to its handler, and back. */
export class Routes {
  private readonly program: Program;
  private readonly traps: Traps;
  private readonly handlers: Handler[];
  private readonly controls = new Map<keyof typeof CONTROLS, Variable>();
  private readonly made = new Map<string, Step>();
  /** For each RESUME of a handler that is jumped to, the statements that it can go back to. */
  private readonly failed = new Map<Step, SourceStatement[]>();
  private readonly chosenByVariable = new Set<Step>();

  /** For each one-line DEF FN of QBasic's that RESUME can leave, the step that does so. */
  private readonly exits = new Map<SourceStatement, Step>();

  constructor(traps: Traps, handlers: Handler[]) {
    this.program = traps.program;
    this.traps = traps;
    this.handlers = handlers;
  }

  /** Where an error in a statement leads. Statements share it where they can. */
  from(statement: SourceStatement, handlers: Handler[]): Step {
    const ways = handlers.map((handler) => this.into(handler, statement));
    if (ways.length === 1) return ways[0];
    for (const { entry } of handlers) this.chosenByVariable.add(entry);
    const codes = handlers.map(({ entry }) => codeOf(entry));
    const isShared = handlers.every(({ form }) => form === "jump");
    return this.once(`handlers ${codes} ${isShared || statement.index}`, () =>
      this.choose("errorHandler", codes, ways, statement),
    );
  }

  private once(key: string, make: () => Step): Step {
    const step = this.made.get(key) ?? make();
    this.made.set(key, step);
    return step;
  }

  private into(handler: Handler, statement: SourceStatement): Step {
    const { entry, form } = handler;
    if (form === "jump") return entry;
    return this.once(`into ${codeOf(entry)} ${statement.index}`, () => {
      const resumes = possibleResumes(handler, errorLineOf(statement));
      if (form === "subroutine") {
        const back = this.afterCall(handler, resumes, statement);
        return addStep(this.program, { kind: "call", callee: entry }, [back], statement);
      }
      const returning = resumes.filter((resume) => this.traps.resumes.get(resume) !== "line");
      if (returning.length === 0) return entry;
      for (const resume of returning) append(this.failed, resume, statement);
      const note = this.set("failedStatement", statement.index);
      return addStep(this.program, note, [entry], statement);
    });
  }

  private afterCall(handler: Handler, resumes: Step[], statement: SourceStatement): Step {
    const byCode = new Map<number, Outcome>();
    for (const resume of resumes) {
      const outcome = outcomeOf(resume, this.traps);
      byCode.set(codeOf(outcome), outcome);
    }
    if (byCode.size === 0)
      return this.once("never", () =>
        addStep(this.program, { kind: "end" }, [], handler.entry.origin),
      );
    const outcomes = [...byCode.values()];
    const local = outcomes.filter((outcome) => typeof outcome === "string");
    const lines = outcomes.filter((outcome) => typeof outcome !== "string");
    const ways = local.map((outcome) => this.resumeAt(statement, outcome));
    const codes = lines.map(codeOf);
    if (lines.length > 0)
      ways.push(
        this.once(`lines ${codes}`, () => this.choose("resumeAt", codes, lines, statement)),
      );
    return this.choose("resumeAt", local.map(codeOf), ways, statement);
  }

  /**
   * A QBasic DEF FN of one line has no statement of its own, so after an error in it RESUME runs the
   * statement that called it again.
   */
  private resumeAt(statement: SourceStatement, outcome: "retry" | "next"): Step {
    if (outcome === "next" || !statement.isHeading || statement.keyword !== "DEF")
      return resumeAt(this.traps, statement, outcome);
    const known = this.exits.get(statement);
    if (known) return known;
    const { program } = this;
    const back = addStep(program, { kind: "return" }, [], statement);
    const exit = addStep(program, this.set("isRetrying", true), [back], statement);
    this.exits.set(statement, exit);
    for (const call of program.steps.filter((step) => calleeOf(step)?.origin === statement)) {
      const retry = this.resumeAt(call.origin, "retry");
      const again = addStep(program, this.set("isRetrying", false), [retry], call.origin);
      const branch = { kind: "branch", condition: reference(this.control("isRetrying")) } as const;
      call.next = [addStep(program, branch, [again, call.next[0]], call.origin)];
    }
    return exit;
  }

  /** Goes the way whose code the variable holds; the last way needs no test. */
  private choose(
    name: keyof typeof CONTROLS,
    codes: number[],
    ways: Step[],
    origin: SourceStatement,
  ): Step {
    if (ways.length === 1) return ways[0];
    const value = reference(this.control(name));
    const cases = codes.slice(0, ways.length - 1);
    const operation: Operation =
      cases.length === 1
        ? { kind: "branch", condition: equals(value, signedLiteral(cases[0])) }
        : { kind: "select", value, cases };
    return addStep(this.program, operation, [...ways], origin);
  }

  private control(name: keyof typeof CONTROLS): Variable {
    const variable =
      this.controls.get(name) ??
      addControl(this.program, name, name === "isRetrying" ? "boolean" : "number", CONTROLS[name]);
    if (variable.type === "number") variable.codes ??= this.meaningsOf(name);
    this.controls.set(name, variable);
    return variable;
  }

  private meaningsOf(name: keyof typeof CONTROLS): Variable["codes"] {
    const { statements } = this.program;
    if (name === "failedStatement") return new Map(statements.entries());
    const lines = statements.toReversed().map((one) => [one.line.number, one] as const);
    return new Map<number, SourceStatement | string>([...lines, [-1, "retry"], [-2, "next"]]);
  }

  private set(name: keyof typeof CONTROLS, code: number | boolean): Operation {
    return setting(this.control(name), code);
  }

  /** A CLEAR that leaves the handler in force must not forget which one that is. */
  keepHandlerOver(clear: Step, handlers: Handler[]): void {
    if (!handlers.some(({ entry }) => this.chosenByVariable.has(entry))) return;
    const { operation, next, origin } = clear;
    const codes = handlers.map(({ entry }) => codeOf(entry));
    const ways = codes.map((code) => {
      const again = addStep(this.program, this.set("errorHandler", code), next, origin);
      return addStep(this.program, operation, [again], origin);
    });
    clear.operation = { kind: "skip" };
    clear.next = [this.choose("errorHandler", codes, ways, origin)];
  }

  /** Completes each ON ERROR and RESUME, now that it is known what depends on them. */
  finish(): void {
    const { program, traps } = this;
    for (const [step, entry] of traps.onErrors) {
      if (entry && this.chosenByVariable.has(entry))
        insertAfter(program, step, this.set("errorHandler", codeOf(entry)));
    }
    const called = this.handlers.filter(({ form }) => form === "subroutine");
    for (const resume of new Set(called.flatMap(({ resumes }) => [...resumes]))) {
      const code = codeOf(outcomeOf(resume, traps));
      resume.operation = this.controls.has("resumeAt")
        ? this.set("resumeAt", code)
        : { kind: "skip" };
      resume.next = [addStep(program, { kind: "return" }, [], resume.origin)];
    }
    for (const [resume, failed] of this.failed) {
      const statements = [...new Set(failed)];
      const outcome = traps.resumes.get(resume) === "retry" ? "retry" : "next";
      const ways = statements.map((statement) => this.resumeAt(statement, outcome));
      resume.operation = { kind: "skip" };
      const codes = statements.map(({ index }) => index);
      resume.next = [this.choose("failedStatement", codes, ways, resume.origin)];
    }
  }
}
