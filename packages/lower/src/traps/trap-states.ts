import { append, reach } from "@ungoto/base";
import type { TrappingRules } from "@ungoto/syntax/dialects/dialect";
import type { FarReturn } from "../far-returns.ts";
import { dropsGosubs } from "../ir/calls.ts";
import type { Program, Step } from "../ir/program.ts";
import type { Fallible } from "./fallible.ts";
import type { Handler } from "./handlers.ts";
import type { ResolvedTrapSteps } from "./trap-steps.ts";

/** The handler in force, if any, and whether an error is being handled. */
interface State {
  handler?: Handler;
  isHandling: boolean;
}

/** Works out which handlers an error in each step can go to. It errs towards too many. */
export class TrapStates {
  /** Whether RESUME can make nonsense of counting the pending GOSUBs. */
  readonly losesDepth: boolean;
  private readonly states = new Map<Step, Set<State>>();
  private readonly pending: [Step, State][] = [];
  private readonly off: State = { isHandling: false };
  private readonly armed = new Map<Step, State>();
  private readonly handling = new Map<Step, State>();
  /** Ways on that `Step.next` does not show; some are found only as the states spread. */
  private readonly hidden = new Map<Step, Set<Step>>();
  private readonly exits = new Map<Step, Step[]>();
  private readonly changing: Set<Step>;
  private readonly traps: ResolvedTrapSteps;
  private readonly rules: TrappingRules;
  private readonly fallible: Fallible;

  constructor(
    program: Program,
    rules: TrappingRules,
    traps: ResolvedTrapSteps,
    fallible: Fallible,
    handlers: Handler[],
    farReturns: FarReturn[],
  ) {
    this.traps = traps;
    this.rules = rules;
    this.fallible = fallible;
    this.losesDepth = handlers.some(({ changesDepth }) => changesDepth);
    for (const handler of handlers) {
      this.armed.set(handler.entry, { handler, isHandling: false });
      this.handling.set(handler.entry, { handler, isHandling: !rules.reentrant });
    }
    this.changing = leadingToChange(program, traps, handlers);
    for (const { step, destination } of farReturns) this.link(step, destination);
    this.linkLoops(program);
    this.arrive(program.entry, this.off);
    this.settle();
  }

  /** Takes in a step that has turned out to be able to fail. */
  noteFallible(step: Step): void {
    if (this.fallible.has(step)) return;
    this.fallible.add(step);
    for (const state of this.states.get(step) ?? []) this.pending.push([step, state]);
    this.settle();
  }

  /** The steps that are come to just after every GOSUB has been dropped. */
  bottoms(): Step[] {
    const afterErrors = [...this.fallible.unwinding].flatMap((step) =>
      this.resumedFrom(step).concat(this.givenTo(step).map(({ entry }) => entry)),
    );
    return [...this.states.keys()]
      .flatMap((step) => (dropsGosubs(step) ? step.next : []))
      .concat(afterErrors);
  }

  /** Whether control can go no further, as at ON ERROR GOTO 0 in a handler. */
  stopsAt(step: Step): boolean {
    const states = this.states.get(step);
    return states !== undefined && [...states].every((state) => !this.after(step, state));
  }

  hasHandlerAt(step: Step): boolean {
    return [...(this.states.get(step) ?? [])].some((state) => state !== this.off);
  }

  /** The handlers to which the step's own errors go. */
  givenTo(step: Step): Handler[] {
    return this.fallible.has(step) ? this.handlersAt(step) : [];
  }

  /** Where RESUME and RESUME NEXT can go after the step's own errors. */
  resumedFrom(step: Step): Step[] {
    return this.givenTo(step).flatMap(({ goesBack }) =>
      goesBack.map((outcome) => this.traps.resumeAt(step.origin, outcome)),
    );
  }

  /** The handlers that would be given an error here. */
  handlersAt(step: Step): Handler[] {
    const states = [...(this.states.get(step) ?? [])];
    return [
      ...new Set(
        states.flatMap(({ handler, isHandling }) => (handler && !isHandling ? [handler] : [])),
      ),
    ];
  }

  /** Whether an error is being handled on reaching a step. */
  handlingAt(step: Step): "always" | "sometimes" | "never" {
    const states = [...(this.states.get(step) ?? [])];
    if (!states.some(({ isHandling }) => isHandling)) return "never";
    return states.every(({ isHandling }) => isHandling) ? "always" : "sometimes";
  }

  private settle(): void {
    for (let item; (item = this.pending.pop());) this.spread(...item);
  }

  /** A NEXT can go back to any FOR that it could find. */
  private linkLoops({ steps }: Program): void {
    const bodies = new Map<string | undefined, Step>();
    const hubOf = (key: string | undefined, origin: Step["origin"]): Step => {
      const hub = bodies.get(key) ?? { id: -1, operation: { kind: "skip" }, next: [], origin };
      bodies.set(key, hub);
      return hub;
    };
    const open: Step[] = [];
    for (const step of steps) {
      const { operation, origin } = step;
      if (operation.kind === "for") {
        hubOf(operation.loop.key, origin).next.push(step.next[0]);
        open.push(step.next[0]);
      } else if (operation.kind === "next") this.link(step, hubOf(operation.key, origin));
    }
    const anyLoop = bodies.get(undefined);
    if (anyLoop) anyLoop.next = open;
  }

  private arrive(step: Step, state: State): void {
    const states = this.states.get(step) ?? new Set();
    if (states.has(state)) return;
    this.states.set(step, states.add(state));
    this.pending.push([step, state]);
  }

  private link(from: Step, to: Step): void {
    const links = this.hidden.get(from) ?? new Set();
    if (links.has(to)) return;
    this.hidden.set(from, links.add(to));
    for (const state of this.states.get(from) ?? []) {
      const after = this.after(from, state);
      if (after) this.arrive(to, after);
    }
  }

  private after(step: Step, state: State): State | undefined {
    const { starts, resumes } = this.traps;
    if (step.operation.kind === "clear" && this.rules.stop) return this.off;
    if (resumes.has(step)) {
      const isAllowed = state.isHandling || this.rules.reentrant;
      return isAllowed && state.handler ? this.armed.get(state.handler.entry) : undefined;
    }
    if (!starts.has(step)) return state;
    const entry = starts.get(step);
    if (entry) return (state.isHandling ? this.handling : this.armed).get(entry);
    return state.isHandling ? undefined : this.off;
  }

  private spread(step: Step, state: State): void {
    const { operation } = step;
    const handler = state.isHandling ? undefined : state.handler;
    if (handler && this.fallible.has(step)) this.trap(step, state, handler);
    const after = this.after(step, state);
    if (!after) return;
    for (const next of this.hidden.get(step) ?? []) this.arrive(next, after);
    if (operation.kind === "call") {
      this.arrive(operation.callee, after);
      for (const entry of handler ? [operation.callee, handler.entry] : [operation.callee]) {
        if (this.changing.has(entry))
          for (const exit of this.exitsOf(entry)) this.link(exit, step.next[0]);
      }
      if (this.changing.has(operation.callee) && !handler) return;
    }
    for (const next of step.next) this.arrive(next, after);
  }

  private trap(step: Step, state: State, handler: Handler): void {
    this.arrive(handler.entry, this.handling.get(handler.entry) ?? state);
    for (const resume of handler.resumes) {
      const outcome = this.traps.resumes.get(resume);
      if (outcome !== "retry" && outcome !== "next") continue;
      const back = this.traps.resumeAt(step.origin, outcome);
      if (handler.restarts) this.link(resume, back);
      else this.arrive(back, state);
    }
  }

  /** The RETURNs of the subroutine that starts here, and of the handlers that it installs. */
  private exitsOf(entry: Step): Step[] {
    let exits = this.exits.get(entry);
    if (!exits) {
      const seen = new Set([entry]);
      for (const step of seen) for (const next of onwardFrom(step, this.traps)) seen.add(next);
      exits = [...seen].filter(({ operation }) => operation.kind === "return");
      this.exits.set(entry, exits);
    }
    return exits;
  }
}

/** RESUME NEXT can carry on past a step that only fails. */
function onwardFrom(step: Step, traps: ResolvedTrapSteps): Step[] {
  if (step.operation.kind === "fail") return [traps.resumeAt(step.origin, "next")];
  const handler = traps.starts.get(step);
  return handler ? [...step.next, handler] : step.next;
}

/** The steps from which the state can change before their subroutine returns. */
function leadingToChange(
  { steps }: Program,
  traps: ResolvedTrapSteps,
  handlers: Handler[],
): Set<Step> {
  if (handlers.some(({ restarts }) => restarts) && handlers.length > 1) return new Set(steps);
  const before = new Map<Step, Step[]>();
  for (const step of steps) {
    for (const next of onwardFrom(step, traps)) append(before, next, step);
    if (step.operation.kind === "call") append(before, step.operation.callee, step);
  }
  const found = reach(
    [...traps.starts.keys(), ...traps.resumes.keys()],
    (step) => before.get(step) ?? [],
  );
  // To enter a handler is itself a change.
  for (const { entry } of handlers) found.add(entry);
  return found;
}
