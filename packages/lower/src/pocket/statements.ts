import type { Builtin } from "@ungoto/syntax";
import { POCKET_BUILTINS } from "@ungoto/syntax/dialects";
import type { FormulaOf, Statement, StatementOf } from "@ungoto/syntax/parse";
import { call, constant, equals } from "../build.ts";
import { addFailure, lineDestination, report, wayTo, type Context } from "../context.ts";
import { arrayNamed, lowerFormula, lowerReference } from "../formulas/formulas.ts";
import { asNumber, asString } from "../formulas/values.ts";
import { numberLiteral, reference, typeOf } from "../ir/expression.ts";
import { operandsOf } from "../ir/walk.ts";
import { lowerPrint } from "../statements/print.ts";
import { ONWARD, type Destination } from "../step-builder.ts";
import { lowerCellFor, lowerCellNext } from "./cell-loops.ts";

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
    steps.branch(condition, ONWARD, stop);
  } else if (statement.kind === "for" && survey.hasCellLoops) {
    lowerCellFor(context, statement);
  } else if (statement.kind === "next" && survey.hasCellLoops) {
    lowerCellNext(context, statement);
  } else {
    return false;
  }
  return true;
}

const { using, pause, unanswered, keyPressed } = POCKET_BUILTINS;

/** PRINT, PAUSE and USING. */
export function lowerDisplay(context: Context, statement: StatementOf<"display">): void {
  const { format, items, pauses } = statement;
  if (format) context.steps.perform(using, asString(context, lowerFormula(context, format)));
  if (items.length > 0) lowerPrint(context, { ...statement, kind: "print", printer: false });
  if (pauses) context.steps.perform(pause);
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
      steps.branch(call(keyPressed), stop, ONWARD);
    }
    if (isCell || index < questions.length - 1 || entry.following !== entry.nextLine) {
      steps.branch(call(unanswered), entry.nextLine, ONWARD);
    }
    if (isCell) steps.assign(place, target);
  }
}

/** Any line or label may be meant; value analysis later drops those that cannot be. */
export function lowerComputedJump(context: Context, statement: StatementOf<"computedJump">): void {
  const { steps, layout, survey, dialect } = context;
  const { calls, value } = statement;
  const to = (line: number): Destination =>
    wayTo(context, lineDestination(context, { line, start: value.start, end: value.end }), calls);
  const lowered = lowerFormula(context, value);
  if (value.kind === "string") {
    reportMissingLabel(context, value);
  } else if (lowered.type === "string") {
    for (const [label, line] of survey.labels) {
      const condition = equals(lowered.expression, constant(label));
      steps.branch(condition, to(line), ONWARD);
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
  context.steps.perform(builtin, args[0], args[1] ?? numberLiteral(1), ...arrays);
}
