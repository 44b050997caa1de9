import { POCKET_BUILTINS } from "@ungoto/syntax/dialects/pocket";
import { call } from "../build.ts";
import type { Context } from "../context.ts";
import { numberLiteral } from "../ir/expression.ts";
import { ONWARD } from "../step-builder.ts";
import { lowerCellFor, lowerCellNext } from "./cell-loops.ts";
import { lowerTransfer, transferOf } from "./tape.ts";

/** Lowers the common statements that this machine does in its own way. Says if this was one. */
export function lowerPocketWay(context: Context): boolean {
  const { entry, survey, steps } = context;
  const { statement, source } = entry;
  if (!context.dialect.cells) return false;
  const transfer = transferOf(statement);
  if (statement.kind === "command" && transfer) {
    lowerTransfer(context, statement, transfer);
  } else if (statement.kind === "command" && source.keyword === "STOP") {
    const condition = call(POCKET_BUILTINS.continued, numberLiteral(source.line.number));
    const stop = steps.aside({ kind: "end", breaks: true });
    steps.add({ kind: "branch", condition }, [ONWARD, stop]);
  } else if (statement.kind === "for" && survey.hasCellLoops) {
    lowerCellFor(context, statement);
  } else if (statement.kind === "next" && survey.hasCellLoops) {
    lowerCellNext(context, statement);
  } else {
    return false;
  }
  return true;
}
