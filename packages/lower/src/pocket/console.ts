import { POCKET_BUILTINS } from "@ungoto/syntax/dialects/pocket";
import type { StatementOf } from "@ungoto/syntax/parse/tree";
import { call, constant } from "../build.ts";
import type { Context } from "../context.ts";
import { lowerFormula, lowerReference } from "../formulas.ts";
import { reference, typeOf } from "../ir/expression.ts";
import { lowerPrint } from "../print.ts";
import { ONWARD } from "../step-builder.ts";
import { asString, evaluate } from "../values.ts";

const { using, pause, unanswered, keyPressed } = POCKET_BUILTINS;

/** PRINT, PAUSE and USING. */
export function lowerDisplay(context: Context, statement: StatementOf<"display">): void {
  const { format, items, pauses } = statement;
  if (format) evaluate(context, call(using, asString(context, lowerFormula(context, format))));
  if (items.length > 0) lowerPrint(context, { ...statement, kind: "print", printer: false });
  if (pauses) evaluate(context, call(pause));
}

/** INPUT asks for each variable in turn. ENTER alone leaves it, and skips the rest of the line. */
export function lowerQuestions(context: Context, { questions }: StatementOf<"questions">): void {
  const { steps, entry, survey, names, dialect } = context;
  for (const [index, question] of questions.entries()) {
    const place = lowerReference(context, question.target).expression;
    // A cell may hold the other type, so its old value cannot be read to be put back.
    const isCell = place.kind === "element";
    const target = isCell ? reference(names.create("answer", typeOf(place), "temporary")) : place;
    const prompt = constant(question.prompt ?? dialect.input.bareMark);
    steps.act({ kind: "input", prompt, fields: [{ target }], keepsOld: !isCell });
    if (survey.keys.size > 0) {
      const stop = steps.aside({ kind: "end" });
      steps.add({ kind: "branch", condition: call(keyPressed) }, [stop, ONWARD]);
    }
    if (isCell || index < questions.length - 1 || entry.following !== entry.nextLine) {
      const skip = entry.nextLine;
      steps.add({ kind: "branch", condition: call(unanswered) }, [skip, ONWARD]);
    }
    if (isCell) steps.act({ kind: "assign", target: place, value: target });
  }
}
