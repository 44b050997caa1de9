import { cyclesIn } from "@ungoto/base";
import type { Routine, Variable } from "@ungoto/lower/ir";
import type { Statement } from "../tree.ts";
import type { Census, Use } from "./census.ts";
import { isNeededBy } from "./liveness.ts";

/** How a variable gets by without module level: each function has its own, and hands it on. */
export interface Passing {
  uses: Use[];
  /** The functions that take it as a parameter, and those that give it as their result. */
  takers: Set<Routine>;
  givers: Set<Routine>;
  /** The calls after which its value is needed. */
  neededAfter: Set<Statement>;
}

/** A variable that more functions than this use is the program's shared state. */
const MOST_USERS = 4;
const MOST_PARAMETERS = 4;

/** How the variable is handed on; or that it stays in its one function; or that it must be shared. */
export function planPassing(
  variable: Variable,
  uses: Use[],
  census: Census,
): Passing | "local" | undefined {
  // What the author declared as a parameter or result stays one, however widely it is used.
  const isDeclared = variable.position !== undefined;
  if (!isDeclared && uses.length > (variable.isArray ? 1 : MOST_USERS)) return undefined;
  if (!census.affords(variable, uses)) return undefined;
  // Only by way of a copy can a local become an argument, and only then do the calls matter.
  if (isAlone(variable, uses, census) && !census.copied.has(variable)) {
    const { user, statements: mentions, start, end } = uses[0];
    if (user.routine.kind === "main") return "local";
    return isNeededBy(user.function.body.slice(start, end), { variable, mentions })
      ? undefined
      : "local";
  }
  const direct = planAmong(uses, variable, census);
  if (direct || isDeclared || uses.length !== 2) return direct;
  // What one function works out for the next can go by way of the function that calls both.
  const callers = uses.flatMap(({ user }) => census.calls.callersOf(user.routine));
  const user = callers.every((caller) => caller === callers[0]) && census.users.get(callers[0]);
  if (!user || uses.some((use) => use.user === user)) return undefined;
  const wider = [...uses, { user, statements: [], start: Infinity, end: 0, isStore: false }];
  return census.affords(variable, wider) ? planAmong(wider, variable, census) : undefined;
}

function isAlone(variable: Variable, uses: Use[], { calls }: Census): boolean {
  return uses.length === 1 && (variable.perCall || !calls.isRecursive(uses[0].user.routine));
}

function planAmong(uses: Use[], variable: Variable, census: Census): Passing | undefined {
  const { calls } = census;
  const isDeclared = variable.position !== undefined;
  const routines = uses.map(({ user }) => user.routine);
  const mayRing =
    uses.length > 1 && !isDeclared && routines.some((each) => calls.isRecursive(each));
  if (mayRing && cyclesIn(routines, calls.calleesOf).length > 0) return undefined;
  const changing = isAlone(variable, uses, census) ? undefined : census.changing(variable, uses);
  const passing: Passing = { uses, takers: new Set(), givers: new Set(), neededAfter: new Set() };
  const { takers, givers, neededAfter } = passing;

  const overCall = (callee: Routine, after: boolean, statement: Statement): boolean => {
    if (after) neededAfter.add(statement);
    if (after && changing?.has(callee)) givers.add(callee);
    return takers.has(callee) || (after && !changing?.has(callee));
  };
  const isNeeded = ({ user, statements: mentions, start, end }: Use): boolean => {
    const { body } = user.function;
    const atReturn = givers.has(user.routine);
    const question = {
      variable,
      mentions,
      atReturn,
      overCall: user.calls.size > 0 ? overCall : undefined,
    };
    if (atReturn) return isNeededBy(body, question);
    for (const taker of takers) {
      start = Math.min(start, user.calls.get(taker)?.start ?? start);
      end = Math.max(end, user.calls.get(taker)?.end ?? end);
    }
    // What comes before the first use matters only if that needs a value.
    const isOpen = isNeededBy(body.slice(start, end), question);
    return isOpen && (start === 0 || isNeededBy(body.slice(0, end), question));
  };
  const isKnown = (routine: Routine): boolean =>
    uses.length > 1 &&
    among.has(routine) &&
    calls.callersOf(routine).every((each) => among.has(each));
  const canTake = (routine: Routine): boolean =>
    isKnown(routine) && (isDeclared || routine.parameters.length < MOST_PARAMETERS);
  const canGive = (routine: Routine): boolean =>
    isKnown(routine) && !variable.isArray && census.canGiveResult(routine);

  const among = new Set(routines);
  for (let size = -1; size !== takers.size + givers.size;) {
    size = takers.size + givers.size;
    for (const use of uses) {
      if (!isNeeded(use) || use.user.routine.kind === "main") continue;
      if (!canTake(use.user.routine)) return undefined;
      takers.add(use.user.routine);
    }
    for (const giver of givers) if (!canGive(giver)) return undefined;
  }
  return passing;
}
