import { callOf } from "@ungoto/flow/values";
import {
  isSame,
  opposite,
  typeOf,
  type ActionOf,
  type Expression,
  type Routine,
} from "@ungoto/lower/ir";
import type { Spelling } from "../text/spelling.ts";

/** What a function of the structured program is called in a sentence. */
export function routineText(spelling: Spelling, { kind, origin }: Routine): string {
  const line = origin.line.number;
  const alias = spelling.alias("functions", String(line));
  const title = kind === "subroutine" ? `subroutine ${line}` : `the passage from ${line}`;
  return alias ? `${title} (${alias})` : title;
}

/** A word that says where control goes on, by the converted code's spelling if it has one. */
function wordText(spelling: Spelling, line: number | undefined): string | undefined {
  const alias = spelling.alias("outcomes", String(line));
  return alias && `"${alias}" (line ${line})`;
}

/** The listing's own text, except for tests, which structuring turns round and joins up. */
export function expressionText(spelling: Spelling, expression: Expression): string {
  const text = (part: Expression): string => expressionText(spelling, part);
  const operand = (part: Expression): string => bracketed(text(part), part);
  switch (expression.kind) {
    case "boolean":
      return String(expression.value);
    case "compare": {
      const { left, operator, right } = expression;
      const side = (part: Expression): string =>
        !isPlain(part) && /AND|OR|NOT|[<=>]/.test(outsideBrackets(text(part)))
          ? operand(part)
          : text(part);
      return side(left) + operator + side(right);
    }
    case "logical":
      return joined(spelling, expression.operator, [expression.left, expression.right]);
    case "not": {
      const pair = pairOf(expression.operand);
      if (pair) return text(opposite(pair));
      if (expression.operand.kind === "compare") return text(opposite(expression.operand));
      const limit = callOf(expression.operand, "pastLimit")?.args;
      if (limit) return `${text(limit[0])} has not passed ${text(limit[1])}`;
      if (expression.operand.kind === "routineCall") return `${text(expression.operand)} is false`;
      return `not ${operand(expression.operand)}`;
    }
    case "conditional": {
      const { then, condition, otherwise } = expression;
      if (typeOf(then) === "boolean" && then.kind !== "boolean") {
        const way = (left: Expression, right: Expression): string =>
          joined(spelling, "and", [left, right]);
        return `(${way(condition, then)}) or (${way(opposite(condition), otherwise)})`;
      }
      const last = otherwise.kind === "conditional" ? "" : "otherwise ";
      return `${text(then)} if ${text(condition)}, ${last}${text(otherwise)}`;
    }
    case "object":
      throw new Error("Pseudocode is written before there are records or tables.");
    case "routineCall": {
      const given = expression.args.map((argument) => ` starting at ${text(argument)}`).join("");
      return `the answer of ${routineText(spelling, expression.routine)}${given}`;
    }
  }
  const pair = pairOf(expression);
  if (pair) return text(pair);
  if (expression.span) return withoutOuterBrackets(spelling.span(expression.span));
  switch (expression.kind) {
    case "number":
      return expression.text ?? String(expression.value);
    case "string":
      if (expression.word)
        return wordText(spelling, expression.word.place?.line.number) ?? `"${expression.value}"`;
      return `"${spelling.listing.display(expression.value)}"`;
    case "variable":
      return spelling.bareName(expression.variable);
    case "element":
      return `${spelling.bareName(expression.array)}(${expression.subscripts.map(text).join(",")})`;
    case "newArray":
      return `an array of (${expression.bounds.map(text).join(",")})`;
    case "arithmetic":
    case "bitwise": {
      const { left, operator, right } = expression;
      return operand(left) + (OPERATORS[operator] ?? operator) + operand(right);
    }
    case "negate":
      return `-${operand(expression.operand)}`;
    case "truth":
      return operand(expression.operand);
    case "userCall":
      return `${expression.callee.name}(${expression.args.map(text).join(",")})`;
    case "builtin": {
      const { builtin, args } = expression;
      if (callOf(expression, "narrow", "whole")) return text(args[0]);
      if (builtin.meaning === "pastLimit") return `${text(args[0])} has passed ${text(args[1])}`;
      if (builtin.name in BOOKKEEPING) return BOOKKEEPING[builtin.name];
      return args.length > 0 ? `${builtin.name}(${args.map(text).join(",")})` : builtin.name;
    }
  }
}

/** What the runtime keeps track of for the machine, which the listing never spells out. */
const BOOKKEEPING: Record<string, string> = {
  findLoop: "the line of the open FOR",
  innermostLoop: "the line of the open FOR",
  hasEvent: "a trap is due",
  eventLine: "the trap that is due",
};

const OPERATORS: Record<string, string | undefined> = {
  "%": " mod ",
  "**": "^",
  "&": " AND ",
  "|": " OR ",
};

/** BASIC's AND or OR of two tests, in the form that can be turned round. */
function pairOf(expression: Expression): Expression | undefined {
  const call = callOf(expression, "both", "either");
  if (!call) return undefined;
  const [left, right] = call.args;
  return { kind: "logical", operator: call.builtin.meaning === "both" ? "and" : "or", left, right };
}

function joined(spelling: Spelling, operator: "and" | "or", sides: Expression[]): string {
  const texts = sides.map((side) => {
    const inner = side.kind === "not" ? side.operand : side;
    const pair = pairOf(inner) ?? inner;
    const turned = side.kind === "not" ? opposite(pair) : pair;
    const text = expressionText(spelling, side);
    const isOther = turned.kind === "logical" && turned.operator !== operator;
    return isOther || turned.kind === "conditional" ? `(${text})` : text;
  });
  return texts.join(` ${operator} `);
}

function isPlain({ kind }: Expression): boolean {
  return ["variable", "element", "number", "string", "userCall", "routineCall"].includes(kind);
}

function bracketed(text: string, expression: Expression): string {
  return isPlain(expression) ? text : `(${text})`;
}

/** The text with strings, and whatever is in brackets, left out. */
function outsideBrackets(text: string): string {
  let depth = 0;
  let outside = "";
  for (const character of text.replace(/"[^"]*"?/g, '"')) {
    depth += character === "(" ? 1 : character === ")" ? -1 : 0;
    if (character === "(" ? depth === 1 : depth === 0) outside += character;
  }
  return outside;
}

function withoutOuterBrackets(text: string): string {
  return text.startsWith("(") && outsideBrackets(text) === "()" ? text.slice(1, -1).trim() : text;
}

/** What an assignment such as `X=X-2` adds to its own target, or takes away. */
export function stepOf(
  action: ActionOf<"assign">,
): { amount: Expression; sign: 1 | -1 } | undefined {
  const value = callOf(action.value, "narrow", "whole")?.args[0] ?? action.value;
  if (value.kind !== "arithmetic" || typeOf(value) === "string") return undefined;
  const { operator, left, right } = value;
  if (operator !== "+" && operator !== "-") return undefined;
  if (isSame(left, action.target)) return { amount: right, sign: operator === "+" ? 1 : -1 };
  return operator === "+" && isSame(right, action.target) ? { amount: left, sign: 1 } : undefined;
}
