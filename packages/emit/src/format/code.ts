// The part of TypeScript that we write. Each piece knows its text on one row, with the brackets that
// Prettier gives it; `document.ts` knows how to break it over several.
import type { Span } from "@ungoto/lower/ir";

export const WIDTH = 100;

export type Operator = keyof typeof OPERATORS;

const OPERATORS = {
  "??": 2,
  "||": 2,
  "&&": 3,
  "|": 4,
  "&": 5,
  "===": 6,
  "!==": 6,
  in: 7,
  "<": 7,
  "<=": 7,
  ">": 7,
  ">=": 7,
  "+": 8,
  "-": 8,
  "*": 9,
  "/": 9,
  "%": 9,
  "**": 10,
};

/** How tightly the other forms bind, beside those. */
const [CONDITIONAL, PREFIX, WHOLE] = [1, 11, 12];

/** A `sequence` has no layout of its own, a `test` is in brackets, and a `clause` is `if (a) b;`. */
type Form =
  | Operator
  | (
      | "word"
      | "number"
      | "string"
      | "template"
      | "prefix"
      | "await"
      | "as"
      | "conditional"
      | "arrow"
    )
  | ("call" | "chain" | "member" | "index" | "array" | "object")
  | ("sequence" | "assignment" | "return" | "test" | "for" | "clause");

/** A string either starts with a word, or has no word in it. No row breaks inside one. */
export type Part = Code | string;

export class Code {
  readonly form: Form;
  /** None for a word or a literal. */
  readonly parts: readonly Part[];
  text: string;
  /**
   * With literals as they were given, and no bracket that only helps the eye. Comments quote this,
   * and the writer goes by it in choosing what shares a row.
   */
  plain: string;
  isBracketed = false;
  /** It may need several rows even where its `text` is short enough for one. */
  needsLayout = false;
  /** Where the words came from that no part has a span for. */
  span: Span | undefined = undefined;
  /** It is in a DEF FN or a repeat, where an error belongs to the caller's line. */
  isDefinition = false;

  constructor(form: Form, text: string, plain = text, parts = NO_PARTS) {
    this.form = form;
    this.parts = parts;
    this.text = text;
    this.plain = plain;
  }
}

const NO_PARTS: readonly Part[] = [];

function compose(form: Form, parts: Part[], needsLayout = false): Code {
  const code = new Code(form, "", "", parts);
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    code.text += typeof part === "string" ? part : part.text;
    code.plain += typeof part === "string" ? part : part.plain;
    needsLayout ||= typeof part !== "string" && part.needsLayout;
  }
  code.needsLayout = needsLayout;
  return code;
}

function listed(opening: Part[], items: Code[], closing: string): Part[] {
  for (let at = 0; at < items.length; at++) {
    if (at > 0) opening.push(", ");
    opening.push(items[at]);
  }
  opening.push(closing);
  return opening;
}

export function isOperator(form: Form): form is Operator {
  return form in OPERATORS;
}

export function isLogical(form: Form): boolean {
  return form === "&&" || form === "||" || form === "??";
}

function bindingOf({ form }: Code): number {
  if (form === "prefix" || form === "await") return PREFIX;
  return form === "conditional" ? CONDITIONAL : isOperator(form) ? OPERATORS[form] : WHOLE;
}

/** Whether it has brackets round it as the operand of a prefix or of `as`. */
function isLoose(code: Code): boolean {
  return bindingOf(code) < PREFIX || code.form === "await" || code.form === "as";
}

/** In its plain spelling, it has brackets only if it binds less tightly than `binding`. */
function operand(code: Code, binding: number, isBracketed: boolean): Code {
  if (bindingOf(code) < binding) code.plain = `(${code.plain})`;
  if (isBracketed) code.text = `(${code.text})`;
  code.isBracketed = isBracketed;
  return code;
}

/** Brackets that go when it is broken over rows. */
function setOff(code: Code): Code {
  if (code.form === "conditional") code.text = `(${code.text})`;
  return code;
}

/** Says where the code came from, unless that is known more exactly. */
export function marked(code: Code, span: Span | undefined): Code {
  code.span ??= span;
  return code;
}

export function word(text: string): Code {
  return new Code("word", text);
}

/** A number in lower case. It loses idle zeros, and what is idle in its exponent. */
export function numeral(spelling: string): Code {
  if (/^\d+$/.test(spelling)) return new Code("number", spelling);
  if (spelling.startsWith("-")) return prefixed("-", numeral(spelling.slice(1)));
  const match = /^(\d+)(?:(\.\d+?)0*)?(?:e(?:\+|(-))?0*(\d*))?$/.exec(spelling);
  if (!match) return new Code(spelling.startsWith("0x") ? "number" : "word", spelling);
  const exponent = match[4] ? `e${match[3] ?? ""}${match[4]}` : "";
  return new Code("number", match[1] + (match[2] ?? "") + exponent, spelling);
}

/** A string in double quotes. It gets single ones if it then needs fewer backslashes. */
export function stringLiteral(quoted: string): Code {
  const inner = quoted.slice(1, -1);
  const isSingle = inner.includes('"') && inner.split('"').length > inner.split("'").length;
  const text = isSingle
    ? `'${inner.replace(/\\.|'/g, (one) => (one === '\\"' ? '"' : one === "'" ? "\\'" : one))}'`
    : quoted;
  const code = new Code("string", text, quoted);
  // Past ASCII, a character may be two columns wide.
  code.needsLayout = /[^ -~]/.test(inner);
  return code;
}

export function template(text: string): Code {
  return new Code("template", text);
}

export function sequence(...parts: Part[]): Code {
  return compose("sequence", parts);
}

export function prefixed(sign: "-" | "!" | "void ", code: Code): Code {
  const isBracketed = isLoose(code) || (sign === "-" && code.parts[0] === "-");
  return compose("prefix", [sign, operand(code, sign === "void " ? PREFIX : WHOLE, isBracketed)]);
}

export function awaited(code: Code, waits: boolean | undefined): Code {
  return waits ? compose("await", ["await ", code]) : code;
}

export function cast(code: Code, type: string): Code {
  const whole = compose("as", [operand(code, PREFIX, isLoose(code)), " ", `as ${type}`]);
  whole.plain = `(${whole.plain})`;
  return whole;
}

/** Whether `a first b second c` is one run of operands, with no brackets. */
export function runsOn(first: Form, second: Operator): boolean {
  if (!isOperator(first) || OPERATORS[first] !== OPERATORS[second]) return false;
  if (first === "+" || first === "-" || OPERATORS[first] === OPERATORS["<"]) return true;
  return first === second && !["===", "!==", "%", "**"].includes(first);
}

function needsBrackets(code: Code, operator: Operator, isLeft: boolean): boolean {
  const { form } = code;
  if (!isOperator(form)) return isLoose(code) || (form === "prefix" && isLeft && operator === "**");
  if (isLogical(operator)) return isLogical(form) && form !== operator;
  if (OPERATORS[form] === OPERATORS[operator]) return !isLeft || !runsOn(form, operator);
  if (OPERATORS[form] < OPERATORS[operator] || operator === "|" || operator === "&") return true;
  return form === "%" && (operator === "+" || operator === "-");
}

export function binary(left: Code, operator: Operator, right: Code): Code {
  const binding = OPERATORS[operator];
  operand(left, operator === "**" ? WHOLE : binding, needsBrackets(left, operator, true));
  operand(right, binding + 1, needsBrackets(right, operator, false));
  return compose(operator, [left, ` ${operator} `, right]);
}

export function conditional(test: Code, then: Code, otherwise: Code): Code {
  operand(test, CONDITIONAL + 1, isLoose(test) && !isOperator(test.form));
  return compose("conditional", [test, " ? ", setOff(then), " : ", otherwise]);
}

/** Also the head of a function or of its type, whose parameters are laid out as arguments are. */
export function call(callee: Part, args: Code[]): Code {
  return compose("call", listed([callee, "("], args, ")"));
}

/** `subject.first(a).second(b)` */
export function chain(subject: Code, calls: Code[]): Code {
  const parts: Part[] = [operand(subject, WHOLE, bindingOf(subject) < WHOLE)];
  for (const link of calls) parts.push(".", link);
  return compose("chain", parts, calls.length > 1);
}

export function member(subject: Code, name: string): Code {
  return compose("member", [operand(subject, WHOLE, bindingOf(subject) < WHOLE), ".", name]);
}

/** `name[first][second]` */
export function indexed(name: string, subscripts: Code[]): Code {
  return compose("index", [name, ...subscripts.flatMap((one) => ["[", one, "]"])]);
}

export function array(items: Code[]): Code {
  return compose("array", listed(["["], items, "]"), items[0]?.form === "array");
}

export function object(properties: Code[]): Code {
  return compose("object", listed(["{ "], properties, " }"));
}

/** Also a declaration with a value, and with ":" a property. */
export function assignment(target: Part, sign: string, value: Code): Code {
  return compose("assignment", [target, sign === ":" ? ": " : ` ${sign} `, value]);
}

/** A body of `{` opens a block, whose statements are rows of their own. */
export function arrow(parameters: string[], body: Code, waits = false): Code {
  const head = call(waits ? "async " : "", parameters.map(word));
  const value = setOff(operand(body, 0, body.form === "assignment"));
  return compose("arrow", [head, " => ", value], true);
}

export function returning(value: Code): Code {
  return compose("return", ["return ", value, ";"]);
}

/** What follows `if`, `while` or `switch`. */
export function test(condition: Code): Code {
  return compose("test", ["(", condition, ")"]);
}

export function forHead(init = word(""), condition = word(""), update?: Code): Code {
  const end = update ? ["; ", update, ")"] : [";)"];
  return compose("for", ["for (", init, "; ", condition, ...end]);
}

export function clause(head: Code, statement: Code): Code {
  return compose("clause", [head, " ", statement]);
}
