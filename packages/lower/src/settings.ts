// What DEFINT and TRON set holds from when they run, so it must be followed through the listing.
import type { Statement } from "@ungoto/syntax/parse/tree";
import { specialOf } from "./command-parts.ts";
import type { Entry, Layout } from "./layout.ts";
import { destinationsOf, flowOf, onwardFrom } from "./statement-flow.ts";

/** Each bit stands for a value that some setting may have. */
export interface Change {
  clears: bigint;
  sets: bigint;
}

export interface Settings {
  powerOn: bigint;
  changeOf(statement: Statement): Change | undefined;
}

/** What can interrupt a statement: the latest ON ERROR, and whether any event has a subroutine. */
interface Traps {
  onError?: Entry;
  hasEvents?: boolean;
}

export function changed(bits: bigint, change: Change | undefined): bigint {
  return change ? (bits & ~change.clears) | change.sets : bits;
}

/** For each statement that can be reached, the values that the settings may have at its start. */
export function followSettings(
  layout: Layout,
  { powerOn, changeOf }: Settings,
  start: number,
): (bigint | undefined)[] {
  const { entries } = layout;
  const changes = entries.map(({ statement }) => changeOf(statement));
  const changers = entries.flatMap((_, index) => (changes[index] ? [index] : []));
  const trappers = entries.filter(
    ({ statement }) => statement.kind === "onError" || specialOf(statement) === "event",
  );
  const events = trappers.filter(({ statement }) => statement.kind !== "onError");
  const edges = flowOf(layout, [...changers, ...trappers.map(({ source }) => source.index)]);
  const comingBack = returnsAfterChange(layout, trappers, changers);

  // Each statement is visited once for each state of the traps, lest a handler be given the
  // settings of a time when it was not in force.
  const visits = new Map<string, { index: number; traps: Traps; bits: bigint }>();
  const pending = new Set<string>();
  const carry = (index: number, traps: Traps, bits: bigint): void => {
    const key = `${index} ${traps.onError?.source.index} ${traps.hasEvents}`;
    const old = visits.get(key)?.bits ?? 0n;
    if (index >= entries.length || (old | bits) === old) return;
    visits.set(key, { index, traps, bits: old | bits });
    pending.add(key);
  };
  let broughtBack = 0n;
  carry(start, {}, powerOn);
  for (const key of pending) {
    pending.delete(key);
    const { index, traps, bits } = visits.get(key)!;
    const entry = entries[index];
    const { statement } = entry;
    const takers = [
      ...(traps.hasEvents ? events : []),
      ...(traps.onError && mayFail(statement) ? [traps.onError] : []),
    ];
    for (const handler of takers.flatMap((taker) => destinationsOf(taker, layout))) {
      carry(handler, traps, bits);
      carry(index, traps, broughtBack);
    }
    const after = changed(bits, changes[index]);
    // ONERR skips the rest of its line.
    const skipped = statement.keyword === "ONERR" ? [entry.nextLine] : [];
    for (const next of [...(edges.get(index) ?? []), ...skipped])
      carry(next, trapsAfter(entry, traps), after);
    if (comingBack.has(index) && after & ~broughtBack) {
      broughtBack |= after;
      for (const visited of visits.keys()) pending.add(visited);
    }
  }
  const settings = new Array<bigint | undefined>(entries.length);
  for (const { index, bits } of visits.values()) settings[index] = (settings[index] ?? 0n) | bits;
  return settings;
}

function trapsAfter(entry: Entry, traps: Traps): Traps {
  const { statement } = entry;
  if (statement.kind === "onError")
    return { ...traps, onError: statement.jumps.length > 0 ? entry : undefined };
  return specialOf(statement) === "event" ? { ...traps, hasEvents: true } : traps;
}

function mayFail(statement: Statement): boolean {
  if (statement.fault) return true;
  if (statement.kind === "command") return statement.args.some(({ kind }) => kind !== "omitted");
  return !["remark", "data", "defineType", "define", "onError", "goto", "gosub"].includes(
    statement.kind,
  );
}

/** Where a handler that has changed a setting goes back to whatever it interrupted. */
function returnsAfterChange(layout: Layout, trappers: Entry[], changers: number[]): Set<number> {
  const found = new Set<number>();
  for (const trapper of trappers) {
    const handler = onwardFrom(destinationsOf(trapper, layout), layout);
    const own = changers.filter(
      (index) => handler.has(index) && !restarts(layout.entries[index].statement),
    );
    const ending = trapper.statement.kind === "onError" ? "resume" : "return";
    for (const index of onwardFrom(own, layout)) {
      const statement = layout.entries[index]?.statement;
      if (statement?.kind === ending && statement.jumps.length === 0) found.add(index);
    }
  }
  return found;
}

export function restarts(statement: Statement): boolean {
  return statement.kind === "run" || specialOf(statement) === "clear";
}
