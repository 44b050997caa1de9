import type { Builtin } from "@ungoto/syntax/builtin";
import { POCKET_BUILTINS } from "@ungoto/syntax/dialects/pocket";
import type { Statement, StatementOf } from "@ungoto/syntax/parse/tree";
import { call } from "../build.ts";
import type { Context } from "../context.ts";
import { arrayNamed, lowerFormula, lowerReference } from "../formulas.ts";
import { numberLiteral, reference } from "../ir/expression.ts";
import { operandsOf } from "../ir/walk.ts";
import { asString, evaluate } from "../values.ts";

const TRANSFERS: Builtin[] = [POCKET_BUILTINS.saveCells, POCKET_BUILTINS.loadCells];

/** The builtin of a PRINT# or an INPUT#. */
export function transferOf(statement: Statement): Builtin | undefined {
  if (statement.kind !== "command") return undefined;
  return TRANSFERS.find((builtin) => builtin === statement.form.overloads[0].command.builtin);
}

/** Every letter of such a listing is a cell. */
export function lowerTransfer(
  context: Context,
  statement: StatementOf<"command">,
  builtin: Builtin,
): void {
  const args = statement.args.flatMap((argument) => {
    if (argument.kind === "value") return asString(context, lowerFormula(context, argument.value));
    if (argument.kind !== "target") return [];
    return operandsOf(lowerReference(context, argument.reference).expression);
  });
  const { start, end } = statement;
  const arrays = ["", "$"].map((suffix) =>
    reference(arrayNamed(context, { stem: "A", suffix, spelling: `A${suffix}`, start, end })),
  );
  evaluate(context, call(builtin, args[0], args[1] ?? numberLiteral(1), ...arrays));
}
