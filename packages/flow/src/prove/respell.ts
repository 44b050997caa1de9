import {
  constantOf,
  mapDeep,
  mapOperation,
  signedLiteral,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import { total } from "@ungoto/syntax/dialects";
import { isWhole, liesIn, magnitudeOf } from "../values/numbers.ts";
import { Evidence, type Proving } from "./proof.ts";

const REPEAT = total("repeat", "string", { isMethod: true });

/** Says in JavaScript's own way what BASIC had to say in a roundabout one. */
export function respell(proving: Proving): void {
  const { program, values } = proving;
  for (const step of program.steps) {
    let known: Evidence | undefined;
    const evidence = (): Evidence => (known ??= new Evidence(proving, values.at(step)));
    const respelled = (part: Expression): Expression => {
      if (part.kind === "builtin") return asCharacter(part) ?? asRepeat(part, evidence) ?? part;
      if (part.kind === "arithmetic") return asOneLiteral(part) ?? part;
      return part.kind === "compare" ? (withoutOffset(part, evidence) ?? part) : part;
    };
    step.operation = mapOperation(step.operation, (whole) => mapDeep(whole, respelled));
  }
}

function characterOf(code: Expression): ExpressionOf<"string"> | undefined {
  const value = constantOf(code);
  if (value === undefined || (value & 255) !== value) return undefined;
  return { kind: "string", value: String.fromCharCode(value), span: code.span };
}

/** `chr(34)` as `'"'`. */
function asCharacter({ builtin, args }: ExpressionOf<"builtin">): Expression | undefined {
  return builtin.meaning === "character" ? characterOf(args[0]) : undefined;
}

/** `"\x00" + "H"` as `"\x00H"`. */
function asOneLiteral({ left, right, span }: ExpressionOf<"arithmetic">): Expression | undefined {
  if (left.kind !== "string" || right.kind !== "string") return undefined;
  const value = left.value + right.value;
  // What the author wrote in two long parts is better left so.
  return value.length <= 40 && /[^ !#-~]/.test(value) ? { kind: "string", value, span } : undefined;
}

/** `stringOf(40, 205)` as `"═".repeat(40)`. */
function asRepeat(call: ExpressionOf<"builtin">, evidence: () => Evidence): Expression | undefined {
  if (call.builtin.meaning !== "repeated") return undefined;
  const [count, given] = call.args;
  const text = given.kind === "string" ? given : characterOf(given);
  if (!text?.value) return undefined;
  const { stringLimit } = evidence().machine;
  if (!liesIn(evidence().numbersOf(count), { min: 0, max: stringLimit, whole: true })) return;
  return { ...call, builtin: REPEAT, args: [{ ...text, value: text.value[0] }, count] };
}

/** `r - 1 === 0` as `r === 1`. A sum of doubles is 0 only if it is exactly so. */
function withoutOffset(
  test: ExpressionOf<"compare">,
  evidence: () => Evidence,
): Expression | undefined {
  const { left: sum } = test;
  const total = constantOf(test.right);
  if (sum.kind !== "arithmetic" || sum.helper || total === undefined) return undefined;
  if (sum.operator !== "+" && sum.operator !== "-") return undefined;
  const offset = constantOf(sum.right);
  const isSmall = (part: Expression): boolean => {
    const numbers = evidence().numbersOf(part);
    return isWhole(numbers) && magnitudeOf(numbers) < 2 ** 50;
  };
  if (offset === undefined) {
    const isDifference = total === 0 && sum.operator === "-" && isSmall(sum.right);
    return isDifference ? { ...test, left: sum.left, right: sum.right } : undefined;
  }
  // `x + 1 > 8` says where the next place is, which `x > 7` would hide.
  if (total !== 0) return undefined;
  return {
    ...test,
    left: sum.left,
    right: signedLiteral(sum.operator === "-" ? offset : 0 - offset),
  };
}
