import { append, cyclesIn, Dominators } from "@ungoto/base";
import type { Program, Step } from "@ungoto/lower/ir";
import { findEscapes, type EscapeTest } from "./escapes.ts";
import { jumpsOf, type Jumps } from "./jumps.ts";

/** The steps that make one function. */
export interface Part {
  /** More than one only for a loop that is entered from outside at several places. */
  entries: Step[];
  /** The heads whose steps it holds. A jump to any other step leaves it. */
  heads: Set<Step>;
}

export interface Routines {
  jumps: Jumps;
  main: Part;
  isEscape: EscapeTest;
  holds(part: Part, step: Step): boolean;
  /** The function that a GOSUB, or a jump from another function, enters at this step. */
  partAt(step: Step): Part;
}

/** A shared ending this short is copied, not called. */
const SHORT_ENDING = 2;
/** The most steps to copy so that a loop with several entries needs no parameter to pick one. */
const ENTRY_COPY_LIMIT = 10;

/**
 * Shares the steps out among functions. A function starts at each GOSUB's target and wherever the
 * code of two functions runs together, so that a fall-through or a shared tail becomes a tail call.
 */
export function findRoutines(program: Program): Routines {
  const jumps = jumpsOf(program);
  const isEscape = findEscapes(program, jumps);
  const steps = [...jumps.reachable];
  const callees = new Set(steps.flatMap((step) => jumps.callee(step) ?? []));
  const landings = steps.flatMap((from) => jumps.next(from).filter((to) => isEscape(from, to)));
  const onward = (from: Step): Step[] => jumps.next(from).filter((to) => !isEscape(from, to));
  const dominators = new Dominators<Step | undefined>(undefined, (step) => {
    if (step === undefined) return [program.entry, ...callees];
    return step === program.entry ? [...onward(step), ...landings] : onward(step);
  });

  const headOf = new Map<Step, Step>();
  const members = new Map<Step, Step[]>();
  for (const step of dominators.order.slice(1) as Step[]) {
    const parent = dominators.parent(step);
    const head = parent ? (headOf.get(parent) as Step) : step;
    headOf.set(step, head);
    append(members, head, step);
  }
  const membersOf = (head: Step): Step[] => members.get(head) ?? [];
  const tailCalls = (head: Step): Step[] =>
    membersOf(head)
      .flatMap(onward)
      .filter((to) => headOf.get(to) !== head);

  const parts = new Map<Step, Part>();
  for (const head of members.keys()) parts.set(head, { entries: [head], heads: new Set([head]) });
  const callers = new Map<Step, Step[]>();
  for (const head of members.keys()) for (const to of tailCalls(head)) append(callers, to, head);
  const landed = new Set(landings);
  for (const ring of cyclesIn(new Set(members.keys()), tailCalls)) {
    const isEntry = (head: Step): boolean =>
      callees.has(head) || landed.has(head) || !!callers.get(head)?.some((from) => !ring.has(from));
    for (const part of breakRing(ring, isEntry, (head) => membersOf(head).length)) {
      for (const entry of part.entries) parts.set(entry, part);
    }
  }

  const isShortEnding = (head: Step): boolean =>
    membersOf(head).every((step) => step.next.length === 0) ||
    (!callees.has(head) &&
      membersOf(head).filter((step) => step.next.length > 0).length <= SHORT_ENDING &&
      membersOf(head).every((step) => step.next.length <= 1) &&
      tailCalls(head).every((to) => to.next.length === 0));
  const shortEndings = new Set([...members.keys()].filter(isShortEnding));

  return {
    jumps,
    isEscape,
    main: parts.get(program.entry) as Part,
    holds: (part, step) => {
      const head = headOf.get(step) as Step;
      return part.heads.has(head) || shortEndings.has(head);
    },
    partAt: (step) => parts.get(step) as Part,
  };
}

/** Functions that tail-call each other in a ring are a GOTO loop, which must not recurse. */
function breakRing(
  ring: Set<Step>,
  isEntry: (head: Step) => boolean,
  sizeOf: (head: Step) => number,
): Part[] {
  const entries = [...ring].filter(isEntry).sort((a, b) => a.origin.index - b.origin.index);
  const largest = entries.reduce((best, head) => (sizeOf(head) > sizeOf(best) ? head : best));
  const others = new Set([...ring].filter((head) => head !== largest));
  const copied = [...others].reduce((sum, head) => sum + sizeOf(head), 0) * (entries.length - 1);
  if (copied > ENTRY_COPY_LIMIT) return [{ entries, heads: ring }];
  return entries.map((head) => ({ entries: [head], heads: head === largest ? ring : others }));
}
