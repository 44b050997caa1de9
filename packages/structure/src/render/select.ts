import {
  equals,
  isHarmless,
  joined,
  partCount,
  reference,
  typeOf,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import { assignment } from "../blocks/block.ts";
import type { ExitOf } from "../blocks/graph.ts";
import { choose, compound, extend, ifElse, nothing, simple, type Code } from "./code.ts";

export interface Case {
  values: Expression[];
  code: Code;
}

/** Writes a many-way choice. `rest` is for any other value; without it, there can be none. */
export function select(exit: ExitOf<"select">, cases: Case[], rest: Code | undefined): Code {
  const { value, origin, isChain } = exit;
  const isIdle = ({ code }: Case): boolean => code.size === 0;
  const isOpen = rest === undefined ? cases.some(isIdle) : rest.size === 0;
  const arms = isOpen ? cases.filter((arm) => !isIdle(arm)) : [...cases];
  const last = isOpen || rest ? undefined : arms.pop();
  const otherwise = isOpen ? nothing() : (rest ?? (last as Case).code);
  const parts = [...arms.map(({ code }) => code), otherwise];
  if (arms.length < (isChain ? 4 : 3) || parts.some(({ breaks }) => breaks)) {
    return chain(exit, arms, otherwise);
  }
  return compound(
    {
      kind: "switch",
      value,
      arms: arms.map(({ values, code }) => ({ values, body: code.statements })),
      otherwise: otherwise.statements,
      lastValues: last?.values,
      origin,
    },
    parts,
    parts.some(({ falls }) => falls),
  );
}

/** A variable for a value that is tested several times. */
export function holderOf(value: Expression): Variable {
  const words = value.kind === "routineCall" ? value.routine.words : undefined;
  const name = words ? "outcome" : "choice";
  return { name, type: typeOf(value), words, isArray: false, role: "temporary" };
}

function chain({ value, origin, isChain }: ExitOf<"select">, arms: Case[], otherwise: Code): Code {
  const code = nothing();
  let left = value;
  const tests = arms.reduce((sum, { values }) => sum + values.length, 0);
  const canRepeat = isChain || (isHarmless(value) && (tests < 3 || partCount(value) === 1));
  if (tests !== 1 && !canRepeat) {
    const held = holderOf(value);
    extend(code, simple({ kind: "act", ...assignment(held, value, origin) }));
    left = reference(held);
  }
  let rest = otherwise;
  for (const { values, code: then } of arms.toReversed()) {
    // Each test of a row of IFs is put down to its own line.
    const at = values[0].span?.statement ?? origin;
    const tested = isChain ? { ...left, span: values[0].span } : left;
    const condition = joined(
      "or",
      values.map((each) => equals(tested, each)),
    );
    rest =
      then.falls && then.size > 0
        ? ifElse(condition, then, rest, at)
        : choose({ condition, origin: at, then, otherwise: rest });
  }
  return extend(code, rest);
}
