// What Prettier asks about a piece of code in choosing its layout.
import { isLogical, isOperator, runsOn, WIDTH, type Code } from "./code.ts";

/** An argument no longer than this is not worth a row of its own. */
const SHORT = WIDTH / 4;

export function childrenOf({ parts }: Code): Code[] {
  return parts.filter((part) => typeof part !== "string");
}

/** The arguments of a call, or the items of an array or an object. */
export function itemsOf({ parts }: Code): Code[] {
  return parts.filter((part, at): part is Code => at > 0 && typeof part !== "string");
}

/** The operands of a run of operators that bind alike, each with the operator before it. */
export function runOf(whole: Code): { operator: string; operand: Code }[] {
  const run: { operator: string; operand: Code }[] = [];
  const pending = [{ operator: "", operand: whole, joins: true }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { form } = next.operand;
    if (!next.joins || !isOperator(form)) {
      run.push(next);
      continue;
    }
    const [left, right] = childrenOf(next.operand);
    pending.push(
      { operator: form, operand: right, joins: isLogical(form) && right.form === form },
      { operator: next.operator, operand: left, joins: runsOn(left.form, form) },
    );
  }
  return run;
}

function withoutPrefixes(code: Code, awaitToo = false): Code {
  const isPrefix = code.form === "prefix" || (awaitToo && code.form === "await");
  return isPrefix ? withoutPrefixes(childrenOf(code)[0], awaitToo) : code;
}

export function isNumber(code: Code): boolean {
  return (code.parts[0] === "-" ? childrenOf(code)[0] : code).form === "number";
}

/** `!(a && b)`, whose own brackets can be broken in place of those round it. */
export function isNegatedLogic(code: Code, most = 2): boolean {
  if (most === 0 || code.parts[0] !== "!") return false;
  const [operand] = childrenOf(code);
  return isLogical(operand.form) || isNegatedLogic(operand, most - 1);
}

function isShort(argument: Code): boolean {
  const { form, text, parts } = withoutPrefixes(argument);
  if (form === "number") return true;
  const isBareCall = form === "call" && parts.length === 3;
  return (form === "word" || form === "string" || isBareCall) && text.length <= SHORT;
}

/** Whether a value that is too long starts on the row after its `=`. */
export function movesDown(value: Code): boolean {
  if (isOperator(value.form)) return true;
  if (value.form === "conditional") return isOperator(childrenOf(value)[0].form);
  const core = withoutPrefixes(value, true);
  if (core.form !== "call") return core.form === "string" || core.form === "index";
  const args = itemsOf(core);
  return args.length === 0 || (args.length === 1 && isShort(args[0]));
}

/** Whether, as the last argument, it can be broken with the call's brackets hugging it. */
export function canHug(argument: Code): boolean {
  if (argument.form === "array" || argument.form === "object") return itemsOf(argument).length > 0;
  if (argument.form !== "arrow") return false;
  const body = childrenOf(argument)[1];
  return body.form === "call" || body.text === "{}";
}

export function takesCallback(code: Code): boolean {
  return code.form === "call" && itemsOf(code).some(({ form }) => form === "arrow");
}

/** A chain of three calls or more is always broken, unless all its arguments are simple. */
export function isSimple(argument: Code, depth = 2): boolean {
  const core = withoutPrefixes(argument);
  if (core.form === "index") return childrenOf(core).every((one) => isSimple(one, depth));
  if (core.form !== "call") return depth > 0 && core.parts.length === 0;
  const args = itemsOf(core);
  return depth > 0 && args.length <= depth && args.every((one) => isSimple(one, depth - 1));
}
