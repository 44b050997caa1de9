// A string that FIELD names lives in the runtime, under a name that tells each procedure's apart.
import { procedure as runtimeCall, total, WRITES } from "@ungoto/syntax/dialects";
import type { Reference } from "@ungoto/syntax/parse";
import { call, constant, evaluating } from "../build.ts";
import type { Action } from "../ir/action.ts";
import type { Expression, Target } from "../ir/expression.ts";
import { fieldStem, specialOf, targetsOf, type Entry } from "../survey/layout.ts";
import { addSetup } from "./bindings.ts";
import type { Binding, Procedure, Scoped } from "./scope.ts";

const ASSIGN = runtimeCall("assignField", { fails: false });
const ENTER = runtimeCall("enterField", { fails: false });
const LEAVE = total("leaveField", "string", WRITES);
/** The statements that can tell a window on a file's buffer from a copy of its text. */
const SEES_WINDOW = /^(GET|PUT|FIELD|[LR]SET|MID\$|CLOSE|CALL)$/;

type Transfer = Record<"before" | "after", Action[]>;

function bodyOf({ layout, outline }: Scoped, { heading }: Procedure): Entry[] {
  return layout.entries.filter(({ source }) => outline.headings[source.index] === heading);
}

function isFieldedIn(context: Scoped, procedure: Procedure, stem: string): boolean {
  return bodyOf(context, procedure).some(
    ({ statement }) =>
      statement.kind === "command" &&
      specialOf(statement) === "field" &&
      targetsOf(statement).some((target) => fieldStem(target) === stem),
  );
}

function nameIn({ heading }: Procedure, { variables }: Binding): string {
  return `${heading.source.name} ${variables[0].name}`;
}

/** The runtime's name for the string or array that `formula` speaks of, if FIELD names it. */
export function fieldName(
  context: Scoped,
  binding: Binding,
  formula: Reference,
): string | undefined {
  const { module, procedure } = context;
  const stem = fieldStem(formula);
  if (binding.type.kind !== "string" || !context.survey.fielded.has(stem)) return binding.fieldName;
  if (!procedure || [...module.bindings.values()].includes(binding)) return `${formula.name.stem}$`;
  if (binding.fieldName || !isFieldedIn(context, procedure, stem)) return binding.fieldName;
  binding.fieldName = nameIn(procedure, binding);
  if (!binding.isArray && binding.home !== module && binding.allocation !== "parameter") {
    addSetup(context, binding.home, evaluating(ASSIGN, constant(binding.fieldName), constant("")));
  }
  return binding.fieldName;
}

/** A parameter that is given such a string lives there too, if its procedure is yet to be lowered. */
export function lendField(context: Scoped, callee: Procedure, parameter: Binding): void {
  const isAhead = callee.heading.source.index > (context.procedure?.heading.source.index ?? -1);
  if (isAhead && bodyOf(context, callee).some(({ source }) => SEES_WINDOW.test(source.keyword)))
    parameter.fieldName = nameIn(callee, parameter);
}

/** What is done just before a call and just after it, for a parameter whose text is in `plain`. */
export function fieldTransfer(
  { fieldName: own, isArray }: Binding,
  plain: Target,
  argument: Expression | undefined,
  isChanged: boolean,
): Transfer {
  const transfer: Transfer = { before: [], after: [] };
  // An element, whose name is no constant, is passed as a copy that is always stored back.
  const lent = argument?.kind === "string" ? [argument] : [];
  if (own && !isArray) {
    transfer.before.push(evaluating(ENTER, constant(own), plain, ...lent));
    const value = call(LEAVE, constant(own), ...lent);
    transfer.after.push({ kind: "assign", target: plain, value });
  }
  if (argument && (lent.length === 0 || (isChanged && !own)))
    transfer.after.push(evaluating(ASSIGN, argument, plain));
  return transfer;
}
