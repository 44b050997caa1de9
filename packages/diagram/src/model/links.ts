import { IdSet } from "@ungoto/base";
import type { Followed } from "@ungoto/flow";
import type { Program, SourceStatement, Step } from "@ungoto/lower/ir";
import type { Edge } from "./model.ts";

/** A way from one statement to another, to the end of the listing, or to a missing line. */
export interface Link extends Pick<Edge, "kind" | "label" | "live"> {
  to: SourceStatement | "end" | number;
  /** The line at which it arrives, once remarks are passed through. */
  line?: number;
}

/** A statement with its steps taken together. */
export interface Linked {
  links: Link[];
  reachable: boolean;
  returns: boolean;
  fails?: string;
}

/** What has been decided on the way through a statement. */
type Way = Pick<Link, "kind" | "label">;

const STRAIGHT_ON: Way = { kind: "flow", label: "" };
const REPEAT: Way = { kind: "repeat", label: "repeat" };

/**
 * The flow between statements, by their indexes. Error and event traps could leave from almost
 * anywhere, so they are shown once, as a call from the statement that sets them.
 */
export function linkStatements({ program, values, flow }: Followed): Linked[] {
  const linked = program.statements.map((): Linked => {
    return { links: [], reachable: false, returns: false, fails: undefined };
  });
  const firstSteps = new Array<Step>(linked.length);
  const arrivals = new IdSet<Step>(program.steps.length);
  for (const step of program.steps) {
    if (step === program.entry) continue;
    const own = linked[step.origin.index];
    arrivals.add((firstSteps[step.origin.index] ??= step));
    own.reachable ||= values.isReachable(step);
    own.returns ||= flow.returning.has(step);
  }
  const last = program.statements[program.statements.length - 1];

  /** Where a step is, if that is not just further on in the statement. */
  function placeOf(from: Step, to: Step): Link["to"] | undefined {
    const { operation, origin } = to;
    if (operation.kind === "fail" && operation.fault.kind === "missing-line") {
      return operation.fault.line;
    }
    if (to === firstSteps[origin.index]) return origin;
    if (operation.kind === "end" && origin === last) {
      return from.origin !== last || from.next.length > 1 ? "end" : undefined;
    }
    return origin === from.origin ? undefined : origin;
  }

  /** The steps of one statement that an arrival leads to, and the way to each. */
  const within = new IdSet<Step>(program.steps.length);
  const ways: Way[] = [];
  function follow(from: Step, to: Step, { kind, label }: Way, live: boolean): void {
    const place = placeOf(from, to);
    if (place === undefined) {
      if (within.add(to)) ways[within.size - 1] = { kind, label };
      return;
    }
    if (typeof place === "object") arrivals.add(to);
    addLink(linked[from.origin.index].links, { to: place, kind, label, live, line: undefined });
  }
  function leave(step: Step, way: Way): void {
    const { operation, origin } = step;
    if (operation.kind === "fail") linked[origin.index].fails = operation.message;
    if (operation.kind === "call" && origin.jumps.length > 0) {
      const label = `GOSUB ${way.label}`.trim();
      follow(step, operation.callee, { kind: "call", label }, values.isReachable(step));
    }
    const onward = operation.kind === "attempt" ? step.next.slice(0, 1) : flow.across(step);
    for (let index = 0; index < onward.length; index++) {
      const live = values.canTake(step, index);
      const isLeftOver = operation.kind === "select" && index === operation.cases.length;
      if (isLeftOver && !live && values.isReachable(step)) continue;
      const taken = wayOut(step, index) ?? (operation.kind === "call" ? STRAIGHT_ON : way);
      follow(step, onward[index], taken, live);
    }
  }

  for (const arrival of arrivals.items) {
    if (arrival.origin.keyword === "RESUME") continue;
    within.clear().add(arrival);
    ways[0] = STRAIGHT_ON;
    for (let done = 0; done < within.size; done++) leave(within.items[done], ways[done]);
  }
  linkTraps(program, linked);
  return linked;
}

function wayOut({ operation, origin }: Step, index: number): Way | undefined {
  const { keyword } = origin;
  if (keyword === "WEND" || (operation.kind === "act" && operation.advances)) return REPEAT;
  if (operation.kind === "branch" && operation.repeats && keyword !== "WHILE") {
    if (index === 1) return { kind: "flow", label: "done" };
    return keyword === "FOR" ? STRAIGHT_ON : REPEAT;
  }
  if (operation.kind === "branch" && (keyword === "IF" || keyword === "WHILE")) {
    return { kind: "flow", label: index === 0 ? "yes" : "no" };
  }
  if (operation.kind === "select" && origin.jumps.length === operation.cases.length) {
    return { kind: "flow", label: String(operation.cases[index] ?? "else") };
  }
  return undefined;
}

/** Ways to the same place become one, which has all their labels. */
export function addLink(links: Link[], link: Link): void {
  const twin = links.find(({ to, kind }) => to === link.to && kind === link.kind);
  if (!twin) return void links.push(link);
  twin.live ||= link.live;
  const labels = new Set([...twin.label.split(", "), link.label]);
  twin.label = labels.has("") ? "" : [...labels].join(", ");
}

function linkTraps({ statements }: Program, linked: Linked[]): void {
  let lineStarts: Map<number, SourceStatement> | undefined;
  for (const { index, keyword, jumps } of statements) {
    if (jumps.length !== 1 || (keyword !== "RESUME" && !keyword.startsWith("ON"))) continue;
    const { links, reachable } = linked[index];
    lineStarts ??= new Map(statements.toReversed().map((first) => [first.line.number, first]));
    const to = lineStarts.get(jumps[0].line);
    if (to && keyword === "RESUME") links.push({ to, ...STRAIGHT_ON, live: reachable });
    if (to && keyword !== "RESUME" && links.every(({ label }) => label === "")) {
      links.push({ to, kind: "call", label: "trap", live: reachable });
    }
  }
}
