import {
  actionOf,
  calleeOf,
  writtenAt,
  type Action,
  type CallFlow,
  type Step,
} from "@ungoto/lower/ir";
import { placesFor } from "../limits.ts";
import type { Finding } from "../solve.ts";
import type { World } from "../world.ts";
import { waitFinder } from "./waits.ts";

/** A step as reached by one chain of GOSUBs, so that two calls of a subroutine are no loop. */
export interface Place {
  step: Step;
  /** What is done here. An attempt's action has a place of its own, on the way to its success. */
  action?: Action;
  /** It is passed only once for each answer or key. */
  waits?: boolean;
  /** The call by which its subroutine was entered. */
  call?: Place;
  next: Place[];
}

export interface Places {
  /** The program's start is first. */
  all: Place[];
  /** Whether a subroutine can be entered again before it has returned. */
  recurses: boolean;
}

/** One call of a subroutine, or several that share their places. */
interface Frame {
  callee?: Step;
  call?: Place;
  caller?: Frame;
  places: Map<Step, Place>;
  returns: Place[];
  comebacks: Place[];
}

/** The graph of what can run, with each subroutine copied for each call. Undefined if too large. */
export function placesOf(
  entry: Step,
  flow: CallFlow,
  findings: Map<Step, Finding>,
  world: World,
): Places | undefined {
  const findWait = waitFinder(findings, world);
  const waits = new Map([...findings.keys()].map((step) => [step, findWait(step)]));
  const budget = placesFor(findings.size);
  const main: Frame = { places: new Map(), returns: [], comebacks: [] };
  const frames: Frame[] = [];
  const latest = new Map<Step, Frame>();
  const all: Place[] = [];
  const pending: [Place, Frame][] = [];
  let recurses = false;

  const isIdle = (step: Step): boolean =>
    step.operation.kind === "act" && waits.get(step) === undefined && writtenAt(step).length === 0;

  function placeOf(start: Step, within: Frame): Place {
    let step = start;
    // A run of steps that change nothing may be a ring.
    for (let left = 20; left > 0 && (step.operation.kind === "skip" || isIdle(step)); left--) {
      if (!findings.get(step)?.taken[0]) break;
      [step] = step.next;
    }
    const frame = flow.returning.has(step) ? within : main;
    let place = frame.places.get(step);
    if (!place) {
      place = { step, call: frame.call, next: [] };
      frame.places.set(step, place);
      all.push(place);
      pending.push([place, frame]);
    }
    return place;
  }

  function frameFor(callee: Step, call: Place, caller: Frame): Frame {
    let frame: Frame | undefined = caller;
    while (frame && frame.callee !== callee) frame = frame.caller;
    if (all.length > budget / 2) frame ??= latest.get(callee);
    if (frame) {
      recurses = true;
      return frame;
    }
    frame = { callee, call, caller, places: new Map(), returns: [], comebacks: [] };
    frames.push(frame);
    latest.set(callee, frame);
    return frame;
  }

  placeOf(entry, main);
  for (const [place, frame] of pending) {
    if (all.length > budget) return undefined;
    const { step } = place;
    const { operation } = step;
    const { taken } = findings.get(step) as Finding;
    const callee = calleeOf(step);
    if (callee) {
      const inner = frameFor(callee, place, frame);
      place.next = [placeOf(callee, inner)];
      if (taken[0]) inner.comebacks.push(placeOf(step.next[0], frame));
      continue;
    }
    if (operation.kind === "return") frame.returns.push(place);
    const action = actionOf(operation);
    // An INPUT that fails may have stored some of its fields.
    const isAttempt = operation.kind === "attempt" && action?.kind !== "input";
    if (!isAttempt) place.action = action;
    place.next = step.next.flatMap((to, way) => {
      if (!taken[way]) return [];
      const next = [placeOf(to, frame)];
      const isWait = waits.get(step) === way;
      if (!isWait && !(isAttempt && way === 0)) return next;
      const done = { step, action: isAttempt ? action : undefined, waits: isWait };
      all.push({ ...done, call: place.call, next });
      return all.slice(-1);
    });
  }
  for (const { returns, comebacks } of frames) for (const exit of returns) exit.next = comebacks;
  return { all, recurses };
}
