import { mapDeep, typeOf, type Expression, type Program } from "@ungoto/lower/ir";
import { rewriteReads } from "../data/rename.ts";

/** About as long as a JavaScript string can be. */
const LONGEST_STRING = 2 ** 29;

/** Marks the program as modern, and keeps the value analysis from counting on short strings. */
export function liftLimits(program: Program): void {
  const { machine } = program;
  program.machine = { ...machine, isModern: true, stringLimit: LONGEST_STRING };
  const lifted = (part: Expression): Expression => {
    if (part.kind !== "builtin" || part.builtin.range?.max !== machine.stringLimit) return part;
    const { range, meaning } = part.builtin;
    const isLength = typeOf(part) === "string" || meaning === "length" || meaning === "position";
    if (!isLength) return part;
    return { ...part, builtin: { ...part.builtin, range: { ...range, max: LONGEST_STRING } } };
  };
  rewriteReads(program.steps, lifted);
  for (const definition of program.functions.flatMap(({ definitions }) => definitions))
    definition.body = mapDeep(definition.body, lifted);
}
