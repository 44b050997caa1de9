import type { Expression } from "../ir/expression.ts";
import type { SourceStatement } from "../ir/source.ts";
import type { Source, Sources } from "./sources.ts";

export type Stretch = readonly [first: number, last: number];

/** The constants that a number is made from. */
export interface Trace {
  stretches: Stretch[];
  /** It is always within one of them. Otherwise something unknown may have been added. */
  isExact: boolean;
  /** It is worked out from its own earlier value, as the place of something that moves is. */
  moves?: boolean;
}

const UNKNOWN: Trace = { stretches: [], isExact: false };
const MOST_STRETCHES = 32;
const DEEPEST = 12;

const OPERATIONS: Record<string, ((left: number, right: number) => number) | undefined> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  bitAnd: (left, right) => left & right,
  bitOr: (left, right) => left | right,
};

function exactly(value: number | undefined): Trace {
  return value === undefined ? UNKNOWN : { stretches: [[value, value]], isExact: true };
}

export function onlyValue({ stretches, isExact }: Trace): number | undefined {
  const [first, last] = stretches[0] ?? [];
  return isExact && stretches.length === 1 && first === last ? first : undefined;
}

function madeOf(parts: Trace[], stretches = parts.flatMap((part) => part.stretches)): Trace {
  const distinct = [...new Map(stretches.map((one) => [one.join(), one])).values()];
  return {
    stretches: distinct.slice(0, MOST_STRETCHES),
    isExact:
      parts.length > 0 &&
      parts.every(({ isExact }) => isExact) &&
      distinct.length <= MOST_STRETCHES,
    moves: parts.some(({ moves }) => moves),
  };
}

function combine(operator: string, left: Trace, right: Trace): Trace {
  const operation = OPERATIONS[operator];
  const isSum = operator === "+" || operator === "-";
  const isPoint = [left, right].every((side) => onlyValue(side) !== undefined);
  if (!operation || !(isSum || isPoint)) return UNKNOWN;
  // An unknown offset is taken to be small. A small number added to the unknown tells nothing.
  const offsets: Stretch[] = right.stretches.length > 0 ? right.stretches : [[0, 0]];
  const bases: Stretch[] =
    left.stretches.length > 0 || operator === "-" ? left.stretches : [[0, 0]];
  const stretches = bases.flatMap((base) =>
    offsets.map((offset): Stretch => {
      const ends = base.flatMap((one) => offset.map((other) => operation(one, other)));
      return [Math.min(...ends), Math.max(...ends)];
    }),
  );
  const isOffset = [left, right].some((side) => side.stretches.length === 0);
  return madeOf(
    [left, right],
    stretches.filter(([first]) => !isOffset || Math.abs(first) > 255),
  );
}

export type Tracer = (expression: Expression, origin: SourceStatement) => Trace;

/** Follows addresses back through variables, loops and functions. `byteAt` says what a PEEK finds. */
export function numberTracer(
  sources: Sources,
  byteAt?: (address: number) => number | undefined,
): Tracer {
  const traced = new Map<Source, Trace>();

  function follow(source: Source, depth: number): Trace {
    const { value, limit, origin } = source;
    const known = traced.get(source);
    if (known || !value || depth > DEEPEST) return known ?? UNKNOWN;
    traced.set(source, { ...UNKNOWN, moves: true });
    const parts = [value, limit ?? value].map((one) => trace(one, origin, depth + 1));
    const ends = parts.flatMap(({ stretches }) => stretches.flat());
    const isSpan = limit && parts.every(({ isExact }) => isExact);
    const result = madeOf(
      parts,
      isSpan ? [[Math.min(...ends), Math.max(...ends)]] : parts[0].stretches,
    );
    traced.set(source, result);
    return result;
  }

  function trace(expression: Expression, origin: SourceStatement, depth = 0): Trace {
    const inner = (part: Expression): Trace => trace(part, origin, depth);
    switch (expression.kind) {
      case "number":
        return exactly(expression.value);
      case "negate":
        return combine("-", exactly(0), inner(expression.operand));
      case "arithmetic":
        return combine(expression.operator, inner(expression.left), inner(expression.right));
      case "variable":
        return madeOf(sources.of(expression.variable, origin).map((one) => follow(one, depth)));
      case "builtin": {
        const { name, meaning = "" } = expression.builtin;
        const [first = UNKNOWN, second = UNKNOWN] = expression.args.map(inner);
        if (/^(floor|whole|narrow)$/.test(meaning)) return first;
        if (name !== "peek" && name !== "poll") return combine(meaning, first, second);
        const address = onlyValue(first);
        return exactly(address === undefined ? undefined : byteAt?.(address));
      }
      default:
        return UNKNOWN;
    }
  }

  return trace;
}
