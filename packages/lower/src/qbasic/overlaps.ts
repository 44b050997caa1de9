import { total } from "@ungoto/syntax/dialects/builtins";
import { CINT } from "@ungoto/syntax/dialects/qbasic/library";
import { call, equals, joined } from "../build.ts";
import type { Context } from "../context.ts";
import { isRepeatable, isSame } from "../ir/effects.ts";
import { reference, type Expression } from "../ir/expression.ts";
import { assignmentAt } from "../ir/walk.ts";
import type { Aliases } from "./aliases.ts";

const IS_SAME_ARRAY = total("Object.is", "boolean");

/** `MID$(a$, n) = b$` runs over its own source if two elements, or cells, turn out to be one. */
export function findOverlaps({ program, dialect }: Context, aliases: Aliases): void {
  const mid = dialect.commands.find(({ inPlace }) => inPlace);
  for (const step of program.steps) {
    const action = assignmentAt(step);
    const plain = action?.value;
    if (!action || plain?.kind !== "builtin" || plain.builtin !== mid?.builtin) continue;
    const [old, source] = [plain.args[0], plain.args[plain.args.length - 1]];
    if (old.kind !== "element" || source.kind !== "element" || !mid.inPlace) continue;
    const names = aliases.namesOf(old.array);
    const mayShare = [...aliases.namesOf(source.array)].some((name) => names.has(name));
    if (!mayShare || !isRepeatable(source)) continue;
    const tests = old.subscripts.flatMap((one, index): Expression[] => {
      const other = source.subscripts[index];
      if (!other || isSame(one, other)) return [];
      return [equals(call(CINT, one), call(CINT, other))];
    });
    if (old.array !== source.array || tests.length === 0)
      tests.unshift(call(IS_SAME_ARRAY, reference(old.array), reference(source.array)));
    const value: Expression = {
      kind: "conditional",
      condition: joined("and", tests),
      then: call(mid.inPlace, ...plain.args.slice(0, -1)),
      otherwise: plain,
    };
    step.operation = { kind: "act", action: { ...action, value } };
  }
}
