// What happens at a place in the listing, in a word or two.
import {
  actionOf,
  partsOf,
  variableOf,
  type Routine,
  type SourceStatement,
  type Step,
} from "@ungoto/lower/ir";
import { isYesOrNo, topicOf } from "../english/questions.ts";
import { gistOf, verdictOf } from "../english/summaries.ts";
import { changeBy, numberIn, textIn } from "../evidence/facts.ts";
import { wordsOf } from "../spelling.ts";
import type { Context } from "./context.ts";
import { askedIn } from "./deeds.ts";

/** How many steps on from a place can still be said to be at it. */
const REACH = 24;

/** `told` is what the listing says of it; a `move` changes a variable by 1; the rest is `done`. */
export interface Feature {
  words: string[];
  kind: "told" | "move" | "done";
}

export class Places {
  private readonly context: Context;
  private firstSteps: Map<SourceStatement, Step> | undefined;
  private readonly routines = new Map<SourceStatement, Routine>();
  private readonly known = new Map<SourceStatement, Feature[]>();

  constructor(context: Context) {
    this.context = context;
    for (const routine of context.evidence.facts.functions.keys())
      this.routines.set(routine.origin, routine);
  }

  /** The most telling first. */
  featuresAt(place: SourceStatement): Feature[] {
    let features = this.known.get(place);
    if (!features) this.known.set(place, (features = this.find(place)));
    return features;
  }

  private find(place: SourceStatement): Feature[] {
    const { context } = this;
    const { steps } = context.evidence.facts.program;
    this.firstSteps ??= new Map(steps.toReversed().map((step) => [step.origin, step]));
    const routine = this.routines.get(place);
    const headings = [place.name && wordsOf(place.name), context.remarkAt(place)?.words];
    const features: Feature[] = headings.flatMap((words) => (words ? { words, kind: "told" } : []));
    let start = this.firstSteps.get(place);
    for (let hops = 0; start?.operation.kind === "skip" && hops < REACH; hops++)
      start = start.next[0];
    const seen = new Set(start ? [start] : []);
    let isSure = true;
    for (const step of seen) {
      features.push(...this.featuresOf(step, isSure));
      isSure &&= step.next.length === 1;
      for (const next of step.next) {
        const isOnward =
          next.origin.index >= step.origin.index || (isSure && features.length === 0);
        if (isOnward && seen.size < REACH) seen.add(next);
      }
    }
    const name = routine && routine.kind !== "main" && context.nameOf(routine);
    if (name)
      features.splice(features.findLastIndex(({ kind }) => kind === "told") + 1, 0, {
        words: name,
        kind: "done",
      });
    return features.sort((a, b) => Number(b.kind === "told") - Number(a.kind === "told"));
  }

  /** `isSure` if nothing has been decided on the way to it. */
  private featuresOf({ operation, origin }: Step, isSure: boolean): Feature[] {
    const { context } = this;
    const line = origin.line.number;
    const action = actionOf(operation);
    const as = (kind: Feature["kind"], words: string[] | undefined): Feature[] =>
      words ? [{ words, kind }] : [];
    const change = action?.kind === "assign" ? changeBy(action.target, action.value) : undefined;
    if (
      action?.kind === "assign" &&
      change &&
      action.target.kind === "variable" &&
      numberIn(change.amount) === 1
    ) {
      const words = context.wordsFor(action.target.variable, line).slice(-2);
      if (origin.keyword === "NEXT") return isSure ? as("done", ["next", ...words]) : [];
      return as("move", [change.isUp ? "raise" : "lower", ...words]);
    }
    if (!isSure) return [];
    const asked = context.askedAt.get(origin);
    if (asked) return as("told", askedIn(asked, context).words);
    if (action?.kind === "print") {
      const text = textIn(action.items, context.evidence.facts.program);
      const topic =
        /\b(do|would) you\b|\bagain\W*$/i.test(text) && isYesOrNo(text) ? topicOf(text) : undefined;
      if (topic) return as("told", topic);
      const verdict = verdictOf(text);
      return as("told", verdict ? [verdict] : gistOf(text));
    }
    if (action?.kind === "assign" && action.target.span) {
      const verb =
        origin.keyword === "FOR"
          ? "each"
          : change
            ? "update"
            : numberIn(action.value) === 0
              ? "reset"
              : "set";
      return as("done", [verb, ...context.wordsFor(variableOf(action.target), line).slice(-2)]);
    }
    if (operation.kind === "branch" || operation.kind === "select") {
      const parts = partsOf([operation.kind === "branch" ? operation.condition : operation.value]);
      const tested = parts.find((part) => part.kind === "variable" || part.kind === "element");
      return as("done", [
        "check",
        ...(tested ? context.wordsFor(variableOf(tested), line).slice(-2) : ["chance"]),
      ]);
    }
    if (operation.kind === "call") {
      const callee = this.routines.get(operation.callee.origin);
      return as("done", callee && context.nameOf(callee));
    }
    const ends: Partial<Record<typeof operation.kind, string>> = {
      end: "quit",
      restart: "restart",
      fail: "failed",
      return: "returned",
    };
    return as(operation.kind === "end" ? "told" : "done", ends[operation.kind]?.split(" "));
  }
}
