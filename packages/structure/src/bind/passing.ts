import { cyclesIn } from "@ungoto/base";
import type { Routine, Variable } from "@ungoto/lower/ir";
import type { Statement } from "../tree.ts";
import { storesOf, type Census, type Use, type User } from "./census.ts";
import { isNeededBy } from "./liveness.ts";

/** How a variable gets by without module level: each function has its own, and hands it on. */
export interface Passing {
  variable: Variable;
  /** Those with no statements are of functions that only hand it on. */
  uses: Use[];
  /** The functions that take it as a parameter, and those that give it as a result. */
  takers: Set<Routine>;
  givers: Set<Routine>;
  /** The calls after which its value is needed. */
  neededAfter: Set<Statement>;
  /** It can be handed on so, and reads well. If not, it is to be shared. */
  isFit: boolean;
}

/** A variable that is handed about more than this is the program's shared state. */
const MOST_USERS = 20;
const MOST_SIGNATURES = 5;
const MOST_GO_BETWEENS = 1;
const MOST_READERS = 3;
const MOST_CHANGERS = 2;
const MOST_ARRAY_TAKERS = 2;

/** How the variable is handed on; or that it stays in its one function; or that it must be shared. */
export function planPassing(
  variable: Variable,
  uses: Use[],
  census: Census,
): Passing | "local" | undefined {
  // What the author declared as a parameter or result stays one, however widely it is used.
  if (variable.position === undefined && uses.length > MOST_USERS) return undefined;
  if (!census.affords(variable, uses)) return undefined;
  // A GOSUB into a loop finds the bounds that another call left there.
  const callers = uses.filter(({ user }) => user.routine.kind !== "passage");
  if (variable.role === "bound" && callers.length > 1) return undefined;
  if (isAlone(variable, uses, census)) {
    const { user, statements: mentions, start, end } = uses[0];
    if (user.routine.kind === "main") return "local";
    if (!isNeededBy(user.function.body.slice(start, end), { variable, mentions })) return "local";
    // It would be handed out and back only to be kept from one call to the next.
    if (!variable.perCall) return undefined;
  }
  return planAmong([...uses], variable, census);
}

function isAlone(variable: Variable, uses: Use[], { calls }: Census): boolean {
  return uses.length === 1 && (variable.perCall || !calls.isRecursive(uses[0].user.routine));
}

function isReadable({ variable, uses, takers, givers }: Passing): boolean {
  if (variable.position !== undefined) return true;
  const isBetween = ({ statements, user: { routine } }: Use): boolean =>
    statements.length === 0 && (takers.has(routine) || givers.has(routine));
  const changers = [...givers].filter((routine) => takers.has(routine));
  // What is set in one place and read far and wide is no argument.
  const isSetOnce = storesOf(variable, uses).length <= 2;
  if (
    isSetOnce &&
    (takers.size > MOST_READERS ||
      uses.some((use) => isBetween(use) && takers.has(use.user.routine)))
  )
    return false;
  return (
    new Set([...takers, ...givers]).size <=
      (variable.isArray ? MOST_ARRAY_TAKERS : MOST_SIGNATURES) &&
    uses.filter(isBetween).length <= MOST_GO_BETWEENS &&
    changers.length <= MOST_CHANGERS
  );
}

function planAmong(uses: Use[], variable: Variable, census: Census): Passing | undefined {
  const { calls } = census;
  const changing = isAlone(variable, uses, census) ? undefined : census.changing(variable, uses);
  const passing: Passing = {
    variable,
    uses,
    takers: new Set(),
    givers: new Set(),
    neededAfter: new Set(),
    isFit: true,
  };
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
  const among = new Set(uses.map(({ user }) => user.routine));
  const count = (): number => takers.size + givers.size + among.size;
  for (let size = -1; size !== count();) {
    size = count();
    for (const use of uses) {
      if (isNeeded(use) && use.user.routine.kind !== "main") takers.add(use.user.routine);
    }
    // Whoever calls one of them must have the variable too.
    for (const routine of [...givers, ...[...takers, ...givers].flatMap(calls.callersOf)]) {
      if (among.has(routine)) continue;
      // Each call of a procedure has its own, which no other procedure can hand on.
      if (variable.perCall && routine.kind !== "passage") return undefined;
      among.add(routine);
      const user = census.users.get(routine) as User;
      uses.push({ user, statements: [], start: Infinity, end: 0, isStore: false });
    }
    if (variable.position !== undefined || size === count()) continue;
    if (among.size > 2 * MOST_USERS || !census.affords(variable, uses)) return undefined;
  }
  const canGive = [...givers].every((giver) => !variable.isArray && census.canGiveResult(giver));
  passing.isFit = canGive && isReadable(passing);
  const mayRing =
    among.size > 1 &&
    variable.position === undefined &&
    [...among].some((each) => calls.isRecursive(each));
  return mayRing && cyclesIn(among, calls.calleesOf).length > 0 ? undefined : passing;
}
