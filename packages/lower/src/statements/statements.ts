import type { LineNumber, StatementOf } from "@ungoto/syntax/parse";
import { call } from "../build.ts";
import {
  addFailure,
  lineDestination,
  reportFault,
  StatementFault,
  syntaxFault,
  wayTo,
  type Context,
} from "../context.ts";
import {
  arrayNamed,
  lowerEvaluated,
  lowerFormula,
  lowerReference,
  lowerSubscripts,
} from "../formulas/formulas.ts";
import { takeEvaluated } from "../formulas/reading-order.ts";
import { forEachTyping, lowerDefineType } from "../formulas/typings.ts";
import { asCondition, asExtended, asType } from "../formulas/values.ts";
import {
  lowerComputedJump,
  lowerDisplay,
  lowerPocketWay,
  lowerQuestions,
} from "../pocket/statements.ts";
import { newCall, ONWARD, type Destination } from "../step-builder.ts";
import type { Entry } from "../survey/layout.ts";
import { assign } from "./assignments.ts";
import { addFarReturn, lowerClear, lowerCommand } from "./commands.ts";
import { lowerDefinition } from "./definitions.ts";
import { lowerInput } from "./input.ts";
import { lowerFor, lowerNext, lowerWend, lowerWhile } from "./loops.ts";
import { lowerOnError, lowerResume } from "./on-error.ts";
import { lowerPrint } from "./print.ts";
import { withTrace } from "./tracing.ts";

export function lowerStatement(context: Context, entry: Entry): void {
  context.entry = entry;
  const { steps } = context;
  const { count } = steps;
  steps.begin(entry);
  if (context.survey.traced.has(entry)) withTrace(context, lowerTypings);
  else lowerTypings(context);
  if (steps.count === count) steps.add({ kind: "skip" });
}

function lowerTypings(context: Context): void {
  const typings = context.survey.typings.get(context.entry);
  if (typings) forEachTyping(context, typings, () => lowerTyped(context));
  else lowerTyped(context);
}

/** What runs of the statement and then, if it has a fault, the error. */
function lowerTyped(context: Context): void {
  const { statement } = context.entry;
  const { fault } = statement;
  const raises = fault?.raises ?? context.dialect.errors[fault?.kind ?? "syntax"];
  const parsed = fault && new StatementFault("syntax", raises, fault.message, fault);
  let stopped = statement.kind === "define" ? undefined : parsed;
  try {
    if (!context.extension?.statement() && !lowerPocketWay(context)) lowerBody(context, parsed);
    if (stopped && !context.extension) lowerEvaluated(context);
  } catch (error) {
    if (!(error instanceof StatementFault)) throw error;
    if (parsed) reportFault(context, parsed);
    stopped = error;
  }
  if (stopped) {
    reportFault(context, stopped);
    for (const expression of takeEvaluated(context, stopped)) context.steps.evaluate(expression);
    addFailure(context, stopped.raises, { kind: stopped.kind }, stopped.message);
  }
}

function lowerBody(context: Context, fault?: StatementFault): void {
  const { steps, entry } = context;
  const { statement } = entry;
  switch (statement.kind) {
    case "assign": {
      const place = lowerReference(context, statement.target);
      const value = lowerFormula(context, statement.value);
      return assign(context, place, asType(context, value, place.type));
    }
    case "print":
      return lowerPrint(context, statement);
    case "input":
      return lowerInput(context, statement);
    case "dim":
      return lowerDim(context, statement);
    case "define":
      return lowerDefinition(context, statement, fault);
    case "defineType":
      return lowerDefineType(context, statement);
    case "if": {
      const condition = asCondition(context, lowerFormula(context, statement.condition));
      return void steps.branch(condition, ONWARD, entry.otherwise);
    }
    case "goto":
      return void steps.jump(lineDestination(context, statement.target));
    case "gosub":
      return void steps.add(newCall(), [lineDestination(context, statement.target), ONWARD]);
    case "on":
      return lowerOn(context, statement);
    case "return":
      if (statement.target)
        return addFarReturn(context, lineDestination(context, statement.target));
      return void steps.add({ kind: "return" }, []);
    case "run":
      return lowerRun(context, statement.target);
    case "for":
      return lowerFor(context, statement);
    case "next":
      return lowerNext(context, statement);
    case "while":
      return lowerWhile(context, statement);
    case "wend":
      return lowerWend(context);
    case "onError":
      return lowerOnError(context, statement.target);
    case "resume":
      return lowerResume(context, statement.target);
    case "computedJump":
      return lowerComputedJump(context, statement);
    case "questions":
      return lowerQuestions(context, statement);
    case "display":
      return lowerDisplay(context, statement);
    case "command":
      return lowerCommand(context, statement);
  }
}

function lowerRun(context: Context, target?: LineNumber): void {
  const { steps } = context;
  // ONERR outlasts RUN, which a program that begins with one cannot tell.
  const first = context.layout.entries.find(({ statement }) => statement.kind !== "remark");
  const keepsHandler =
    context.survey.hasHandler &&
    !context.dialect.trapping?.stop &&
    first?.statement.kind !== "onError";
  if (!target && !context.program.listing.chained && !keepsHandler)
    return void steps.add({ kind: "restart" }, []);
  lowerClear(context);
  steps.jump(target ? lineDestination(context, target) : 0);
}

/** A plain variable in a DIM only takes its place in memory, which SWAP and VARPTR can tell. */
function lowerDim(context: Context, { arrays }: StatementOf<"dim">): void {
  for (const formula of arrays) {
    const { name, subscripts } = formula;
    if (!subscripts && context.survey.sought.has(name.stem)) {
      const place = lowerReference(context, formula);
      assign(context, place, place.expression);
    }
    if (!subscripts) continue;
    const array = arrayNamed(context, name);
    context.steps.act({ kind: "dim", array, bounds: lowerSubscripts(context, subscripts) });
  }
}

function lowerOn(context: Context, { selector, calls, targets }: StatementOf<"on">): void {
  const { steps, dialect } = context;
  const value = call(dialect.onIndex, asExtended(context, lowerFormula(context, selector)));
  const cases = targets.map((_, index) => index + 1);
  const byLine = new Map<number, Destination>();
  const chosen = targets.map((target) => {
    const destination = byLine.get(target.line) ?? wayTo(context, choiceOf(context, target), calls);
    byLine.set(target.line, destination);
    return destination;
  });
  steps.add({ kind: "select", value, cases }, [...chosen, ONWARD]);
  if (dialect.errors.onOutOfRange)
    addFailure(context, dialect.errors.onOutOfRange, { kind: "other" });
}

/** An empty place in ON's list is a fault only if it is chosen. */
function choiceOf(context: Context, target: LineNumber): Destination {
  if (target.end > target.start || context.dialect.grammar.missingLineIsZero)
    return lineDestination(context, target);
  const fault = syntaxFault(context, "A line number is missing from this list.", target);
  reportFault(context, fault);
  return context.steps.aside({ kind: "fail", message: fault.raises, fault: { kind: "syntax" } });
}
