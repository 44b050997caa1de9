// ON KEY and ON TIMER. Converted code asks for events where it waits, not after every statement.
import { perSession } from "../core/machine.ts";
import { readClock } from "../core/time.ts";
import { wholeIn } from "../core/whole.ts";
import { illegalCall } from "./errors.ts";

interface Trap {
  /** Its subroutine, or 0. */
  line: number;
  /** A stopped trap remembers its event until it is on again. */
  state: string;
  /** Its subroutine is running. */
  held: boolean;
  due: boolean;
}

const LAST_KEY = 20;
const LONGEST_INTERVAL = 86_400;

const events = /* @__PURE__ */ perSession(() => ({
  traps: new Map<string, Trap>(),
  holds: [] as Trap[],
  timer: { interval: 0, since: 0 },
}));

function trapFor(kind: string, which: number | undefined): Trap {
  const { traps } = events();
  const number = kind === "KEY" ? wholeIn(which ?? 0, 1, LAST_KEY) : which;
  const name = kind === "TIMER" || kind === "PLAY" ? kind : `${kind} ${number}`;
  if (!traps.has(name)) traps.set(name, { line: 0, state: "off", held: false, due: false });
  return traps.get(name) as Trap;
}

function isWatching(trap: Trap | undefined): trap is Trap {
  return trap !== undefined && trap.line !== 0 && trap.state !== "off";
}

/** ON KEY(which) GOSUB line, and its like. For TIMER, `which` is in seconds. */
export function onEvent(kind: string, which: number | undefined, line: number): void {
  if (kind === "TIMER") {
    if (which === undefined || which <= 0 || which > LONGEST_INTERVAL) illegalCall();
    events().timer = { interval: which * 1000, since: readClock("ON TIMER") };
  }
  trapFor(kind, which).line = line;
}

/** KEY(which) ON, TIMER STOP and their like; `state` is "on", "off" or "stop". */
export function trapEvent(kind: string, state: string, which?: number): void {
  const trap = trapFor(kind, which);
  if (kind === "TIMER" && trap.state === "off") events().timer.since = readClock("TIMER ON");
  trap.state = state;
  if (state === "off") trap.due = false;
}

export function watchesKeys(): boolean {
  return [...events().traps].some(([name, trap]) => name.startsWith("KEY") && isWatching(trap));
}

/** Says whether a trap has taken the key of that number. */
export function offerKey(number: number): boolean {
  const trap = events().traps.get(`KEY ${number}`);
  return isWatching(trap) && (trap.due = true);
}

function checkTimer(): void {
  const { traps, timer } = events();
  const trap = traps.get("TIMER");
  if (!isWatching(trap)) return;
  const elapsed = readClock("ON TIMER") - timer.since;
  if (elapsed < timer.interval) return;
  timer.since += elapsed - (elapsed % timer.interval);
  trap.due = true;
}

/** The line of a subroutine that is due, or 0. Its event is held back until `releaseEvent`. */
export function dueLine(): number {
  checkTimer();
  const { traps, holds } = events();
  const trap = [...traps.values()].find(({ due, held, state }) => due && !held && state === "on");
  if (!trap) return 0;
  trap.due = false;
  trap.held = true;
  holds.push(trap);
  return trap.line;
}

/** The RETURN of an event's subroutine. */
export function releaseEvent(): void {
  const trap = events().holds.pop();
  if (trap) trap.held = false;
}

export function forgetEvents(): void {
  events().traps.clear();
}
