import { replacedBy } from "@ungoto/flow";
import { expressionsOf, type SourceStatement } from "@ungoto/lower/ir";
import type { StatementOf } from "@ungoto/structure/tree";
import { writtenNumber } from "@ungoto/syntax";
import * as ts from "../format/code.ts";
import { neverReturns } from "../typing/outcomes.ts";
import { writeAssignment } from "./assignment.ts";
import { writeDefine } from "./definition.ts";
import { writeEffect, writeMethod, writeResult } from "./expression.ts";
import { writeFormulas } from "./formula.ts";
import { writeInput } from "./input.ts";
import { quoted } from "./literal.ts";
import type { Writer } from "./writer.ts";

/** A call that never returns. ESLint cannot tell that at a case's end, where it needs `returns`. */
function addStop(writer: Writer, call: ts.Code, origin: SourceStatement, returns: boolean): void {
  writer.add(returns ? ts.returning(call) : ts.sequence(call, ";"), origin);
}

export function writeStop(
  writer: Writer,
  stop: StatementOf<"end" | "restart" | "fail">,
  inSwitch: boolean,
): void {
  const { origin } = stop;
  let name: string = stop.kind;
  const args: ts.Code[] = [];
  if (stop.kind === "fail") {
    const reason =
      stop.reason && ts.assignment("reason", ":", ts.stringLiteral(quoted(stop.reason)));
    args.push(ts.stringLiteral(quoted(stop.message)), ...(reason ? [ts.object([reason])] : []));
  } else if (stop.kind === "end" && stop.breaks) {
    name = "breakIn";
    args.push(ts.numeral(String(writtenNumber(origin.line) ?? origin.line.number)));
  }
  addStop(writer, writer.call(name, args), origin, inSwitch);
}

export function writeAction(
  writer: Writer,
  statement: StatementOf<"act">,
  inSwitch: boolean,
): void {
  const { action, declares, origin } = statement;
  const { never, waiting, nested } = writer.draft;
  if (action.kind === "evaluate" && neverReturns(action.expression, never)) {
    const call = action.expression;
    // Nor can `tsc` tell it of a promise or a `nestedCall`.
    const isOpaque = (call.kind === "routineCall" && waiting.has(call.routine)) || nested.has(call);
    return addStop(writer, writeResult(writer, call), origin, inSwitch || isOpaque);
  }
  if (declares) for (const { note } of replacedBy(action)) writer.addNote(note);
  writeFormulas(writer, expressionsOf(action));
  switch (action.kind) {
    case "assign":
      return writer.addStatement(writeAssignment(writer, action, declares), origin);
    case "evaluate":
      return writer.addStatement(writeEffect(writer, action.expression), origin);
    case "input":
      return writer.addStatement(writeInput(writer, action, declares), origin);
    case "dim":
      return writer.addStatement(writeMethod(writer, action.array, "dim", action.bounds), origin);
    case "define":
      return writeDefine(writer, action, origin);
    case "undefine": {
      const nothing = ts.word(writer.runtime("undefinedFunction"));
      return writer.addStatement(ts.assignment(writer.nameOf(action.callee), "=", nothing), origin);
    }
    case "comment":
      return writer.addNote(action.text);
    case "print":
      throw new Error("PRINT statements are written in runs.");
  }
}
