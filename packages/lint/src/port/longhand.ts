// Before: "R" IF A>2B LET E=SIN E,F=1 : GOSUB "T"
// After:  IF A>2*B THEN E=SIN(E):F=1:GOSUB 280
import type { Formula, PrintItem, Statement } from "@ungoto/syntax/parse";
import { USUAL_BRACKETS, writeFormula } from "./write-formula.ts";

function write(formula: Formula): string {
  return writeFormula(formula, USUAL_BRACKETS);
}

function writeItems(items: PrintItem[]): string {
  const values = items.flatMap((item) => ("value" in item ? write(item.value) : []));
  return values.join(items.some(({ kind }) => kind === "comma") ? "," : ";");
}

/** A statement in the usual notation, if it has another. `labels` gives each label's line. */
export function inLonghand(statement: Statement, labels: Map<string, number>): string | undefined {
  switch (statement.kind) {
    case "remark":
      return statement.label === undefined ? undefined : "";
    case "assign":
      return `${write(statement.target)}=${write(statement.value)}`;
    case "if":
      return `IF ${write(statement.condition)} THEN`;
    case "goto":
    case "gosub":
      return `${statement.kind.toUpperCase()} ${statement.target.line}`;
    case "computedJump": {
      const { calls, value } = statement;
      const line = value.kind === "string" ? labels.get(value.value) : undefined;
      return `${calls ? "GOSUB" : "GOTO"} ${line ?? write(value)}`;
    }
    case "for": {
      const { variable, from, limit, step } = statement;
      const head = `FOR ${variable.spelling}=${write(from)} TO ${write(limit)}`;
      return step ? `${head} STEP ${write(step)}` : head;
    }
    case "next":
      return `NEXT ${statement.variables.map(({ spelling }) => spelling).join()}`;
    case "questions":
      return statement.questions
        .map(({ prompt, target }) => `INPUT ${prompt ? `"${prompt}";` : ""}${write(target)}`)
        .join(":");
    case "display": {
      const { format, items } = statement;
      if (items.length === 0) return undefined;
      return `PRINT ${format ? `USING ${write(format)};` : ""}${writeItems(items)}`;
    }
    default:
      return undefined;
  }
}
