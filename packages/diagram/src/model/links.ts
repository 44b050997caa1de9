import type { Values } from "@ungoto/flow/values/analyse-values";
import type { CallFlow, Program, SourceStatement, Step } from "@ungoto/lower/ir";
import type { Edge } from "./model.ts";

/** A way from one statement to another, to the end of the listing, or to a missing line. */
export interface Link extends Pick<Edge, "kind" | "label" | "live"> {
  to: SourceStatement | "end" | number;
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

/**
 * The flow between statements, by their indexes. Error and event traps could leave from almost
 * anywhere, so they are shown once, as a call from the statement that sets them.
 */
export function linkStatements(program: Program, values: Values, flow: CallFlow): Linked[] {
  const linked = program.statements.map((): Linked => {
    return { links: [], reachable: false, returns: false };
  });
  const firstSteps = new Map<SourceStatement, Step>();
  for (const step of program.steps) {
    if (step === program.entry) continue;
    const own = linked[step.origin.index];
    if (!firstSteps.has(step.origin)) firstSteps.set(step.origin, step);
    own.reachable ||= values.isReachable(step);
    own.returns ||= flow.returning.has(step);
  }
  const last = program.statements[program.statements.length - 1];
  const arrivals = new Set(firstSteps.values());

  /** Where a step is, if that is not just further on in the statement. */
  function placeOf(from: Step, to: Step): Link["to"] | undefined {
    const { operation, origin } = to;
    if (operation.kind === "fail" && operation.fault.kind === "missing-line") {
      return operation.fault.line;
    }
    if (to === firstSteps.get(origin)) return origin;
    if (operation.kind === "end" && origin === last) {
      return from.origin !== last || from.next.length > 1 ? "end" : undefined;
    }
    return origin === from.origin ? undefined : origin;
  }

  for (const arrival of arrivals) {
    const { origin } = arrival;
    const own = linked[origin.index];
    if (origin.keyword === "RESUME") continue;
    const ways = new Map([[arrival, STRAIGHT_ON]]);
    const follow = (from: Step, to: Step, way: Way, live: boolean): void => {
      const place = placeOf(from, to);
      if (place === undefined) {
        ways.set(to, ways.get(to) ?? way);
        return;
      }
      if (typeof place === "object") arrivals.add(to);
      addLink(own.links, { ...way, to: place, live });
    };
    for (const [step, way] of ways) {
      const { operation } = step;
      if (operation.kind === "fail") own.fails = operation.message;
      if (operation.kind === "call" && origin.jumps.length > 0) {
        const label = `GOSUB ${way.label}`.trim();
        follow(step, operation.callee, { kind: "call", label }, values.isReachable(step));
      }
      const onward = operation.kind === "attempt" ? step.next.slice(0, 1) : flow.across(step);
      onward.forEach((to, index) => {
        const live = values.canTake(step, index);
        const isLeftOver = operation.kind === "select" && index === operation.cases.length;
        if (isLeftOver && !live && values.isReachable(step)) return;
        follow(
          step,
          to,
          wayOut(step, index) ?? (operation.kind === "call" ? STRAIGHT_ON : way),
          live,
        );
      });
    }
  }
  linkTraps(program, linked);
  return linked;
}

function wayOut({ operation, origin }: Step, index: number): Way | undefined {
  const { keyword } = origin;
  if (keyword === "WEND") return { kind: "repeat", label: "repeat" };
  if (operation.kind === "act" && operation.advances) {
    return { kind: "repeat", label: "repeat" };
  }
  if (operation.kind === "branch" && operation.repeats && keyword !== "WHILE") {
    if (index === 1) return { kind: "flow", label: "done" };
    return keyword === "FOR" ? STRAIGHT_ON : { kind: "repeat", label: "repeat" };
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
  if (!twin) return void links.push({ ...link });
  twin.live ||= link.live;
  const labels = new Set([...twin.label.split(", "), link.label]);
  twin.label = labels.has("") ? "" : [...labels].join(", ");
}

function linkTraps({ statements }: Program, linked: Linked[]): void {
  const lineStarts = new Map(statements.toReversed().map((first) => [first.line.number, first]));
  for (const { index, keyword, jumps } of statements) {
    const { links, reachable } = linked[index];
    const to = jumps.length === 1 && lineStarts.get(jumps[0].line);
    if (to && keyword === "RESUME") links.push({ to, ...STRAIGHT_ON, live: reachable });
    if (to && keyword.startsWith("ON") && links.every(({ label }) => label === "")) {
      links.push({ to, kind: "call", label: "trap", live: reachable });
    }
  }
}
