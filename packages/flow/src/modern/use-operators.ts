import {
  call,
  isHarmless,
  mapOperands,
  mapOperation,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import { total } from "@ungoto/syntax/dialects";
import type { Evidence, Proving } from "../prove/proof.ts";
import { isWhole, type Numbers } from "../values/numbers.ts";
import { stringsIn } from "../values/value.ts";

const REPEAT = total("repeat", "string", { isMethod: true });
const INDEX_OF = total("indexOf", "number", { isMethod: true });

/**
 * Uses JavaScript's own operator or method where it differs only for values that cannot occur.
 *
 *     and(flags, 4)    stringOf(n, "*")    Math.floor(count)    =>    flags & 4    "*".repeat(n)    count
 */
export function useOperators(proving: Proving): void {
  if (!proving.program.machine.isModern) return;
  for (const step of proving.program.steps) {
    if (step.operation.kind === "attempt" || !proving.values.isReachable(step)) continue;
    let evidence: Evidence | undefined;
    const rewrite = (old: Expression): Expression => {
      const part = mapOperands(old, rewrite);
      const result =
        part.kind === "builtin" && plainForm(part, (evidence ??= proving.evidenceAt(step)));
      const made = result || part;
      const isNew = made !== old && !(part.kind === "builtin" && part.args.includes(made));
      if (isNew) proving.originals.set(made, proving.originals.get(old) ?? old);
      return made;
    };
    step.operation = mapOperation(step.operation, rewrite);
  }
}

function plainForm(old: ExpressionOf<"builtin">, evidence: Evidence): Expression | undefined {
  const { builtin, args, span } = old;
  const [first, second] = args;
  const isWholeNumber = (part: Expression): boolean => isWhole(evidence.numbersOf(part));
  const lengthOf = (text: Expression): Numbers => stringsIn(evidence.valueOf(text)).length;
  switch (builtin.meaning) {
    case "floor":
    case "truncate":
      return isWholeNumber(first) ? first : undefined;
    case "bitAnd":
    case "bitOr": {
      if (!args.every(isWholeNumber)) return undefined;
      const operator = builtin.meaning === "bitAnd" ? "&" : "|";
      return { kind: "bitwise", operator, left: first, right: second, span };
    }
    case "blanks":
      return { ...call(REPEAT, { kind: "string", value: " " }, first), span };
    case "repeated": {
      const isCharacter = evidence.valueOf(second).kind === "string" && lengthOf(second).max === 1;
      return isCharacter && second.kind !== "builtin" ? call(REPEAT, second, first) : undefined;
    }
    case "position": {
      // INSTR finds nothing at all in an empty string.
      if (args.length !== 2 || args.every((text) => lengthOf(text).min === 0)) return undefined;
      const [left, right] = [call(INDEX_OF, first, second), { kind: "number", value: 1 } as const];
      return { kind: "arithmetic", operator: "+", left, right, span };
    }
    case "left": {
      const isAll = lengthOf(first).max <= evidence.numbersOf(second).min;
      return isAll && isHarmless(second) ? first : undefined;
    }
    case "right": {
      // `slice(-0)` is the whole string, so the emitter must know that the count is not 0.
      const { min, max } = evidence.numbersOf(second);
      const domain = [undefined, { min, max, whole: true }];
      return min >= 1 ? { ...old, builtin: { ...builtin, domain } } : undefined;
    }
    default:
      return undefined;
  }
}
