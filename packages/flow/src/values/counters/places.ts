import { placesFor } from "../limits.ts";
import type { Plan } from "../plan.ts";
import type { Findings } from "../round.ts";
import type { World } from "../world.ts";
import { waitsIn } from "./waits.ts";

/** A step as reached by one chain of GOSUBs, so that two calls of a subroutine are no loop. */
export interface Place {
  id: number;
  /** The step's id. */
  step: number;
  /** Its action is done here. An attempt's has a place of its own, on the way to its success. */
  acts: boolean;
  clears: boolean;
  /** It is passed only once for each answer or key. */
  waits: boolean;
  /** The call by which its subroutine was entered. */
  call: Place | undefined;
  next: Place[];
  previous: Place[];
}

export interface Places {
  /** The program's start is first. */
  all: Place[];
  /** Whether a subroutine can be entered again before it has returned. */
  recurses: boolean;
}

/** One call of a subroutine, or several that share their places. */
interface Frame {
  callee?: number;
  call?: Place;
  caller?: Frame;
  places: Map<number, Place>;
  returns: Place[];
  comebacks: Place[];
}

/** The graph of what can run, with each subroutine copied for each call. Undefined if too large. */
export function placesOf(plan: Plan, findings: Findings, world: World): Places | undefined {
  const { operations, kinds, steps, flow } = plan;
  const { starts, targets } = plan.edges;
  const { taken } = findings;
  const waits = waitsIn(plan, findings, world);
  const budget = placesFor(plan.order.length);
  const main: Frame = { places: new Map(), returns: [], comebacks: [] };
  const frames: Frame[] = [];
  const latest = new Map<number, Frame>();
  const all: Place[] = [];
  /** By the places' ids. One that only stands on the way out of another has none. */
  const frameOf: (Frame | undefined)[] = [];
  let recurses = false;

  function isPassedOver(step: number): boolean {
    const kind = kinds[step];
    const isIdle = kind === "act" && world.writes[step].length === 0 && !waits.has(step);
    return (isIdle || kind === "skip") && taken[starts[step]] === 1;
  }

  function add(step: number, call: Place | undefined, frame?: Frame): Place {
    const clears = kinds[step] === "clear";
    const place = {
      id: all.length,
      step,
      acts: false,
      clears,
      waits: false,
      call,
      next: [],
      previous: [],
    };
    all.push(place);
    frameOf.push(frame);
    return place;
  }

  function placeOf(start: number, within: Frame): Place {
    let step = start;
    // A run of steps that change nothing may be a ring.
    for (let left = 20; left > 0 && isPassedOver(step); left--) step = targets[starts[step]];
    const frame = flow.returning.has(steps[step]) ? within : main;
    let place = frame.places.get(step);
    if (!place) frame.places.set(step, (place = add(step, frame.call, frame)));
    return place;
  }

  function frameFor(callee: number, call: Place, caller: Frame): Frame {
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

  function follow(place: Place, frame: Frame): void {
    const { step } = place;
    const operation = operations[step];
    if (operation.kind === "call") {
      const inner = frameFor(operation.callee.id, place, frame);
      place.next = [placeOf(operation.callee.id, inner)];
      if (taken[starts[step]] === 1) inner.comebacks.push(placeOf(targets[starts[step]], frame));
      return;
    }
    if (operation.kind === "return") frame.returns.push(place);
    // An INPUT that fails may have stored some of its fields.
    const isAttempt = operation.kind === "attempt" && operation.action.kind !== "input";
    place.acts = !isAttempt && world.writes[step].length > 0;
    for (let way = 0; starts[step] + way < starts[step + 1]; way++) {
      if (taken[starts[step] + way] === 0) continue;
      let next = placeOf(targets[starts[step] + way], frame);
      const isWait = waits.get(step) === way;
      if (isWait || (isAttempt && way === 0)) {
        next = Object.assign(add(step, place.call), {
          acts: isAttempt,
          waits: isWait,
          next: [next],
        });
      }
      place.next.push(next);
    }
  }

  placeOf(plan.order[0], main);
  for (let id = 0; id < all.length; id++) {
    const frame = frameOf[id];
    if (!frame) continue;
    if (all.length > budget) return undefined;
    follow(all[id], frame);
  }
  for (const { returns, comebacks } of frames) for (const exit of returns) exit.next = comebacks;
  for (const place of all) for (const next of place.next) next.previous.push(place);
  return { all, recurses };
}
