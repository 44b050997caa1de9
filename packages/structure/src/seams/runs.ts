import {
  addVariables,
  isSame,
  opposite,
  writtenBy,
  type Expression,
  type Routine,
  type SourceStatement,
  type Variable,
} from "@ungoto/lower/ir";
import { returnConditions } from "../tidy/boolean-returns.ts";
import {
  bodiesOf,
  canFallOut,
  evaluatedIn,
  someStatement,
  type Jump,
  type Statement,
  type StructuredFunction,
} from "../tree.ts";

/** Neighbouring statements, `list.slice(start, end)`. */
export interface Run {
  list: Statement[];
  start: number;
  end: number;
  /** The jump that running off the end of `list` amounts to, if any. */
  tail?: "continue" | "return";
}

/** The ways out of a run, at most two. */
export interface Leaving {
  /** Whether it can go on to what follows it, by running off its end or by one of `onward`. */
  goesOn: boolean;
  onward: Jump[];
  /** The other jumps, in groups that lead to one place. */
  away: Jump[][];
}

/** What bears on cutting out some statements. */
export interface Traits {
  /** About how many lines they take. */
  length: number;
  /** The jumps that leave them. */
  jumps: Jump[];
  setsFlag: boolean;
  /** They use a variable that belongs to one call of the function that they are in. */
  needsItsCall: boolean;
}

/** About how many lines it takes. Counting stops once that is over `most`. */
export function lengthOf(body: readonly Statement[], most = Infinity): number {
  let length = 0;
  someStatement(body, (statement) => (length += ownLength(statement)) > most);
  return length;
}

export function ownLength(statement: Statement): number {
  if (statement.kind === "act") return 1;
  let bodies = 0;
  let inside = 0;
  for (const { length } of bodiesOf(statement)) {
    if (length > 0) bodies++;
    inside += length;
  }
  if (statement.kind === "if" && inside === 1) return 0;
  return 1 + bodies * (statement.kind === "switch" ? 2 : 1);
}

/** How deep it nests, if that is under `most`. An `else if` is no deeper than its `if`. */
export function depthOf(statement: Statement, most: number): number {
  let depth = 0;
  for (const body of bodiesOf(statement)) {
    const own = statement.kind === "block" || isElseIf(statement, body) ? 0 : 1;
    depth = Math.max(depth, own);
    for (let at = 0; at < body.length && depth < most; at++) {
      if (body[at].kind !== "act") depth = Math.max(depth, own + depthOf(body[at], most - own));
    }
  }
  return depth;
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
export function leavingOf({ list, end, tail }: Run, traits: Traits): Leaving | undefined {
  if (traits.needsItsCall) return undefined;
  const onward: Jump[] = [];
  const away: Jump[][] = [];
  for (const jump of traits.jumps) {
    if (neverComesBack(jump)) continue;
    const isPlain = jump.kind === "return" ? !jump.value : !jump.label;
    const isOnward = end === list.length && jump.kind === tail && isPlain;
    const group = isOnward ? onward : away.find(([other]) => isSameJump(jump, other));
    if (group) group.push(jump);
    else if (isSameJump(jump, jump)) away.push([jump]);
    else return undefined;
  }
  const leaving = { goesOn: onward.length > 0 || canFallOut([list[end - 1]]), onward, away };
  return wayCount(leaving) > 2 ? undefined : leaving;
}

function wayCount({ goesOn, away }: Leaving): number {
  return Number(goesOn) + away.length;
}

export function hasResult(leaving: Leaving): boolean {
  return wayCount(leaving) === 2;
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

/** Whether the statement itself uses a variable that belongs to one call of the function. */
export function needsItsCall(statement: Statement, { parameters }: Routine): boolean {
  let found = false;
  const add = (variable: Variable): unknown =>
    (found ||= !!variable.perCall || parameters.includes(variable));
  if (statement.kind === "act") writtenBy(statement.action).forEach(add);
  else if (statement.kind !== "if" && statement.kind !== "switch") return false;
  for (const expression of evaluatedIn(statement)) addVariables(expression, { add });
  return found;
}

/** Makes a function of the run; gives it, and the statements that stand in the run's place. */
export function extract(
  run: Run,
  leaving: Leaving,
): { made: StructuredFunction; call: Statement[] } {
  const { goesOn, onward, away } = leaving;
  const body = run.list.slice(run.start, run.end);
  const origin = originOf(body[0]);
  const answers = hasResult(leaving);
  const routine: Routine = {
    kind: "passage",
    origin,
    parameters: [],
    result: answers ? "boolean" : "void",
  };
  const expression: Expression = { kind: "routineCall", routine, args: [] };
  const jumps = away.map(([jump]): Statement => ({ ...jump }));
  const leave = (answer: boolean): { kind: "return"; label: undefined; value?: Expression } => {
    return {
      kind: "return",
      label: undefined,
      value: answers ? { kind: "boolean", value: answer } : undefined,
    };
  };
  const fallsOut = canFallOut(body);
  const groups = goesOn ? [onward, ...away] : away;
  groups.forEach((group, index) =>
    group.forEach((jump) => Object.assign(jump, leave(index === 0))),
  );

  if (answers) {
    const [first, second] = away.map(([jump]) => purposeOf(jump));
    routine.resultNote = goesOn
      ? `Returns false if its caller is to ${first}.`
      : `Returns true if its caller is to ${first}, false to ${second}.`;
    if (fallsOut) body.push({ ...leave(true), origin: body[body.length - 1].origin });
    returnConditions(body);
    const condition = goesOn ? opposite(expression) : expression;
    const test: Statement = {
      kind: "if",
      condition,
      then: jumps.slice(0, 1),
      otherwise: [],
      origin,
    };
    return { made: { routine, body }, call: [test, ...jumps.slice(1)] };
  }
  if (groups.flat().includes(body.at(-1) as Jump)) body.pop();
  const call: Statement =
    wayCount(leaving) === 0
      ? { kind: "return", value: expression, origin }
      : { kind: "act", action: { kind: "evaluate", expression }, origin };
  return { made: { routine, body }, call: [call, ...jumps] };
}

function purposeOf(jump: Jump): string {
  if (jump.kind === "return") {
    return jump.value?.kind === "boolean" ? `return ${jump.value.value}` : "return";
  }
  const loop = jump.label ? `what starts at line ${jump.label.target.line.number}` : "its loop";
  if (jump.kind === "continue") return `repeat ${loop}`;
  return jump.label ? "take its labelled break" : "leave its loop";
}

export function originOf(statement: Statement): SourceStatement {
  return statement.kind === "loop" ? (statement.init ?? statement).origin : statement.origin;
}
