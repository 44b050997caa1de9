import { append, cyclesIn, Dominators, IdSet } from "@ungoto/base";
import type { Program, Step } from "@ungoto/lower/ir";
import { findEscapes, type EscapeTest } from "./escapes.ts";
import { Jumps } from "./jumps.ts";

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
  const jumps = new Jumps(program);
  const isEscape = findEscapes(program, jumps);
  const callees = new IdSet<Step>(0);
  const landings = new IdSet<Step>(0);
  const staying = new Array<Step[]>(program.steps.length);
  for (const from of jumps.reachable.items) {
    const callee = jumps.callee(from);
    if (callee) callees.add(callee);
    const next = (staying[from.id] = jumps.next(from));
    for (let way = 0; way < next.length; way++) {
      if (!isEscape(from, next[way])) continue;
      landings.add(next[way]);
      staying[from.id] = staying[from.id].filter((to) => to !== next[way]);
    }
  }

  const headOf = new Array<Step>(program.steps.length).fill(program.entry);
  const members = new Map<Step, Step[]>();
  if (callees.size === 0) members.set(program.entry, jumps.reachable.items);
  else {
    const dominators = new Dominators<Step | undefined>(undefined, (step) => {
      if (step === undefined) return [program.entry].concat(callees.items);
      return step === program.entry ? staying[step.id].concat(landings.items) : staying[step.id];
    });
    for (const step of dominators.order.slice(1) as Step[]) {
      const parent = dominators.parent(step);
      append(members, (headOf[step.id] = parent ? headOf[parent.id] : step), step);
    }
  }
  const membersOf = (head: Step): Step[] => members.get(head) ?? [];
  const tails = new Map<Step, Step[]>();
  const callers = new Map<Step, Step[]>();
  for (const [head, steps] of members.size > 1 ? members : []) {
    for (const { id } of steps) {
      for (const to of staying[id]) {
        if (headOf[to.id] === head) continue;
        append(tails, head, to);
        append(callers, to, head);
      }
    }
  }
  const tailCalls = (head: Step): Step[] => tails.get(head) ?? [];

  const parts = new Map<Step, Part>();
  for (const head of members.keys()) parts.set(head, { entries: [head], heads: new Set([head]) });
  for (const ring of cyclesIn(members.keys(), tailCalls)) {
    const isEntry = (head: Step): boolean =>
      callees.has(head) ||
      landings.has(head) ||
      !!callers.get(head)?.some((from) => !ring.has(from));
    for (const part of breakRing(ring, isEntry, (head) => membersOf(head).length)) {
      for (const entry of part.entries) parts.set(entry, part);
    }
  }

  const isShortEnding = (head: Step): boolean =>
    membersOf(head).every((step) => step.next.length === 0) ||
    (!callees.has(head) &&
      membersOf(head).every((step) => step.next.length <= 1) &&
      membersOf(head).filter((step) => step.next.length > 0).length <= SHORT_ENDING &&
      tailCalls(head).every((to) => to.next.length === 0));
  const shortEndings = new IdSet(0, [...members.keys()].filter(isShortEnding));

  return {
    jumps,
    isEscape,
    main: parts.get(program.entry) as Part,
    holds: (part, step) => {
      const head = headOf[step.id];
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
