import { opposite, type Expression, type SourceStatement } from "@ungoto/lower/ir";
import type { Statement } from "../tree.ts";

/** Statements, with the facts that decide how to nest them. */
export interface Code {
  statements: Statement[];
  size: number;
  depth: number;
  /** Control can run off its end. */
  falls: boolean;
  /** It holds a `break` for a loop around it, which a `switch` would capture. */
  breaks: boolean;
}

export function nothing(): Code {
  return { statements: [], size: 0, depth: 0, falls: true, breaks: false };
}

export function simple(statement: Statement): Code {
  const falls = statement.kind === "act";
  const breaks = statement.kind === "break" && !statement.label;
  return { statements: [statement], size: 1, depth: 0, falls, breaks };
}

export function compound(statement: Statement, parts: Code[], falls: boolean): Code {
  return {
    statements: [statement],
    size: parts.reduce((sum, { size }) => sum + size, 1),
    depth: parts.reduce((most, { depth }) => Math.max(most, depth), 0) + 1,
    falls,
    breaks: statement.kind !== "loop" && parts.some(({ breaks }) => breaks),
  };
}

/** Adds `more` to the end of `code`, unless nothing can get there. */
export function extend(code: Code, more: Code): Code {
  if (!code.falls) return code;
  for (const statement of more.statements) code.statements.push(statement);
  code.size += more.size;
  code.depth = Math.max(code.depth, more.depth);
  code.falls = more.falls;
  code.breaks ||= more.breaks;
  return code;
}

export interface Alternative {
  condition: Expression;
  origin: SourceStatement;
  then: Code;
  otherwise: Code;
  /** A jump that does the same as running off the end here, if there is one. */
  leave?: Statement;
}

/** Writes a two-way choice as a guard clause where it can, else in the order given. */
export function choose({ condition, origin, then, otherwise, leave }: Alternative): Code {
  const guard = (test: Expression, body: Code, rest: Code): Code =>
    extend(ifElse(test, body, nothing(), origin), rest);
  const [short, long, picksShort] =
    then.size + Number(isContinue(then)) / 2 <= otherwise.size + Number(isContinue(otherwise)) / 2
      ? [then, otherwise, condition]
      : [otherwise, then, opposite(condition)];

  // Of two arms that both leave, and are much alike in length, the first stays first.
  if (!then.falls && !otherwise.falls && short.size > 2 && then.size <= 2 * otherwise.size) {
    return guard(condition, then, otherwise);
  }
  if (!short.falls) return guard(picksShort, short, long);
  const isLopsided = long.size > 3 * short.size + 6 && long.depth > 0 && !isElseIf(long);
  if (leave && (isLopsided || (!long.falls && long.size > 2 * short.size + 3))) {
    return guard(picksShort, extend(short, simple(leave)), long);
  }
  if (!long.falls || short.size === 0) return guard(opposite(picksShort), long, short);
  // Only short arms are worth taking out of the listing's order.
  const isBackwards =
    isOneIf(then) === isOneIf(otherwise)
      ? isNegative(condition) && (long.size <= 3 || condition.kind === "not")
      : isOneIf(then);
  if (isBackwards) return ifElse(opposite(condition), otherwise, then, origin);
  return ifElse(condition, then, otherwise, origin);
}

/** Of `if (a) continue; break;` and `if (!a) break; continue;`, the second reads better. */
function isContinue({ statements }: Code): boolean {
  return statements.at(-1)?.kind === "continue";
}

function isNegative(condition: Expression): boolean {
  if (condition.kind === "logical")
    return isNegative(condition.left) && isNegative(condition.right);
  return condition.kind === "not" || (condition.kind === "compare" && condition.operator === "<>");
}

/** As the second arm, it makes an `else if`. */
function isOneIf({ statements }: Code): boolean {
  return statements.length === 1 && statements[0].kind === "if";
}

function isElseIf({ statements }: Code): boolean {
  const [only] = statements;
  return statements.length === 1 && only.kind === "if" && only.otherwise.length > 0;
}

export function ifElse(
  condition: Expression,
  then: Code,
  otherwise: Code,
  origin: SourceStatement,
): Code {
  const code = compound(
    { kind: "if", condition, then: then.statements, otherwise: otherwise.statements, origin },
    [then, otherwise],
    then.falls || otherwise.falls,
  );
  if (otherwise.statements.length === 1 && otherwise.statements[0].kind === "if") {
    code.depth = Math.max(then.depth + 1, otherwise.depth);
  }
  return code;
}
