import { compareText } from "../compare/compare-text.ts";
import { findCauses } from "../compare/find-causes.ts";
import { statementAt, type Run } from "../compare/record-side.ts";
import type { Cause, Pair, Statement, TextDifference } from "../compare/result.ts";

export type Way = "exact" | "native" | "modern";

/** The first statement at which a play goes differently in modern code. */
export interface Parting extends Statement {
  cause: "rounding" | "error" | "answer" | "other";
  /** As a sentence. */
  why: string;
  /** The first row of output that differs, on the machine and in modern code, if one does. */
  rows?: Pair<string | null>;
}

interface Split {
  /** When it shows, on the first side. */
  moment: number;
  difference?: TextDifference;
  /** What led to that, if anything inside the program did. */
  cause?: Cause;
}

function splitOf(runs: Pair<Run>): Split | undefined {
  const text = compareText(runs, []);
  const [first, second] = runs.map(({ side }) => side);
  if (!text && first.end === second.end && first.error?.line === second.error?.line)
    return undefined;
  const moment = Math.min(text?.moment ?? Infinity, first.statements - 1);
  const causes = findCauses(runs, moment).filter(({ isLater }) => !isLater);
  const cause = causes.find((one) => one.kind === "path" || !one.isSlight) ?? causes.at(0);
  return { moment, difference: text?.difference, cause };
}

function placeOf(run: Run, { moment, cause }: Split): Statement {
  if (!cause) return statementAt(run, moment);
  return cause.kind === "path" ? cause.after : cause.statements[0];
}

function effectOf({ cause }: Split): string {
  if (!cause) return "what it prints differs";
  if (cause.kind === "path") return "the program goes another way";
  const [names, values] = [cause.names, cause.values];
  const other = names[0] === names[1] ? values[1] : `${names[1]} is ${values[1]}`;
  return `${names[0]} is ${values[0]} there, and ${other} here`;
}

/** For a difference that does not show in code that reports on itself. */
export function untraced(original: Run): Parting {
  const why = "The two print or end differently, and no one statement was found to be the cause.";
  return { ...statementAt(original, original.side.statements - 1), cause: "other", why };
}

/** `record` plays the same game in code that reports on itself. Gives nothing if the two agree. */
export async function explainParting(
  original: Run,
  record: (way: Way) => Promise<Run>,
): Promise<Parting | undefined> {
  const modern = await record("modern");
  const seen = splitOf([original, modern]);
  if (!seen) return undefined;
  const texts = seen.difference?.rows.map((row) => row && row.text) as Parting["rows"];
  const rows = texts && { rows: texts };

  const native = await record("native");
  const rounded = splitOf([original, native]);
  if (rounded && rounded.moment <= seen.moment) {
    const why = `The machine rounds in its own way: ${effectOf(rounded)}.`;
    return { ...placeOf(original, rounded), cause: "rounding", why, ...rows };
  }
  // Native code rounds as modern code does, so what differs from it is what was dropped.
  const split = splitOf([native, modern]) ?? seen;
  const { error, statements, last } = original.side;
  if (error && last && seen.moment === statements - 1 && !split.cause) {
    const why = `The machine stops with the error ${error.message}, for which modern code does not check.`;
    return { ...last, cause: "error", why };
  }
  const place = placeOf(native, split);
  const isAnswer = native.plan.statements.some(
    ({ line, text, asks }) => asks && line === place.line && text === place.text,
  );
  if (!isAnswer) {
    const why = `Modern code lacks a check or a warning of the machine's: ${effectOf(split)}.`;
    return { ...place, cause: "other", why, ...rows };
  }
  const why = split.cause
    ? `An empty answer no longer keeps the old value, nor a subscript its fraction: ${effectOf(split)}.`
    : "After a refused answer, modern code asks the whole question again.";
  return { ...place, cause: "answer", why, ...rows };
}
