import { POCKET_BUILTINS } from "@ungoto/syntax/dialects/pocket";
import type { FormulaOf, StatementOf } from "@ungoto/syntax/parse/tree";
import { call, constant, equals } from "../build.ts";
import { addFailure, lineDestination, report, type Context } from "../context.ts";
import { lowerFormula } from "../formulas.ts";
import { ONWARD, StepBuilder, type Destination } from "../step-builder.ts";
import { asNumber } from "../values.ts";

/** Any line or label may be meant; value analysis later drops those that cannot be. */
export function lowerComputedJump(context: Context, statement: StatementOf<"computedJump">): void {
  const { steps, entry, layout, survey, dialect } = context;
  const { calls, value } = statement;
  const to = (line: number): Destination => {
    const target = lineDestination(context, { line, start: value.start, end: value.end });
    if (!calls) return target;
    return steps.aside(StepBuilder.call(), [target, entry.following]);
  };
  const lowered = lowerFormula(context, value);
  if (value.kind === "string") {
    reportMissingLabel(context, value);
  } else if (lowered.type === "string") {
    for (const [label, line] of survey.labels) {
      const condition = equals(lowered.expression, constant(label));
      steps.add({ kind: "branch", condition }, [to(line), ONWARD]);
    }
  } else {
    const cases = [...layout.lineStarts.keys()].sort((first, second) => first - second);
    const line = call(POCKET_BUILTINS.lineNumber, asNumber(context, lowered));
    steps.add({ kind: "select", value: line, cases, unwritten: true }, [...cases.map(to), ONWARD]);
  }
  addFailure(context, dialect.errors.undefinedLine, { kind: "other" });
}

function reportMissingLabel(context: Context, label: FormulaOf<"string">): void {
  const squeezed = (text: string): string => text.replaceAll(" ", "").toUpperCase();
  const near = [...context.survey.labels].find(
    ([text]) => squeezed(text) === squeezed(label.value),
  );
  const hint = near ? ` Line ${near[1]} has "${near[0]}", and blanks and case count.` : "";
  const message = `There is no label "${label.value}".${hint}`;
  report(context, { rule: "undefined-label", severity: "error", message }, label);
}
