import type { Statement } from "@ungoto/syntax/parse/tree";
import { specialOf } from "./command-parts.ts";
import type { Entry, Layout } from "./layout.ts";
import { followSettings, type Change } from "./settings.ts";

const [OFF, ON] = [1n, 2n];

function changeOf(statement: Statement): Change | undefined {
  const does = specialOf(statement);
  if (does !== "traceOn" && does !== "traceOff") return undefined;
  return { clears: OFF | ON, sets: does === "traceOn" ? ON : OFF };
}

/** The statements that can start while TRON is in force. */
export function findTraced(layout: Layout, start: number): Set<Entry> {
  const { entries } = layout;
  if (!layout.byKind.has("traceOn")) return new Set();
  const settings = followSettings(layout, { powerOn: OFF, changeOf }, start);
  return new Set(entries.filter((_, index) => (settings[index] ?? OFF) & ON));
}
