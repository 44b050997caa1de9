import { listed } from "@ungoto/base";
import { callOf } from "@ungoto/flow/values";
import {
  constantOf,
  somePart,
  variableOf,
  type Action,
  type ActionOf,
  type Expression,
  type Program,
  type SourceStatement,
} from "@ungoto/lower/ir";
import type { Spelling } from "../text/spelling.ts";
import { expressionText, routineText, stepOf } from "./expressions.ts";

export interface Writer {
  spelling: Spelling;
  program: Program;
}

/** Any other statement that assigns, such as SWAP or LINE INPUT, is clearest in its own words. */
const ASSIGNING = ["LET", "FOR", "NEXT", "IF", "ON", "GOSUB"];

/** One action as a sentence; nothing for one that only serves the converted code. */
export function actionText(
  writer: Writer,
  action: Action,
  origin: SourceStatement,
): string | undefined {
  const { spelling } = writer;
  const text = (expression: Expression): string => expressionText(spelling, expression);
  switch (action.kind) {
    case "assign":
      return assignmentText(writer, action, origin);
    case "print":
      return action.device ? `Do ${spelling.statement(origin)}` : printText(spelling, action);
    case "input": {
      const prompt = text(action.prompt);
      const asked = listed(action.fields.map(({ target }) => text(target)));
      return `Ask for ${asked}${/\w/.test(prompt) ? ` with ${prompt}` : ""}`;
    }
    case "dim": {
      const name = spelling.bareName(action.array, origin.line.number);
      return `Make the array ${name}(${action.bounds.map(text).join(",")})`;
    }
    case "define":
      return `Define ${spelling.statement(origin).replace(/^DEF\s*/i, "")}`;
    case "evaluate": {
      const { expression } = action;
      if (expression.kind === "routineCall") return callText(spelling, expression);
      if (origin.keyword === "RESTORE")
        return `Start the DATA again${origin.jumps.map(({ line }) => ` at ${line}`).join("")}`;
      const steers = ["FOR", "NEXT", "GOSUB", "RETURN", "GOTO", "IF"].includes(origin.keyword);
      return steers ? undefined : `Do ${spelling.statement(origin)}`;
    }
    case "undefine":
    case "comment":
      return undefined;
  }
}

export function callText(
  spelling: Spelling,
  call: Extract<Expression, { kind: "routineCall" }>,
  verb = "Do",
): string {
  const start = call.args.map((argument) => `, starting at ${expressionText(spelling, argument)}`);
  return `${verb} ${routineText(spelling, call.routine)}${start.join("")}`;
}

function assignmentText(
  { spelling, program }: Writer,
  action: ActionOf<"assign">,
  origin: SourceStatement,
): string {
  const text = (expression: Expression): string => expressionText(spelling, expression);
  const target = text(action.target);
  const { value } = action;
  if (somePart(value, (part) => callOf(part, "read") !== undefined)) {
    return `Read the next DATA item into ${target}`;
  }
  const isCommand = !ASSIGNING.includes(origin.keyword);
  const isOurs = variableOf(action.target).role === "control";
  if (isCommand && (!isOurs || origin.keyword === "RESUME"))
    return `Do ${spelling.statement(origin)}`;
  const step = stepOf(action);
  if (step) {
    const amount = text(step.amount);
    return step.sign > 0 ? `Add ${amount} to ${target}` : `Subtract ${amount} from ${target}`;
  }
  const drawn = callOf(value, "narrow", "whole")?.args[0] ?? value;
  if (drawn.kind === "builtin" && drawn.builtin === program.machine.idioms.randomInteger?.builtin) {
    const [count, offset] = drawn.args;
    const [size, low] = [constantOf(count), offset ? constantOf(offset) : 0];
    const isExact = Number.isInteger(size) && Number.isInteger(low) && Number(size) > 0;
    const high = isExact
      ? Number(size) + Number(low) - 1
      : low === 1 && count.kind === "variable" && text(count);
    if (high !== false) return `Set ${target} to a random whole number from ${low} to ${high}`;
  }
  return `Set ${target} to ${text(value)}`;
}

function printText(spelling: Spelling, { items, newline }: ActionOf<"print">): string {
  const texts = items.map((item) =>
    item.kind === "builtin" && item.builtin.constant
      ? "[next column]"
      : expressionText(spelling, item),
  );
  if (texts.length === 0) return NEW_LINE;
  return `Print ${texts.join("; ")}${newline ? "" : " and stay on the line"}`;
}

export const NEW_LINE = "Start a new line";
