import { isSame } from "@ungoto/flow/effects";
import { opposite, type Expression, type Routine } from "@ungoto/flow/expression";
import type { SourceStatement } from "@ungoto/flow/source";
import { expressionsOf, variablesIn, writtenBy } from "@ungoto/flow/walk";
import { canFallOut, jumpsOut, type Jump } from "../tidy/jumps.ts";
import { returnConditions } from "../tidy/boolean-returns.ts";
import { bodiesOf, forEachStatement, type Statement, type StructuredFunction } from "../tree.ts";

/** Neighbouring statements, `list.slice(start, end)`. */
export interface Run {
  list: Statement[];
  start: number;
  end: number;
  /** The jump that running off the end of `list` amounts to, if any. */
  tail?: "continue" | "return";
}

/** How control leaves a run: by running off its end, by one kind of jump, or by both. */
export interface Leaving {
  jumps: Jump[];
  /** The jumps lead where running off the end does. */
  isTail: boolean;
  falls: boolean;
}

/** About how many lines it takes. */
export function lengthOf(body: Statement[]): number {
  let length = 0;
  forEachStatement(body, (statement) => {
    length += 1 + bodiesOf(statement).filter((inner) => inner.length > 1).length;
  });
  return length;
}

/** An `else if` is no deeper than its `if`. */
export function depthOf(statement: Statement): number {
  const depths = bodiesOf(statement).map((body) => {
    const inner = body.reduce((most, each) => Math.max(most, depthOf(each)), 0);
    return statement.kind === "block" || isElseIf(statement, body) ? inner : inner + 1;
  });
  return depths.reduce((most, depth) => Math.max(most, depth), 0);
}

export function isElseIf(parent: Statement, body: Statement[]): boolean {
  return (
    parent.kind === "if" && body === parent.otherwise && body.length === 1 && body[0].kind === "if"
  );
}

/** The lists directly inside a statement of `run.list`, each as one run. */
export function innerRuns(statement: Statement, { list, tail }: Run): Run[] {
  const inherited = statement === list.at(-1) ? tail : undefined;
  return bodiesOf(statement).map((body) => ({
    list: body,
    start: 0,
    end: body.length,
    tail: statement.kind === "loop" ? "continue" : statement.kind === "try" ? undefined : inherited,
  }));
}

/** Nothing, if the run cannot be a function with at most a yes-or-no result. */
export function leavingOf({ list, start, end, tail }: Run, home: Routine): Leaving | undefined {
  const body = list.slice(start, end);
  const jumps = jumpsOut(body).filter((jump) => !neverComesBack(jump));
  if (jumps.some((jump) => !isSameJump(jump, jumps[0])) || needsItsCall(body, home))
    return undefined;
  const [jump] = jumps;
  const isPlain = jump?.kind === "return" ? !jump.value : !jump?.label;
  const isTail = end === list.length && jump?.kind === tail && isPlain;
  return { jumps, isTail, falls: canFallOut(body) };
}

export function hasResult({ jumps, isTail, falls }: Leaving): boolean {
  return jumps.length > 0 && falls && !isTail;
}

function neverComesBack(jump: Jump): boolean {
  const value = jump.kind === "return" ? jump.value : undefined;
  return value?.kind === "routineCall" && value.routine.result === "void";
}

function isSameJump(first: Jump, second: Jump): boolean {
  if (first.kind !== "return" || second.kind !== "return") {
    const labelOf = (jump: Jump): unknown => jump.kind !== "return" && jump.label;
    return first.kind === second.kind && labelOf(first) === labelOf(second);
  }
  if (!first.value || !second.value) return first.value === second.value;
  return ["boolean", "number"].includes(first.value.kind) && isSame(first.value, second.value);
}

/** Whether it uses a variable that belongs to one call of the function that it is in. */
function needsItsCall(body: Statement[], { parameters }: Routine): boolean {
  let found = false;
  forEachStatement(body, (statement) => {
    const used = new Set(statement.kind === "act" ? writtenBy(statement.action) : []);
    if (statement.kind === "act")
      for (const e of expressionsOf(statement.action)) variablesIn(e, used);
    if (statement.kind === "if") variablesIn(statement.condition, used);
    if (statement.kind === "switch") variablesIn(statement.value, used);
    found ||= [...used].some((variable) => variable.perCall || parameters.includes(variable));
  });
  return found;
}

/** Makes a function of the run; gives it, and the statements that stand in the run's place. */
export function extract(
  run: Run,
  leaving: Leaving,
): { made: StructuredFunction; call: Statement[] } {
  let body = run.list.slice(run.start, run.end);
  const origin = originOf(body[0]);
  const answers = hasResult(leaving);
  const result = answers ? "boolean" : "void";
  const routine: Routine = { kind: "passage", origin, parameters: [], result };
  const expression: Expression = { kind: "routineCall", routine, args: [] };
  const jump = leaving.jumps.length > 0 ? [{ ...leaving.jumps[0] }] : [];
  const answer = (value: boolean): Expression | undefined =>
    answers ? { kind: "boolean", value } : undefined;
  for (const each of leaving.jumps) {
    Object.assign(each, { kind: "return", label: undefined, value: answer(false) });
  }
  let call: Statement[] = [{ kind: "act", action: { kind: "evaluate", expression }, origin }];
  if (answers) {
    routine.resultNote = "Returns false if it stopped early.";
    const last = body[body.length - 1].origin;
    body = returnConditions([...body, { kind: "return", value: answer(true), origin: last }]);
    call = [{ kind: "if", condition: opposite(expression), then: jump, otherwise: [], origin }];
  } else if (!leaving.falls && !leaving.isTail) {
    call = jump.length > 0 ? [...call, ...jump] : [{ kind: "return", value: expression, origin }];
  }
  if (!answers && body.at(-1) === leaving.jumps.at(-1)) body.pop();
  return { made: { routine, body }, call };
}

export function originOf(statement: Statement): SourceStatement {
  return statement.kind === "loop" ? (statement.init ?? statement).origin : statement.origin;
}
