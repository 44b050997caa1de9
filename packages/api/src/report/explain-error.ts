import type { BasicError, Evidence } from "@ungoto/runtime/hosts";
import { meaningOf } from "./meanings.ts";

const LONGEST_QUOTED = 60;

const ELEMENT = /^([A-Z][\w.]*[$%!#&]?) *\(/i;
/** Crunched or not. Of several arrays, none can be named. */
const DIM_OF_ONE = /^(?:RE)?DIM *(?:SHARED +)?(?![^:]*\) *,)([A-Z][\w.]*[$%!#&]?) *\(/i;

function shown(value: number | string): string {
  if (typeof value === "number") {
    return String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(7))).toUpperCase();
  }
  return `"${value.length > LONGEST_QUOTED ? `${value.slice(0, LONGEST_QUOTED)}…` : value}"`;
}

function explainArray({ subscripts, bounds = [] }: Evidence, source: string): string {
  const isDim = (!subscripts || bounds.length === 0) && /^(RE)?DIM/i.test(source);
  const name = (isDim ? DIM_OF_ONE : ELEMENT).exec(source)?.[1] ?? "array";
  const element = `${name}(${subscripts?.map(shown).join(",")})`;
  const ranges = bounds.map(({ lower, upper }) => (lower === 0 ? upper : `${lower} TO ${upper}`));
  const dim = `DIM ${name}(${ranges.join(",")})`;
  if (!subscripts) return `The array has its size already, from a DIM or its first use: ${dim}.`;
  if (bounds.length === 0) return `${element} is not a size or an element that an array can have.`;
  if (subscripts.length !== bounds.length) {
    return `${element} has too ${subscripts.length < bounds.length ? "few" : "many"} subscripts for ${dim}.`;
  }
  const isBelow = subscripts.some((subscript, index) => subscript < bounds[index].lower);
  return `${element} is ${isBelow ? "before the start of" : "past"} ${dim}.`;
}

function describeRange({ least, most }: Evidence): string {
  if (least === undefined) return most === undefined ? "" : ` The most is ${shown(most)}.`;
  return ` It must be ${most === undefined ? `${shown(least)} or more` : `from ${shown(least)} to ${shown(most)}`}.`;
}

/** An error in plain words, with the values at fault. `source` is its BASIC, from the place on. */
export function explainError(
  failure: Pick<BasicError, "message" | "line" | "unsupported" | "fault" | "evidence">,
  source = "",
): string | undefined {
  const { message, line, fault, evidence = {}, unsupported } = failure;
  const { reason, raised, value, bounds } = evidence;
  if (unsupported || reason) return reason;
  if (raised) return `The program's own ERROR statement raised code ${raised}.`;
  if (bounds) return explainArray(evidence, source);
  const meaning = meaningOf(fault ?? message);
  if (value === undefined || !meaning?.withValue) return meaning?.plain;
  const origin = line === undefined ? "" : ` It is in line ${line}.`;
  return meaning.withValue.replace("{}", () => shown(value)) + describeRange(evidence) + origin;
}
