import { OMITTED, RESTORE } from "@ungoto/syntax/dialects/builtins";
import type { Command } from "@ungoto/syntax/dialects/dialect";
import type { Argument, Reference, StatementOf } from "@ungoto/syntax/parse/tree";
import { isRepeatable } from "../effects.ts";
import { numberLiteral, reference, type Expression, type Target } from "../expression.ts";
import { somePart, variableOf } from "../walk.ts";
import { lineDestination, mismatch, syntaxFault, type Context } from "./context.ts";
import { arrayNamed, hold, lowerFormula, lowerReference } from "./formulas.ts";
import { chooseOverload, pass } from "./overloads.ts";
import { asString, asType, call, resultOf } from "./values.ts";

export function lowerCommand(context: Context, statement: StatementOf<"command">): void {
  const { steps } = context;
  const { command, args } = resolve(context, statement);
  const targets = referencesOf(statement, "target");
  if (command.ignored)
    steps.act({ kind: "comment", text: `${statement.keyword}: ${command.ignored}.` });
  if (command.reads) return lowerReads(context, command.reads, targets, args);
  if (command.does === "update") return lowerUpdate(context, command, targets[0], args);
  if (command.builtin) evaluate(context, call(command.builtin, ...args));
  switch (command.does) {
    case "end":
    case "chain":
      steps.add({ kind: "end" }, []);
      break;
    case "clear":
      lowerClear(context);
      break;
    case "pop":
      context.farReturns.push({
        destination: steps.onward(),
        step: steps.add({ kind: "return" }, []),
      });
      break;
    case "swap":
      lowerSwap(context, targets[0], targets[1]);
      break;
    case "erase":
      for (const { name } of referencesOf(statement, "array")) {
        const array = arrayNamed(context, name);
        const value: Expression = { kind: "newArray", type: array.type, bounds: [] };
        steps.act({ kind: "assign", target: reference(array), value });
      }
      break;
  }
}

export function evaluate(context: Context, expression: Expression): void {
  context.steps.act({ kind: "evaluate", expression });
}

function referencesOf({ args }: StatementOf<"command">, kind: "target" | "array"): Reference[] {
  return args.flatMap((argument) => (argument.kind === kind ? [argument.reference] : []));
}

/** Picks the overload, and gives the arguments of its builtin. */
function resolve(
  context: Context,
  statement: StatementOf<"command">,
): { command: Command; args: Expression[] } {
  const written = statement.args.filter((argument) => argument.kind === "value");
  const values = written.map(({ value }) => lowerFormula(context, value));
  const candidates = statement.form.overloads.map(({ command, takes }) => {
    return { overload: command, takes: written.map(({ slot }) => takes[slot]) };
  });
  const { overload, takes } = chooseOverload(
    context,
    statement.keyword,
    candidates,
    values,
    statement,
  );
  const passed = values.map((value, index) => pass(context, value, takes[index])).reverse();
  const given = statement.args.slice(
    0,
    statement.args.findLastIndex(({ kind }) => kind !== "omitted") + 1,
  );
  const args = given.flatMap((argument) => {
    if (argument.kind === "value") return passed.pop() ?? [];
    return overload.does === "erase" ? [] : (plainArgument(context, argument) ?? []);
  });
  return { command: overload, args };
}

function plainArgument(context: Context, argument: Argument): Expression | undefined {
  switch (argument.kind) {
    case "omitted":
      return call(OMITTED);
    case "constant": {
      const { value } = argument;
      return typeof value === "string" ? { kind: "string", value } : { kind: "boolean", value };
    }
    case "array":
      return { kind: "string", value: argument.reference.name.spelling };
    case "line":
      if (!context.layout.lineStarts.has(argument.target.line)) {
        context.steps.add({ kind: "skip" }, [lineDestination(context, argument.target)]);
      }
      return numberLiteral(argument.target.line);
    default:
      return undefined;
  }
}

/** READ, GET, LINE INPUT and INPUT#. */
function lowerReads(
  context: Context,
  reads: NonNullable<Command["reads"]>,
  targets: Reference[],
  args: Expression[],
): void {
  const fixed = args.map((value) =>
    targets.length < 2 || isRepeatable(value) ? value : hold(context, "source", value),
  );
  for (const formula of targets) {
    const { type, expression: target } = lowerReference(context, formula);
    const read = type === "integer" || type === "single" ? "number" : type;
    const builtin = reads[read];
    if (!builtin)
      throw mismatch(context, `${context.entry.source.keyword} cannot read a ${read}.`, formula);
    const result = resultOf(context, call(builtin, ...fixed), type === "integer" ? "single" : type);
    context.steps.act({ kind: "assign", target, value: asType(context, result, type) });
  }
}

/** Evaluates the subscripts that could give another element the second time. */
function pin(context: Context, target: Target, changing: Target[]): Target {
  if (target.kind === "variable") return target;
  const isChanged = (part: Expression): boolean =>
    (part.kind === "variable" || part.kind === "element") &&
    changing.some((other) => variableOf(other) === variableOf(part));
  const subscripts = target.subscripts.map((subscript) =>
    isRepeatable(subscript) && !somePart(subscript, isChanged)
      ? subscript
      : hold(context, "index", subscript),
  );
  return { ...target, subscripts };
}

function lowerUpdate(
  context: Context,
  { builtin }: Command,
  formula: Reference,
  args: Expression[],
): void {
  if (!builtin) throw syntaxFault(context, "This cannot be assigned to.", formula);
  const place = lowerReference(context, formula);
  asString(context, place);
  const target = pin(context, place.expression, []);
  context.steps.act({ kind: "assign", target, value: call(builtin, target, ...args) });
}

function lowerSwap(context: Context, first: Reference, second: Reference): void {
  const places = [lowerReference(context, first), lowerReference(context, second)];
  if (places[0].type !== places[1].type)
    throw mismatch(context, "SWAP needs two variables of the same type.", second);
  const targets = places.map(({ expression }) => expression);
  const [left, right] = targets.map((target) => pin(context, target, targets));
  const saved = hold(context, "swapped", left);
  context.steps.act({ kind: "assign", target: left, value: right });
  context.steps.act({ kind: "assign", target: right, value: saved });
}

/** CLEAR, and the first half of `RUN n`. */
export function lowerClear(context: Context): void {
  const { onClear } = context.dialect;
  context.steps.add({ kind: "clear" });
  if (context.survey.data.length > 0) evaluate(context, call(RESTORE));
  if (onClear) evaluate(context, call(onClear));
}
