import type { Action } from "@ungoto/flow/action";
import type { Variable } from "@ungoto/flow/expression";
import type { Draft } from "../prepare/draft.ts";
import { actionsOf, assignedBy, statementsIn } from "../tree/walk.ts";
import { writeNote } from "./action.ts";
import { updateOf } from "./assignment.ts";
import { declareFunction } from "./definition.ts";
import { writeExpression } from "./expression.ts";
import { declareBare } from "./types.ts";
import { nameOf, type Writer } from "./writer.ts";

/** Declares at module level what no function declares: constants, then variables and DEF FNs. */
export function writeShared(writer: Writer, draft: Draft): string[][] {
  const { program, functions, shared, originals } = draft;
  const actions = functions.flatMap(({ body }) => statementsIn(body)).flatMap(actionsOf);
  const firstStores = new Map<Variable, Action>();
  for (const action of actions.toReversed()) {
    for (const variable of assignedBy(action)) firstStores.set(variable, action);
  }
  // `tsc` looks only at the first store in the file, and takes `x++` there for no value at all.
  const declare = (variable: Variable): string[] => {
    const first = firstStores.get(variable);
    const seemsUnset = first?.kind === "assign" && updateOf(first) !== undefined;
    return [...writeNote(variable.note), declareBare(writer, variable, seemsUnset)];
  };

  const constants = new Map(
    shared.flatMap(({ variable, value }) => (value ? [[variable, value]] : [])),
  );
  const variables = [...writer.used]
    .filter((thing) => "role" in thing)
    .filter((one) => one.role !== "parameter" && !originals.has(one) && !constants.has(one))
    .sort((a, b) => (nameOf(writer, a) < nameOf(writer, b) ? -1 : 1));
  const changing = program.functions.filter((callee) => !callee.fixed && writer.used.has(callee));
  const defining = actions.filter((action) => "callee" in action);
  return [
    [...constants].flatMap(([variable, value]) => [
      ...writeNote(variable.note),
      `const ${nameOf(writer, variable)} = ${writeExpression(writer, value)};`,
    ]),
    [
      ...variables.flatMap(declare),
      ...changing.map((callee) => declareFunction(writer, callee, defining)),
    ],
  ];
}
