import { memoize, predecessorsIn, reach, solve, type Send } from "@ungoto/base";
import { calleeOf, dropsGosubs } from "../ir/calls.ts";
import type { Step } from "../ir/program.ts";
import { onwardAndInto, stepsOfKind } from "../steps.ts";
import type { Fallible } from "./fallible.ts";
import type { Handler } from "./handlers.ts";
import { resumeAt, type Traps } from "./traps.ts";

/**
 * A set of states. The first bit is for no handler; then come a bit for each handler that is armed,
 * and as many again for each that is in force while an error is being handled.
 */
type States = bigint;

type Loops = { bodies: Step[]; sent: States };

const OFF: States = 1n;

/** Works out which handlers an error in each step can go to. It errs towards too many. */
export class TrapStates {
  /** Whether RESUME can make nonsense of counting the pending GOSUBs. */
  readonly losesDepth: boolean;
  private readonly traps: Traps;
  private readonly fallible: Fallible;
  private readonly handlers: Handler[];
  /** By step, those that it can be reached in. */
  private readonly states: (States | undefined)[];
  /** By its entry, the state in which a handler is armed. */
  private readonly armedAt = new Map<Step, States>();
  private readonly armed: States;
  /** From an armed state to its handling one. Where errors in a handler are trapped, they are one. */
  private readonly shift: bigint;
  private readonly handlersIn = memoize((states: States) =>
    this.handlers
      .filter(({ entry }) => states & this.armedOf(entry))
      .sort((first, second) => first.entry.origin.index - second.entry.origin.index),
  );
  /** Ways on that `Step.next` does not show; some are found only as the states spread. */
  private readonly hidden = new Map<Step, Set<Step>>();
  /** By the key of a NEXT, the bodies that it could go back to, and what they have been sent. */
  private readonly loopsOf = memoize<string | undefined, Loops>(() => ({ bodies: [], sent: 0n }));
  private readonly changing: Set<Step>;

  constructor(traps: Traps, fallible: Fallible, handlers: Handler[]) {
    const { program, rules, farReturns } = traps;
    this.traps = traps;
    this.fallible = fallible;
    this.handlers = handlers;
    this.states = new Array<States | undefined>(program.steps.length).fill(undefined);
    this.losesDepth = handlers.some(({ changesDepth }) => changesDepth);
    handlers.forEach(({ entry }, place) => this.armedAt.set(entry, 2n << BigInt(place)));
    this.armed = (2n << BigInt(handlers.length)) - 2n;
    this.shift = rules.reentrant ? 0n : BigInt(handlers.length);
    for (const { operation, next } of stepsOfKind(program, "for")) {
      for (const key of [operation.loop.key, undefined]) this.loopsOf(key).bodies.push(next[0]);
    }
    this.changing = leadingToChange(traps, handlers);
    this.settle((send) => {
      for (const { step, destination } of farReturns) this.link(step, destination, send);
      send(program.entry.id, OFF);
    });
  }

  /** Takes in a step that has turned out to be able to fail. */
  noteFallible(step: Step): void {
    if (this.fallible.add(step)) this.settle((send) => this.spread(step, this.at(step), send));
  }

  /** The steps that are come to just after every GOSUB has been dropped. */
  bottoms(): Step[] {
    const afterErrors = [...this.fallible.unwinding].flatMap((step) =>
      this.resumedFrom(step).concat(this.givenTo(step).map(({ entry }) => entry)),
    );
    return this.traps.program.steps
      .filter((step) => dropsGosubs(step) && this.at(step) !== 0n)
      .flatMap(({ next }) => next)
      .concat(afterErrors);
  }

  /** Whether control can go no further, as at ON ERROR GOTO 0 in a handler. */
  stopsAt(step: Step): boolean {
    return this.at(step) !== 0n && this.after(step, this.at(step)) === 0n;
  }

  hasHandlerAt(step: Step): boolean {
    return this.at(step) > OFF;
  }

  /** The handlers to which the step's own errors go. */
  givenTo(step: Step): Handler[] {
    return this.fallible.has(step) ? this.handlersAt(step) : [];
  }

  /** Where RESUME and RESUME NEXT can go after the step's own errors. */
  resumedFrom(step: Step): Step[] {
    return this.givenTo(step).flatMap(({ goesBack }) =>
      goesBack.map((outcome) => resumeAt(this.traps, step.origin, outcome)),
    );
  }

  /** The handlers that would be given an error here, in the listing's order. */
  handlersAt(step: Step): Handler[] {
    return this.handlersIn(this.at(step));
  }

  /** Whether an error is being handled on reaching a step. */
  handlingAt(step: Step): "always" | "sometimes" | "never" {
    const handling = this.at(step) & ~(this.armed | OFF);
    return handling === 0n ? "never" : handling === this.at(step) ? "always" : "sometimes";
  }

  private at(step: Step): States {
    return this.states[step.id] ?? 0n;
  }

  private armedOf(entry: Step): States {
    return this.armedAt.get(entry) ?? 0n;
  }

  private settle(start: (send: Send<States>) => void): void {
    const { steps } = this.traps.program;
    solve<States>({
      size: steps.length,
      facts: this.states,
      start,
      visit: (id, states, send) => this.spread(steps[id], states, send),
      join: (known, sent) => known | sent,
    });
  }

  private link(from: Step, to: Step, send: Send<States>): void {
    const links = this.hidden.get(from) ?? new Set();
    if (links.has(to)) return;
    this.hidden.set(from, links.add(to));
    const after = this.after(from, this.at(from));
    if (after !== 0n) send(to.id, after);
  }

  private after(step: Step, states: States): States {
    const { onErrors, resumes, rules } = this.traps;
    if (states === 0n) return states;
    if (step.operation.kind === "clear" && rules.stop) return OFF;
    if (resumes.has(step)) return (states >> this.shift) & this.armed;
    if (!onErrors.has(step)) return states;
    const entry = onErrors.get(step);
    const calm = states & (this.armed | OFF);
    if (!entry) return calm === 0n ? 0n : OFF;
    const armed = this.armedOf(entry);
    return (calm === 0n ? 0n : armed) | (calm === states ? 0n : armed << this.shift);
  }

  private spread(step: Step, states: States, send: Send<States>): void {
    const { operation, next } = step;
    for (const handler of this.givenTo(step)) this.trap(step, handler, send);
    let after = this.after(step, states);
    if (after === 0n) return;
    this.hidden.get(step)?.forEach((to) => send(to.id, after));
    const loop = operation.kind === "next" && this.loopsOf(operation.key);
    if (loop && after & ~loop.sent) {
      loop.sent |= after;
      for (const body of loop.bodies) send(body.id, after);
    } else if (operation.kind === "call") {
      const { changing } = this;
      send(operation.callee.id, after);
      for (const entry of [operation.callee, ...this.handlersAt(step).map(({ entry }) => entry)]) {
        if (changing.has(entry))
          for (const exit of this.exitsOf(entry)) this.link(exit, next[0], send);
      }
      if (changing.has(operation.callee)) after &= this.armed;
    }
    if (after !== 0n) for (let way = 0; way < next.length; way++) send(next[way].id, after);
  }

  private trap(step: Step, handler: Handler, send: Send<States>): void {
    const armed = this.armedOf(handler.entry);
    send(handler.entry.id, armed << this.shift);
    for (const resume of handler.resumes) {
      const outcome = this.traps.resumes.get(resume);
      if (outcome !== "retry" && outcome !== "next") continue;
      const back = resumeAt(this.traps, step.origin, outcome);
      if (handler.restarts) this.link(resume, back, send);
      else send(back.id, armed);
    }
  }

  /** The RETURNs of the subroutine that starts here, and of the handlers that it installs. */
  private readonly exitsOf = memoize((entry: Step): Step[] => {
    const seen = reach([entry], (step) => onwardFrom(step, this.traps));
    return [...seen].filter(({ operation }) => operation.kind === "return");
  });
}

/** RESUME NEXT can carry on past a step that only fails. */
function onwardFrom(step: Step, traps: Traps): Step[] {
  if (step.operation.kind === "fail") return [resumeAt(traps, step.origin, "next")];
  const handler = traps.onErrors.get(step);
  return handler ? [...step.next, handler] : step.next;
}

/** The steps from which the state can change before their subroutine returns. */
function leadingToChange(traps: Traps, handlers: Handler[]): Set<Step> {
  const { steps } = traps.program;
  if (!steps.some(calleeOf)) return new Set();
  if (handlers.some(({ restarts }) => restarts) && handlers.length > 1) return new Set(steps);
  const before = predecessorsIn(steps, (step) =>
    step.operation.kind === "call" ? onwardAndInto(step) : onwardFrom(step, traps),
  );
  const found = reach([...traps.onErrors.keys(), ...traps.resumes.keys()], before);
  // To enter a handler is itself a change.
  for (const { entry } of handlers) found.add(entry);
  return found;
}
