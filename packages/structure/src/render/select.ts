import {
  isHarmless,
  numberLiteral,
  reference,
  type Expression,
  type SourceStatement,
  type Variable,
} from "@ungoto/lower/ir";
import { assignment } from "../blocks/block.ts";
import { choose, compound, extend, ifElse, nothing, simple, type Code } from "./code.ts";

export interface Case {
  values: number[];
  code: Code;
}

/** Writes a many-way choice. `rest` is for any other value; without it, there can be none. */
export function select(
  value: Expression,
  cases: Case[],
  rest: Code | undefined,
  origin: SourceStatement,
): Code {
  const isIdle = ({ code }: Case): boolean => code.size === 0;
  const isOpen = rest === undefined ? cases.some(isIdle) : rest.size === 0;
  const arms = isOpen ? cases.filter((arm) => !isIdle(arm)) : [...cases];
  const otherwise = isOpen ? nothing() : (rest ?? (arms.pop() as Case).code);
  const parts = [...arms.map(({ code }) => code), otherwise];
  if (arms.length < 3 || parts.some(({ breaks }) => breaks)) {
    return chain(value, arms, otherwise, origin);
  }
  const switchArms = arms.map(({ values, code }) => ({
    values: values.map(numberLiteral),
    body: code.statements,
  }));
  return compound(
    { kind: "switch", value, arms: switchArms, otherwise: otherwise.statements, origin },
    parts,
    parts.some(({ falls }) => falls),
  );
}

function chain(value: Expression, arms: Case[], otherwise: Code, origin: SourceStatement): Code {
  const code = nothing();
  let left = value;
  const tests = arms.reduce((sum, { values }) => sum + values.length, 0);
  if (tests !== 1 && !(value.kind === "variable" || (tests < 3 && isHarmless(value)))) {
    const isCode = value.kind === "routineCall";
    const held: Variable = {
      name: isCode ? "goOnAt" : "choice",
      type: "number",
      isArray: false,
      role: "temporary",
    };
    extend(code, simple({ kind: "act", ...assignment(held, value, origin) }));
    left = reference(held);
  }
  let rest = otherwise;
  for (const { values, code: then } of arms.toReversed()) {
    const condition = values
      .map((each): Expression => {
        return { kind: "compare", operator: "=", left, right: numberLiteral(each) };
      })
      .reduce((left, right) => ({ kind: "logical", operator: "or", left, right }));
    rest =
      then.falls && then.size > 0
        ? ifElse(condition, then, rest, origin)
        : choose({ condition, origin, then, otherwise: rest });
  }
  return extend(code, rest);
}
